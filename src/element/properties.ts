// The element's attributes and properties, apart from what it does with them.
import { LitElement, type PropertyDeclaration } from 'lit';
import { property } from 'lit/decorators.js';
import { fromText, namesOf, type Fields, type ValuesOf } from '../engine/fields.ts';
import { dashedName, OPTIONS, type Options } from '../engine/options.ts';
import { LIVE_OPTIONS, type HatName, type Preferences, type SkinName } from '../preferences.ts';
import type { Pilot } from './drivers.ts';
import type { OwnSkin } from './pictures-controller.ts';
import type { Rival } from './race.ts';

/** Keeps letter case. A script may give a URL or a number. */
export const asText = (value?: string | URL | number | null): string | undefined =>
  String(value ?? '').trim() || undefined;

/** Some frameworks write `muted="false"` for an absent flag. */
const FLAG = {
  fromAttribute: (value: string | null) => value !== null && value.trim().toLowerCase() !== 'false',
};

const FIELDS: Fields = { ...OPTIONS, ...LIVE_OPTIONS };

/** Without a seed, each game gets a fresh one. */
const initialOf = (name: string): unknown => (name === 'seed' ? undefined : FIELDS[name].default);

function declarationOf(name: string): PropertyDeclaration {
  return {
    attribute: dashedName(name),
    converter: (text) => fromText(FIELDS[name], text),
    // Given no default, `useDefault` would take the first value for one.
    useDefault: initialOf(name) !== undefined,
  };
}

/** Each of the game's options and of the live options is a property and an attribute. */
// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging -- as below
export interface GameProperties extends Omit<Options, 'seed'>, Omit<ValuesOf<typeof LIVE_OPTIONS>, 'skin'> {
  seed?: number;
  skin: SkinName | OwnSkin;
}

// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging -- the constructor sets the merged members
export abstract class GameProperties extends LitElement {
  static override properties = Object.fromEntries(namesOf(FIELDS).map((name) => [name, declarationOf(name)]));

  /** A board's URL. It wins over `board`. */
  @property() src?: string;
  /** Silences the game. */
  @property({ type: Boolean, converter: FLAG, reflect: true }) muted = false;
  /** Shows what each ghost is making for. */
  @property({ type: Boolean, converter: FLAG, attribute: 'show-targets' }) showTargets = false;
  /** Draws a grid over the board, with each column's x and each row's y. */
  @property({ type: Boolean, converter: FLAG, attribute: 'show-grid' }) showGrid = false;
  /** The game plays itself, silently, until someone starts it. */
  @property({ type: Boolean, converter: FLAG }) demo = false;
  /** A key under which to keep the best score in this browser. */
  @property() persist?: string;
  /** The score to beat, for a page that keeps its own. */
  @property({ attribute: false, hasChanged: () => true }) best = 0;
  /** Volumes, keys, hand, sensitivity, haptics, motion, theme, colour, hat and wake. Assign a new object to change them. */
  @property({ attribute: false }) preferences: Preferences = {};
  /** Your own wording of single texts, or another language. Each key is the text in English. */
  @property({ attribute: false }) strings?: Readonly<Record<string, string>> | null;
  /** Swipes, keys and the D-pad steer a paused game too, for a page that offers single steps. */
  @property({ attribute: false }) steersWhilePaused = false;
  /** A bot, which is asked for each player's heading before every tick. */
  @property({ attribute: false }) pilot?: Pilot | null;

  /** A recorded game to race, which is shown see-through beside the one being played. */
  @property({ attribute: false }) rival: Rival | null = null;
  /** What each seat's player is called, in place of the character's name. */
  @property({ attribute: false }) names?: readonly string[] | null;

  /** For each seat, in place of the first player's `hat`. */
  @property({ attribute: false }) hats?: readonly HatName[] | null;

  constructor() {
    super();
    for (const name of namesOf(FIELDS)) Reflect.set(this, name, initialOf(name));
  }
}
