// How the day's maze has gone under one rule set, for its place among the boards.
import { readDailyHistory } from './daily-results.ts';
import { dailyMaze } from './mazes.ts';
import { scoreOf, tidySaves } from './saves.ts';
import type { Store } from './store.ts';
import { bestOf, readTable, type TableId } from './scores.ts';

export interface DailyStats {
  /** The day's best under this rule set without assistance, or 0. */
  best: number;
  assistedBest: number;
  /** The score so far of a game of the day's Daily, under this rule set, that is unfinished. */
  unfinished: number | null;
  /** Whether the day has a score under any rule set. */
  isPlayed: boolean;
  /** The days of the streak, which any score continues, assisted or not. */
  streak: number;
}

/** `today` is YYYY-MM-DD. */
export function dailyStats(
  store: Store,
  today: string,
  { rules, players }: Pick<TableId, 'rules' | 'players'>,
): Promise<DailyStats> {
  return store.transact(async (records) => {
    const { days, streak } = await readDailyHistory(records, today);
    const saves = await tidySaves(records);
    const best = async (assisted: boolean): Promise<number> =>
      bestOf(await readTable(records, { rules, players, assisted, maze: dailyMaze(today) }));
    const unfinished = saves.find(
      ({
        meta,
        snapshot: {
          recording: { options },
        },
      }) => meta.day === today && options.rules === rules && options.players === players,
    );

    return {
      best: await best(false),
      assistedBest: await best(true),
      unfinished: unfinished ? scoreOf(unfinished) : null,
      isPlayed: days.has(today),
      streak: streak.length,
    };
  });
}
