// A stage's aim in a player's words.
import type { AimKind, AimState, AimStep } from '../engine/aim-state.ts';
import { stageOf } from '../engine/journey/stage.ts';
import type { GameState } from '../engine/state.ts';
import type { GameText } from '../language/texts.ts';
import type { Translator } from '../language/translator.ts';

/** What earns the first star, and then what to do in each step. */
const TEXTS: Record<AimKind, [aim: GameText, steps: Partial<Record<AimStep, GameText>>]> = {
  pearls: ['Eat every pearl', { open: 'Pearl rush!' }],
  escape: ['Get out in time', { working: 'Gather the shells', open: 'Get out!' }],
  lead: ['Lead the young home', { working: 'Fetch the young', open: 'Lead them to the nest' }],
  survive: ['Hold out to the end', { working: 'Swim to the bubbles' }],
  thief: [
    'Catch the thief three times',
    { working: 'Keep the thief running', open: 'It is tired. Catch it!' },
  ],
  heron: [
    'Win three rounds',
    { working: 'Dodge its shadow', open: 'Take the lit tunnel!', dazed: 'It is stuck. Nip its beak!' },
  ],
  otter: ['Win three rounds', { working: 'Keep out of its lane', open: 'Ride the lit current!' }],
  toad: ['Win three rounds', { working: 'Wake the sleepers', open: 'Lead them under its nose!' }],
  eel: [
    'Win three rounds',
    { working: 'Keep away from the eel', open: 'Take the lit burrow!', dazed: 'Eat its tail!' },
  ],
  catfish: [
    'Win three rounds',
    { working: 'Keep out of the rough water', open: 'Swim over a switch!', dazed: 'It is pinned. Nip it!' },
  ],
};

export const aimText = (kind: AimKind): GameText => TEXTS[kind][0];

export const promptText = ({ kind, step }: AimState): GameText =>
  step === 'hurt' ? 'A hit!' : (TEXTS[kind][1][step] ?? aimText(kind));

/** For a game of a stage. One's own that has no hint gives its aim. */
export function stageHint(t: Translator, { stage, ownStage, aim }: GameState): string {
  if (ownStage) return ownStage.hint || t(aimText(aim?.kind ?? 'pearls'));
  return stage ? t.known(stageOf(stage, aim ? undefined : 1).hint) : '';
}
