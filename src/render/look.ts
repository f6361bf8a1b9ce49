// What a page or a player chooses of how the game looks.
import type { HatName, PlayerColour, SkinName, ThemeName, WakeName } from '../preferences.ts';

/** For each seat. */
export const SEAT_COLOURS = ['player', 'player-2', 'player-3', 'player-4'] as const;
export const SEAT_PICTURES = ['player', 'player2', 'player3', 'player4'] as const;

export const COLOUR_NAMES = [
  'background',
  'wall',
  'dot',
  'power',
  ...SEAT_COLOURS,
  'snap',
  'dart',
  'whirl',
  'mope',
  'frightened',
] as const;
export type ColourName = (typeof COLOUR_NAMES)[number];

/** A site owner's overrides, as any CSS colour. */
export type Colours = Partial<Record<ColourName | 'text' | 'accent', string>>;

/** A picture of a site owner's, once it has loaded. `id` tells it from every other, since looks are compared as JSON. */
export interface OwnPicture {
  id: number;
  bitmap: ImageBitmap;
  /** It is pixel art, and is never smoothed. */
  isPixelated: boolean;
}

export const PICTURE_NAMES = [...SEAT_PICTURES, 'frightened', 'dot', 'power', 'fruit', 'logo'] as const;
export type PictureName = (typeof PICTURE_NAMES)[number];

/** Any that is missing is drawn by the skin. */
export type OwnPictures = Partial<Record<PictureName, OwnPicture>> & { ghosts?: (OwnPicture | undefined)[] };

export interface Look {
  theme: ThemeName;
  skin: SkinName;
  colour: PlayerColour;
  hat: HatName;
  /** For each seat. Without them, only the first player wears one. */
  hats?: readonly HatName[];
  wake: WakeName;
  colours: Colours;
  pictures?: OwnPictures;
  reducedMotion: boolean;
}

export const DEFAULT_LOOK: Look = {
  theme: 'pond',
  skin: 'pond',
  colour: 'rose',
  hat: 'none',
  wake: 'none',
  colours: {},
  reducedMotion: false,
};
