// The replay of the latest round in a room, which is kept whatever its score and however it ended.
import type { Recording } from '../engine/api.ts';
import { clipName } from './checks.ts';
import { REPLAYS } from './scores.ts';
import { readSettings, writeSettings } from './settings.ts';
import type { Store } from './store.ts';

export const LAST_ROUND = 'room:last';

export interface LastRound {
  recording: Recording;
  /** By seat. */
  names: readonly string[];
}

export const keepLastRound = (store: Store, { recording, names }: LastRound): Promise<void> =>
  store.transact(async (records) => {
    await records.put(REPLAYS, LAST_ROUND, recording);
    await writeSettings(records, { lastRoundNames: names.map(clipName) });
  });

export const loadLastRound = (store: Store): Promise<LastRound | null> =>
  store.transact(async (records) => {
    const recording = await records.get(REPLAYS, LAST_ROUND);
    const { lastRoundNames: names = [] } = await readSettings(records);
    return recording ? { recording, names } : null;
  });
