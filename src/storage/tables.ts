// Reading the high scores. Writing them is in scores.ts, which the first screen does not need.
import * as v from 'valibot';
import type { Recording } from '../engine/api.ts';
import type { Options } from '../engine/options.ts';
import { OBJECTIVE_IDS, RULES_IDS, type ObjectiveId, type RulesId } from '../engine/revisions.ts';
import { BOARDS } from './boards.ts';
import { between, daySchema, listOf, nameSchema, playersSchema, timeSchema, whole } from './checks.ts';
import { recordingSchema } from './game-schemas.ts';
import { fixedMaze, mazeOf } from './mazes.ts';
import type { Records } from './records.ts';
import type { StoreSpec } from './schema.ts';
import type { Store } from './store.ts';

export const TABLE_LENGTH = 10;

/** Which table a score belongs to. */
export interface TableId {
  rules: RulesId;
  /** As `mazeOf` gives it. */
  maze: string;
  players: Options['players'];
  assisted: boolean;
  /** Both are absent at their defaults. */
  objective?: ObjectiveId;
  timeLimit?: number;
}

/** A table's or a game's `objective` and `timeLimit`, as they are stored. */
export const objectiveOf = ({
  objective,
  timeLimit,
}: Partial<TableId>): Pick<TableId, 'objective' | 'timeLimit'> => ({
  ...(objective && objective !== 'levels' && { objective }),
  ...(timeLimit && { timeLimit }),
});

export interface ScoreEntry extends TableId {
  /** Also the key of its replay. */
  id: string;
  gameId: string;
  /** Where the maze came from. */
  boardId: string;
  boardName: string;
  /** One for each player, like `scores`. */
  names: string[];
  scores: number[];
  /** The higher of `scores`, by which the entry is ranked. */
  score: number;
  level: number;
  /** Milliseconds since 1970. */
  date: number;
  speed: number;
  /** YYYY-MM-DD of a Daily. */
  day: string | null;
  /** Set once its replay has been found to give another result. It is then listed, but is nobody's best. */
  contradicted?: boolean;
}

/** Release 1.0 kept tables by board id. */
export type StoredEntry = Omit<ScoreEntry, 'maze'> & { maze?: string };

/** By the id of their score. */
export const REPLAYS: StoreSpec<Recording> = { name: 'replays', kind: 'scores', schema: recordingSchema };

export const SCORES: StoreSpec<StoredEntry> = {
  name: 'scores',
  kind: 'scores',
  schema: v.object({
    id: v.string(),
    gameId: v.string(),
    rules: v.picklist(RULES_IDS),
    maze: v.exactOptional(v.string()),
    boardId: v.string(),
    boardName: v.string(),
    players: playersSchema,
    assisted: v.boolean(),
    objective: v.exactOptional(v.picklist(OBJECTIVE_IDS)),
    timeLimit: v.exactOptional(whole(1)),
    names: listOf(nameSchema, 2),
    scores: listOf(whole(), 2),
    score: whole(1),
    level: whole(1),
    date: timeSchema,
    speed: between(0, 100),
    day: v.nullable(daySchema),
    contradicted: v.exactOptional(v.boolean()),
  }),
};

export const tableKey = ({
  rules,
  players,
  assisted,
  maze,
  objective = 'levels',
  timeLimit,
}: TableId): string => [rules, players, assisted, objective, timeLimit, maze].join();

/** Best first. Of equal scores, the earlier ranks higher. */
export const byRank = (a: ScoreEntry, b: ScoreEntry): number => b.score - a.score || a.date - b.date;

/** An entry's replay holds its maze. Without one, its board as it is now is the best that is known. */
async function findMaze(records: Records, { id, boardId }: StoredEntry): Promise<string> {
  const recording = await records.get(REPLAYS, id);
  if (recording) return mazeOf(recording.options);
  const own = await records.get(BOARDS, boardId);
  return own ? mazeOf({ board: own.text }) : boardId;
}

/** Every entry. Those that have no maze yet are given it. */
export async function readScores(records: Records): Promise<ScoreEntry[]> {
  const entries: ScoreEntry[] = [];
  for (const [key, stored] of await records.all(SCORES)) {
    const entry = { ...stored, maze: stored.maze ?? fixedMaze(stored) ?? (await findMaze(records, stored)) };
    if (stored.maze === undefined && !fixedMaze(stored)) await records.put(SCORES, key, entry);
    entries.push(entry);
  }
  return entries;
}

export const bestOf = (entries: readonly ScoreEntry[]): number =>
  entries.find(({ contradicted }) => !contradicted)?.score ?? 0;

export async function readTable(records: Records, table: TableId): Promise<ScoreEntry[]> {
  const entries = await readScores(records);
  return entries.filter((entry) => tableKey(entry) === tableKey(table)).sort(byRank);
}

/** Best first. An import can leave more than ten in a table; a higher `limit` shows those too. */
export async function listScores(store: Store, table: TableId, limit = TABLE_LENGTH): Promise<ScoreEntry[]> {
  return (await store.transact((records) => readTable(records, table))).slice(0, limit);
}

/** 0 for an empty table. */
export async function bestScore(store: Store, table: TableId): Promise<number> {
  return bestOf(await listScores(store, table, Infinity));
}
