// Everything that a site owner can set from HTML.
import { BUILT_IN_BOARDS } from '../engine/board/names.ts';
import { wholeField, type NumberField } from '../engine/fields.ts';
import { STAGES } from '../engine/journey/catalog.ts';
import { OPTIONS } from '../engine/options.ts';
import { RULES_IDS } from '../engine/revisions.ts';
import type { GameText } from '../language/texts.ts';
import { LANGUAGE_NAMES } from '../language/translator.ts';
import { TWIST_NAMES } from '../language/twist-names.ts';
import { LIVE_OPTIONS } from '../preferences.ts';
import { DEFAULT_LOOK, type ColourName, type PictureName } from '../render/look.ts';
import { paletteFor } from '../render/theme.ts';

export interface FormField {
  /** An attribute, a custom property, or one of the script's choices as `part.key`. */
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
  fields: FormField[];
  /** A game in progress ignores these, so the preview ends it to show them. */
  isForNextGame?: boolean;
  /** These change the start panel. For the rest the preview hides it, to show the board. */
  isForPanel?: boolean;
}

function choice(name: string, label: string, options: Record<string, string>): FormField {
  return { name, label, type: 'select', initial: Object.keys(options)[0], options };
}

/** `placeholder` is for a field whose default is not a number. */
function count(
  name: string,
  label: string,
  field: NumberField<number | undefined>,
  placeholder = String(field.default),
): FormField {
  const { min, max } = field;
  const step = field.accepts(min + 0.5) ? 'any' : 1;
  return { name, label, type: 'number', initial: '', range: { min, max, step }, placeholder };
}

function text(name: string, label: string, placeholder: string): FormField {
  return { name, label, type: 'text', initial: '', placeholder };
}

const flag = (name: string, label: string): FormField => ({ name, label, type: 'checkbox', initial: '' });

function colour(name: string, label: string, initial: string): FormField {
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
  'player-3': 'Fizz',
  'player-4': 'Floss',
  snap: 'Snap',
  dart: 'Dart',
  whirl: 'Whirl',
  mope: 'Mope',
  frightened: 'Dizzy',
};

const PICTURES: Record<PictureName | 'ghosts', string> = {
  player: 'Player, facing right',
  player2: 'Second player',
  player3: 'Third player',
  player4: 'Fourth player',
  ghosts: 'Chasers, in turn',
  frightened: 'Edible chaser',
  dot: 'Pearl',
  power: 'Lily',
  fruit: 'Treasure',
  logo: 'Logo on the board',
};

/** Those that speak of the pond, and so would not suit other art. */
const WORDINGS: GameText[] = [
  'Frillwater',
  'Gather every pearl.',
  'Pond cleared!',
  'Chasers',
  'Treasures',
  'Game over',
];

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
      choice('objective', 'Objective', { levels: 'Clear levels', frenzy: 'Frenzy', tag: 'Tag' }),
      choice('twist', 'Frenzy’s twist', { '': 'None', ...TWIST_NAMES }),
      choice('stage', 'Or a Journey stage, which sets the rest', {
        '': 'None',
        ...Object.fromEntries(STAGES.map(({ id, name }, index) => [id, `${index + 1}. ${name}`])),
      }),
      choice('assist', 'The stage takes lives, chasers and collisions', { off: 'No', on: 'Yes' }),
      count('time-limit', 'Time limit in seconds', OPTIONS.timeLimit, 'Automatic'),
      choice('players', 'Players', { 1: 'One', 2: 'Two', 3: 'Three', 4: 'Four' }),
      choice('collisions', 'Collisions', { normal: 'Normal', harmless: 'Harmless', off: 'Off' }),
      count('ghosts', 'Chasers', OPTIONS.ghosts, 'Automatic'),
      text('seats', 'Who is in each seat', 'person easy medium hard'),
      choice('seating', 'People sit', { side: 'Side by side', facing: 'Face to face' }),
      text('behaviors', 'Behaviours', 'snap dart whirl mope'),
      count('lives', 'Lives', OPTIONS.lives),
      count('level', 'First level', OPTIONS.level),
      count('seed', 'Seed', OPTIONS.seed, 'Random'),
      text('src', 'Your own board’s address', 'boards/puddle.txt'),
      flag('demo', 'Play itself until started'),
    ],
  },
  {
    title: 'Playing',
    fields: [
      count('speed', 'Speed', LIVE_OPTIONS.speed),
      choice('controls', 'Touch controls', { swipe: 'Swipe', dpad: 'D-pad' }),
      choice('fit', 'A large board', { follow: 'Scrolls', whole: 'Is shown whole' }),
      text('persist', 'Keep the best score under this key', 'Not kept'),
      flag('page.lazy', 'Fetch the game only when it nears the screen'),
      flag('muted', 'Start muted'),
      flag('show-targets', 'Show the chasers’ targets'),
      flag('show-grid', 'Show a grid with coordinates'),
    ],
  },
  {
    title: 'Art',
    fields: [
      choice('skin', 'Skin', { pond: 'Pond', plain: 'Plain' }),
      ...Object.entries(PICTURES).map(([name, label]) =>
        text(`skin.${name}`, label, name === 'ghosts' ? 'one.png, two.png' : 'Picture’s address'),
      ),
      flag('page.pixelated', 'Keep pixel art sharp'),
    ],
  },
  {
    title: 'Words',
    isForPanel: true,
    fields: [
      choice('lang', 'Language', { '': 'As the page', ...LANGUAGE_NAMES }),
      ...WORDINGS.map((wording) => text(`strings.${wording}`, `In place of “${wording}”`, '')),
    ],
  },
  {
    title: 'When it ends',
    fields: [
      text('end.message', 'Show this message', 'Nothing'),
      count('end.above', 'For a score above', wholeField(0, 1e9, 0)),
      text('end.seeds', 'Get each seed from your server', 'Address to POST to'),
      text('end.scores', 'Send each game to your server', 'Address to POST to'),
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

export const FIELDS: FormField[] = GROUPS.flatMap(({ fields }) => fields);
