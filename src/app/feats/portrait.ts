import type { TemplateResult } from 'lit';
import type { Look } from '../../render/look.ts';
import { picture } from '../../ui/picture.ts';
import type { Reward } from './feats.ts';

/** The axolotl in all that it wears. */
export const portrait = (look: Look, pixels: number): TemplateResult =>
  picture({ swimmer: true }, look, pixels);

/** The axolotl with that one thing on. */
export const rewardPicture = ({ wear }: Reward, look: Look): TemplateResult =>
  picture(
    wear.wake ? { swimmer: true } : { player: 0 },
    { ...look, hat: 'none', wake: 'none', ...wear },
    160,
  );
