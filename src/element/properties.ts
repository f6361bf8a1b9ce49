// The element's attributes and properties, apart from what it does with them.
import { LitElement } from 'lit';
import { property } from 'lit/decorators/property.js';
import type { Behavior, Collisions, RulesId } from '../engine/api.ts';
import type { Board } from '../engine/board/board.ts';
import { FLAG, NUMBER, WORD } from './attributes.ts';
import type { Preferences } from './preferences.ts';

export abstract class GameProperties extends LitElement {
  /** The rule set. */
  @property(WORD) rules: RulesId = 'arcade';
  /** A built-in board's name or 'endless'; as a property, also a Board. */
  @property(WORD) board: Board | string = 'classic';
  /** A board's URL. It wins over `board`. */
  @property() src?: string;
  /** 0 to 2^32 - 1. Without it, each game gets a fresh one. */
  @property(NUMBER) seed?: number = undefined;
  /** How many play at once. */
  @property(NUMBER) players: 1 | 2 = 1;
  /** 0 to 32. Without it, one for each ghost start on the board. */
  @property(NUMBER) ghosts?: number = undefined;
  /** 1 to 99. */
  @property(NUMBER) lives = 3;
  /** The level to start on. */
  @property(NUMBER) level = 1;
  /** harmless: players can eat ghosts but cannot be caught. off: neither. */
  @property(WORD) collisions: Collisions = 'normal';
  /** A factor from 0.05 to 16; 1 is normal. */
  @property(NUMBER) speed = 1;
  /** `dpad` adds an on-screen pad. Swipes, keys and gamepads always work. */
  @property(WORD) controls: 'swipe' | 'dpad' = 'swipe';
  /** Silences the game. */
  @property({ ...FLAG, reflect: true }) muted = false;
  /** Shows what each ghost is making for. */
  @property({ ...FLAG, attribute: 'show-targets' }) showTargets = false;
  /** The game plays itself, silently, until someone starts it. */
  @property(FLAG) demo = false;
  /** A key under which to keep the best score in this browser. */
  @property() persist?: string;
  /** The score to beat, for a page that keeps its own. */
  @property({ attribute: false }) best = 0;
  /** Dealt to the ghosts in turn. */
  @property({ attribute: false }) behaviors?: readonly (string | Behavior)[];
  /** Volumes, keys, hand, sensitivity, haptics, motion and theme. Assign a new object to change them. */
  @property({ attribute: false }) preferences: Preferences = {};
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
