// The one interface through which all art comes.
import type { FruitKind, GhostName } from '../../engine/state.ts';
import type { ThemeName } from '../../preferences.ts';
import type { Art, Context } from '../art/brush.ts';
import type { Area, Terrain } from '../ground/shore.ts';
import type { Sprite, Sprites } from '../sprites.ts';
import type { ColourName, Colours, OwnPicture } from '../look.ts';

export interface Palette extends Record<ColourName, string> {
  /** For each seat, a strong colour that tells it from the others at a glance. */
  teams: readonly string[];
  /** Wakes, ripples and bubbles. */
  foam: string;
  /** The outline that sets numbers and markers off from the ground. */
  ink: string;
}

/** What a skin is made from. */
export interface SkinOptions {
  theme: ThemeName;
  /** Counts from 0 without end. Each skin goes round those that it has. */
  scenery: number;
  /** The theme's, under the site owner's. The skin supplies water and walls where neither has. */
  colours: Colours & Record<Exclude<ColourName, 'background' | 'wall'>, string> & Pick<Palette, 'teams'>;
  /** The first player's second colour, for a skin that has one. */
  gills: string;
  /** Whether the player has chosen those, so that they must show. */
  isColourWorn: boolean;
  /** The site owner's alone. */
  overrides: Colours;
  /** The site owner's water, made opaque. */
  ground: string | undefined;
}

export interface PlayerPose {
  player: number;
  /** Clockwise from swimming down the page, in radians. null in a portrait. */
  angle: number | null;
  /** How far through a stroke, from 0 to 1 in eighths. The mouth is shut at 0 and wide open at a half. */
  stroke: number;
  /** Whether there is a ghost to eat. */
  powered: boolean;
  mood: 'calm' | 'caught' | 'happy';
}

export interface GhostPose {
  name: GhostName;
  /** Its place among the game's ghosts. */
  index: number;
  /** Set for a seat's chaser, which has that seat's colour. */
  seat?: number;
  angle: number;
  stroke: number;
  /** A frightened ghost has none of its own colour, whatever the stroke. */
  mode: 'hunting' | 'frightened' | 'dead';
}

export interface SleeperPose extends Omit<GhostPose, 'name' | 'index' | 'seat' | 'mode'> {
  mode: GhostPose['mode'] | 'asleep';
}

/**
 * A set of art, in one theme and scenery. Only the ground and its two colours may differ between sceneries,
 * because the other sprites are kept from level to level.
 */
export interface Skin {
  palette: Palette;
  /**
   * Paints what lies on the water in an area, on a context that is in tiles. Without `sprites`, no decoration.
   * `heat`, from 0 to 1, lights the shores.
   */
  ground(ctx: Context, terrain: Terrain, area: Area, sprites?: Sprites, heat?: number): void;
  /** How far the water turns to `EMBER` at full heat, from 0 to 1. */
  warming: number;
  /** A site owner's, to be put on the ground. */
  logo?: OwnPicture;
  /** The marks that the first player leaves, in place of the usual wake. */
  wake?: readonly Sprite[];
  /** How far a dot reaches from its centre. */
  dotReach: number;
  /** A power pellet reaches 56 units from its centre at most. */
  food(kind: 'dot' | 'power'): Art;
  fruit(kind: FruitKind): Art;
  /** From the back to the front. */
  player(pose: PlayerPose): Sprite[];
  ghost(pose: GhostPose): Sprite[];
  sleeper(pose: SleeperPose): Sprite[];
}
