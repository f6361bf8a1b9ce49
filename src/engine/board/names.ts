// The names that stand for boards. Menus and options need only these, and not the boards themselves.

interface BuiltInBoardInfo {
  /** The board's file is `boards/<id>.txt`. */
  readonly id: string;
  readonly name: string;
  readonly blurb: string;
}

/** In menu order. */
export const BUILT_IN_BOARDS: readonly BuiltInBoardInfo[] = [
  { id: 'classic', name: 'Lily Garden', blurb: 'Four petals round a treasure, and two tunnels.' },
  { id: 'tall', name: "Heron's Reach", blurb: 'Long and narrow, to fill a phone.' },
  { id: 'wide', name: 'Long Meander', blurb: 'A wide stretch with a start for each of two.' },
  { id: 'lagoon', name: 'Open Lagoon', blurb: 'Open water, made for swimming freely.' },
  { id: 'whirlpool', name: 'Whirlpool', blurb: 'Rings within rings, with few ways between.' },
  { id: 'stones', name: 'Stepping Stones', blurb: 'No shore at all: every edge wraps round.' },
  { id: 'lake', name: 'Great Lake', blurb: 'A long swim, with eight lilies to help.' },
  { id: 'puddle', name: 'Puddle', blurb: 'A quick round against two chasers.' },
  { id: 'shoals', name: 'The Shoals', blurb: 'Full of sleepers: made for Frenzy.' },
  { id: 'rapids', name: 'The Flumes', blurb: 'Currents whirl you up the banks and down the middle.' },
  { id: 'mere', name: 'The Snowbeds', blurb: 'Rows of sleepers, for the longest shoals.' },
  { id: 'warrens', name: 'The Hollows', blurb: 'Four dens, with burrows from corner to corner.' },
  { id: 'mill', name: 'The Sluices', blurb: 'Every switch opens new ways, and shuts others.' },
  { id: 'playpond', name: 'Playpond', blurb: 'Short loops and one tunnel: made for Tag.' },
  { id: 'chutes', name: 'The Chutes', blurb: 'A current on each bank, to get away or to cut off.' },
  { id: 'boltholes', name: 'Boltholes', blurb: 'Four burrows, for a last-moment escape.' },
  { id: 'corners', name: 'Four Corners', blurb: 'A ring in each corner, for watching chasers scatter.' },
  { id: 'tiny', name: 'Tadpole Pool', blurb: 'Seven tiles a side, with thin walls.' },
  { id: 'big', name: 'Reed Beds', blurb: 'Thin walls and a turn at every step.' },
];

/** Those made for Frenzy: one for each pond, in the Journey's order. */
export const FRENZY_BOARDS = ['shoals', 'rapids', 'mere', 'warrens', 'mill'] as const;

/** Those made for Tag. */
export const TAG_BOARDS = ['playpond', 'chutes', 'boltholes'] as const;

/** The latest that `readBoardText` reads. */
export const BOARD_TEXT_VERSION = 3;

export const ENDLESS = 'endless';
export const BOARD_NAMES: readonly string[] = [...BUILT_IN_BOARDS.map(({ id }) => id), ENDLESS];
