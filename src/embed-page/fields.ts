// Everything that a site owner can set from HTML.
import { RULES_IDS } from '../engine/api.ts';
import { BUILT_IN_BOARDS } from '../engine/board/catalog.ts';
import { DEFAULT_LOOK, paletteFor, type ColourName } from '../render/theme.ts';

export interface Field {
  /** An attribute, or a custom property. */
  name: string;
  label: string;
  type: 'select' | 'number' | 'text' | 'checkbox' | 'color';
  /** What the element does when it is not given. */
  initial: string;
  /** Values and their labels. */
  options?: Record<string, string>;
  range?: { min: number; max: number; step: number | 'any' };
  placeholder?: string;
}

export interface Group {
  title: string;
  fields: Field[];
  /** A game in progress ignores these, so the preview ends it to show them. */
  isForNextGame?: boolean;
}

function choice(name: string, label: string, options: Record<string, string>): Field {
  return { name, label, type: 'select', initial: Object.keys(options)[0], options };
}

function count(name: string, label: string, min: number, max: number, placeholder: string): Field {
  return { name, label, type: 'number', initial: '', range: { min, max, step: 1 }, placeholder };
}

function text(name: string, label: string, placeholder: string): Field {
  return { name, label, type: 'text', initial: '', placeholder };
}

const flag = (name: string, label: string): Field => ({ name, label, type: 'checkbox', initial: '' });

function colour(name: string, label: string, initial: string): Field {
  return { name: `--pacman-${name}`, label, type: 'color', initial };
}

const PALETTE = paletteFor(DEFAULT_LOOK, 1);
const BOARD_COLOURS: Record<ColourName, string> = {
  background: 'Water',
  wall: 'Islands',
  dot: 'Pearls',
  power: 'Lilies',
  player: 'Frill',
  'player-2': 'Fen',
  snap: 'Snap',
  dart: 'Dart',
  whirl: 'Whirl',
  mope: 'Mope',
  frightened: 'Dizzy',
};

export const GROUPS: Group[] = [
  {
    title: 'Game',
    isForNextGame: true,
    fields: [
      choice(
        'rules',
        'Rules',
        Object.fromEntries(RULES_IDS.map((id) => [id, id[0].toUpperCase() + id.slice(1)])),
      ),
      choice('board', 'Board', {
        ...Object.fromEntries(BUILT_IN_BOARDS.map(({ id, name }) => [id, name])),
        endless: 'Endless',
      }),
      choice('players', 'Players', { 1: 'One', 2: 'Two' }),
      choice('collisions', 'Collisions', { normal: 'Normal', harmless: 'Harmless', off: 'Off' }),
      count('ghosts', 'Chasers', 0, 32, 'Automatic'),
      count('lives', 'Lives', 1, 99, '3'),
      count('level', 'First level', 1, 1_000_000, '1'),
      count('seed', 'Seed', 0, 2 ** 32 - 1, 'Random'),
      text('src', 'Your own board’s address', 'boards/puddle.txt'),
      flag('demo', 'Play itself until started'),
    ],
  },
  {
    title: 'Playing',
    fields: [
      { ...count('speed', 'Speed', 0, 0, '1'), range: { min: 0.05, max: 16, step: 'any' } },
      choice('controls', 'Touch controls', { swipe: 'Swipe', dpad: 'D-pad' }),
      text('persist', 'Keep the best score under this key', 'Not kept'),
      flag('muted', 'Start muted'),
      flag('show-targets', 'Show the chasers’ targets'),
    ],
  },
  {
    title: 'Colours',
    fields: [
      colour('text', 'Text', '#f3faf5'),
      colour('accent', 'Buttons', '#ff9fae'),
      ...Object.entries(BOARD_COLOURS).map(([name, label]) =>
        colour(name, label, PALETTE[name as ColourName]),
      ),
    ],
  },
];
