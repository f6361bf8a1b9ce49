// The replay of the latest round in a room, which is kept whatever its score and however it ended.
import type { Recording } from '../engine/api.ts';
import { loadReplay, REPLAYS } from './scores.ts';
import type { Store } from './store.ts';

export const LAST_ROUND = 'room:last';

export const keepLastRound = (store: Store, recording: Recording): Promise<void> =>
  store.transact((records) => records.put(REPLAYS, LAST_ROUND, recording));

export const loadLastRound = (store: Store): Promise<Recording | null> => loadReplay(store, LAST_ROUND);
