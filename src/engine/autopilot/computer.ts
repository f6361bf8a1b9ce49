// A seat that the computer plays: the autopilot, with its mind wandering. It has no memory, so a save, a rewind and
// every phone in a room get the same moves from it.
import type { Game, Heading } from '../api.ts';
import { rollBits, rollFraction } from '../random.ts';
import { autopilot, optionsIn } from './autopilot.ts';
import type { Strength } from './strengths.ts';

/** It attends, or does not, for this many ticks at a time. */
const SPELL_TICKS = 10;
/** The share of spells in which it does not steer. */
const ABSENCE: Record<Strength, number> = { easy: 0.65, medium: 0.45, hard: 0.04 };

/** undefined leaves the steering as it is. */
export function computerMove(game: Game, seat: number, strength: Strength): Heading | undefined {
  const { tick, phase, players } = game.state;
  if (phase !== 'playing' || players[seat].status === 'caught' || players[seat].status === 'out')
    return undefined;
  const spell = Math.floor(tick / SPELL_TICKS);
  const random = rollBits({ random: optionsIn(game).seed }) + spell * players.length + seat;
  const isAbsent = rollFraction({ random }) < ABSENCE[strength];
  return isAbsent ? undefined : autopilot(game, seat);
}
