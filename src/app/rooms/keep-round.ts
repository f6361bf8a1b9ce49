import { optionsOf } from '../../engine/recorded-options.ts';
import type { SharedRound } from '../../rooms/shared-round.ts';
import { assistanceIn } from '../../storage/assistance.ts';
import { settleTallies } from '../../storage/deeds.ts';
import { finishGame } from '../../storage/finish-game.ts';
import type { GameMeta } from '../../storage/game-schemas.ts';
import { keepLastRound } from '../../storage/last-round.ts';
import type { Store } from '../../storage/store.ts';
import type { Result } from '../play/choice.ts';
import { originOf } from '../play/game-config.ts';
import { seatName } from './room-names.ts';

/** Keeps its replay so far and, once it has been played out, enters it as a game round one device would be. */
export async function keepRound(store: Store, code: string, round: SharedRound): Promise<Result['tallies']> {
  const { game, seats, number, isOver, hasDisagreed } = round;
  const recording = game.recording();
  const names = seats.map(seatName);
  if (recording.result.ticks > 0) await keepLastRound(store, { recording, names });
  if (!isOver || hasDisagreed || game.state.outcome === 'ended') return undefined;
  const { boardId, boardName } = originOf(recording);
  const sitters = seats.map(({ sitter }) => sitter);
  const meta: GameMeta = {
    ...{ id: `room:${code}:${number}`, activity: 'friends', boardId, boardName, day: null, speed: 1 },
    assisted: assistanceIn(optionsOf(recording.options)).length > 0,
    ...(sitters.some((sitter) => sitter !== 'person') && { seats: sitters }),
  };
  const before = await settleTallies(store);
  await finishGame(store, { meta, recording, names });
  return { before, after: await settleTallies(store) };
}
