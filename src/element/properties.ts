// The element's attributes and properties, apart from what it does with them.
import { LitElement, type PropertyDeclarations } from 'lit';
import type { Behavior, Collisions, RulesId } from '../engine/api.ts';
import type { Board } from '../engine/board/board.ts';
import { FLAG, NUMBER, OPTIONAL_NUMBER, WORD } from './attributes.ts';
import type { Preferences } from './preferences.ts';

export abstract class GameProperties extends LitElement {
  static override properties: PropertyDeclarations = {
    rules: WORD,
    board: WORD,
    src: {},
    seed: OPTIONAL_NUMBER,
    players: NUMBER,
    ghosts: OPTIONAL_NUMBER,
    lives: NUMBER,
    level: NUMBER,
    collisions: WORD,
    speed: NUMBER,
    controls: WORD,
    muted: { ...FLAG, reflect: true },
    showTargets: { ...FLAG, attribute: 'show-targets' },
    demo: FLAG,
    persist: {},
    best: { attribute: false },
    behaviors: { attribute: false },
    preferences: { attribute: false },
  };

  /** The rule set. */
  rules: RulesId = 'arcade';
  /** A built-in board's name or 'endless'; as a property, also a Board. */
  board: Board | string = 'classic';
  /** A board's URL. It wins over `board`. */
  src?: string;
  /** 0 to 2^32 - 1. Without it, each game gets a fresh one. */
  seed?: number;
  /** How many play at once. */
  players: 1 | 2 = 1;
  /** 0 to 32. Without it, one for each ghost start on the board. */
  ghosts?: number;
  /** 1 to 99. */
  lives = 3;
  /** The level to start on. */
  level = 1;
  /** harmless: players can eat ghosts but cannot be caught. off: neither. */
  collisions: Collisions = 'normal';
  /** A factor from 0.05 to 16; 1 is normal. */
  speed = 1;
  /** `dpad` adds an on-screen pad. Swipes, keys and gamepads always work. */
  controls: 'swipe' | 'dpad' = 'swipe';
  /** Silences the game. */
  muted = false;
  /** Shows what each ghost is making for. */
  showTargets = false;
  /** The game plays itself, silently, until someone starts it. */
  demo = false;
  /** A key under which to keep the best score in this browser. */
  persist?: string;
  /** The score to beat, for a page that keeps its own. */
  best = 0;
  /** Dealt to the ghosts in turn. */
  behaviors?: readonly (string | Behavior)[];
  /** Volumes, keys, hand, sensitivity, haptics, motion and theme. Assign a new object to change them. */
  preferences: Preferences = {};
}

/** A change to one of these takes effect in the next game. */
export const GAME_PROPERTIES = [
  'rules',
  'board',
  'src',
  'seed',
  'players',
  'ghosts',
  'lives',
  'level',
  'collisions',
  'behaviors',
  'demo',
] as const satisfies (keyof GameProperties)[];

/** A change to one of these takes effect at once. */
export const LIVE_PROPERTIES = [
  'speed',
  'controls',
  'preferences',
  'showTargets',
] as const satisfies (keyof GameProperties)[];
