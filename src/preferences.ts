// The one home of the preferences: what the element lets a page set, and the app lets a player set and stores.
import { SITTERS, type Sitter } from './engine/autopilot/strengths.ts';
import { partsOf } from './engine/errors.ts';
import { choiceField, flagField, numberField, type Field, type ValuesOf } from './engine/fields.ts';
import { DIRECTIONS, type Direction } from './engine/geometry.ts';

/** A `KeyboardEvent.code` for each direction: keys go by position, whatever the layout or Caps Lock. */
export type KeyMap = Record<Direction, string>;

/** One map for each player. */
export const DEFAULT_KEYS: readonly [KeyMap, KeyMap] = [
  { up: 'KeyW', left: 'KeyA', down: 'KeyS', right: 'KeyD' },
  { up: 'ArrowUp', left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight' },
];

const isKeyMap = (map: unknown): boolean =>
  DIRECTIONS.every((way) => typeof partsOf(map as KeyMap)[way] === 'string');

const keys: Field<readonly [KeyMap, KeyMap]> = {
  default: DEFAULT_KEYS,
  expected: 'two objects with a key code for up, left, down and right',
  accepts: (value) => Array.isArray(value) && isKeyMap(value[0]) && isKeyMap(value[1]),
};

export const PREFERENCES = {
  /** KeyboardEvent codes for each player. With one player, both sets steer. */
  keys,
  /** The side that the D-pad lies on. */
  hand: choiceField(['right', 'left']),
  /** At 1, a turn takes a swipe of 12 px. */
  sensitivity: numberField(0.5, 2, 1),
  haptics: flagField(true),
  motion: choiceField(['system', 'reduced', 'full']),
  theme: choiceField(['pond', 'high-contrast', 'colour-blind']),
  /** The first player's, like the two below. */
  colour: choiceField(['rose', 'peach', 'sky', 'fern', 'berry', 'moon', 'cherry', 'frost', 'ink']),
  hat: choiceField([
    'none',
    'feather',
    'bobble',
    'crown',
    'lilypad',
    'bow',
    'pirate',
    'topper',
    'flower',
    'sunhat',
    'acorn',
    'party',
    'beret',
    'mortarboard',
  ]),
  wake: choiceField(['none', 'bubbles', 'sparks', 'rainbow', 'hearts', 'petals', 'leaves', 'snow', 'notes']),
};

export const VOLUMES = { music: numberField(0, 1, 0.6), effects: numberField(0, 1, 0.8) };

const seats: Field<readonly Sitter[]> = {
  default: [],
  expected: `a list of up to four of ${SITTERS.join(', ')}`,
  accepts: (value) =>
    Array.isArray(value) && value.length <= 4 && value.every((each) => SITTERS.includes(each as Sitter)),
  parse: (text) => text.match(/[^\s,]+/g),
};

/** These are attributes of the element, and take effect at once as the preferences do. */
export const LIVE_OPTIONS = {
  /** A factor; 1 is normal. */
  speed: numberField(0.05, 16, 1),
  /** `dpad` adds an on-screen pad. Swipes, keys and gamepads always work. */
  controls: choiceField(['swipe', 'dpad']),
  /** The set of art that it is drawn with. As a property, it also takes pictures of your own. */
  skin: choiceField(['pond', 'plain']),
  /** `follow` scrolls a board whose tiles would be too small. `whole` never does. */
  fit: choiceField(['follow', 'whole']),
  /** Who is in each seat: a `person`, or the computer at `easy`, `medium` or `hard`. Any left out is a person. */
  seats,
  /** `facing` gives people opposite ends of the screen, each with their score the right way up. */
  seating: choiceField(['side', 'facing']),
};

export interface Preferences extends Partial<ValuesOf<typeof PREFERENCES>> {
  volumes?: Partial<ValuesOf<typeof VOLUMES>>;
}

export type ThemeName = typeof PREFERENCES.theme.default;
export type PlayerColour = typeof PREFERENCES.colour.default;
export type HatName = typeof PREFERENCES.hat.default;
export type WakeName = typeof PREFERENCES.wake.default;
export type SkinName = typeof LIVE_OPTIONS.skin.default;
