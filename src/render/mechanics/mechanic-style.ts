import type { GhostState } from '../../engine/state.ts';
import type { GameText } from '../../language/texts.ts';
import type { Frame } from '../scene/frame.ts';
import type { GhostPose, Skin } from '../skins/skin.ts';
import type { Sprite } from '../sprites.ts';
import type { Resting } from '../surface.ts';

/** How a mechanic is shown. It is asked in every frame, and shows nothing where the mechanic is absent. */
export interface MechanicStyle {
  /** Draws on the water, beneath effects and actors. */
  draw?(frame: Frame): void;
  /** What mostly stays put, and so need not be drawn in every frame. */
  resting?(frame: Frame): Resting[];
  /** The ghosts that it adds, by their `kind`. */
  ghostKinds?: Readonly<Record<string, GhostStyle>>;
}

export interface GhostStyle {
  /** Not asked of one that is asleep, which belongs in `resting`. */
  sprites(skin: Skin, pose: GhostPose): Sprite[];
  /** What it is doing, for a player who taps it. */
  explain(ghost: GhostState): GameText;
}
