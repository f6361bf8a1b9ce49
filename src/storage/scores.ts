// The high scores: their entries, the tables that those fall into, and their replays.
import { BOARD_NAMES } from '../engine/board/names.ts';
import * as v from 'valibot';
import type { Recording } from '../engine/api.ts';
import { choiceField } from '../engine/fields.ts';
import { stageIdOf } from '../engine/journey/stage-file.ts';
import { MAX_PLAYERS, OPTIONS, type Options } from '../engine/options.ts';
import {
  lackedRevision,
  latestRevisions,
  olderRevision,
  REVISED,
  revisionOf,
  type ObjectiveId,
  type Revisable,
  type Revisions,
  type RulesId,
} from '../engine/revisions.ts';
import { TWIST_IDS, type TwistId } from '../engine/twists.ts';
import { PLAYER_NAMES } from '../language/names.ts';
import { BOARDS } from './boards.ts';
import {
  between,
  clipName,
  daySchema,
  fieldsSchema,
  listOf,
  nameSchema,
  playersSchema,
  refuseIfNewer,
  schemaOf,
  timeSchema,
  whole,
} from './checks.ts';
import { recordingSchema, revisionsSchema, type GameMeta } from './game-schemas.ts';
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
  /** These are absent at their defaults. */
  objective?: ObjectiveId;
  timeLimit?: number;
  twist?: TwistId;
  /** Only among the races: a stage has no top ten. */
  stage?: string;
  /** Without them, today's. */
  revisions?: Revisions;
}

/** A table's own fields, of something that has those and more. */
export const idOf = ({
  rules,
  maze,
  players,
  assisted,
  objective,
  timeLimit,
  twist,
  stage,
  revisions,
}: TableId): TableId => ({
  ...{ rules, maze, players, assisted },
  ...(objective && objective !== 'levels' && { objective }),
  ...(timeLimit && { timeLimit }),
  ...(twist && { twist }),
  ...(stage && { stage }),
  ...(revisions && { revisions }),
});

/** The table that a game's score belongs in. */
export function tableOf(
  { options, revisions }: Recording,
  { boardId, assisted }: Pick<GameMeta, 'boardId' | 'assisted'>,
): TableId {
  const maze = BOARD_NAMES.includes(boardId) ? boardId : mazeOf(options);
  return idOf({ ...options, stage: options.stage && stageIdOf(options.stage), revisions, assisted, maze });
}

export const revisable = (table: Pick<TableId, 'rules' | 'objective'> & { maze?: string }): Revisable => ({
  ...table,
  board: table.maze,
});

/** Whether its games were played under an earlier revision, so that no new game goes in it. */
export const isClosed = (table: TableId): boolean =>
  table.revisions !== undefined && olderRevision(revisable(table), table.revisions) !== undefined;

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
  /** Set once its replay has been found to give another result. It is then listed last, and takes nobody's place. */
  contradicted?: boolean;
}

/** Release 1.0 kept tables by board id, and neither it nor 1.1 noted revisions. */
export type StoredEntry = Omit<ScoreEntry, 'maze'> & { maze?: string };

/** By the id of their score. */
export const REPLAYS: StoreSpec<Recording> = { name: 'replays', kind: 'scores', schema: recordingSchema };

/** The ids of the imported scores whose replays have not been played through yet. */
export const UNCHECKED: StoreSpec<true> = { name: 'unchecked', kind: null, schema: v.literal(true) };

/** Of a stored entry: its table, and what that table's maze was called. */
export const tableEntries = {
  rules: schemaOf(OPTIONS.rules),
  maze: v.string(),
  boardId: v.string(),
  boardName: v.string(),
  players: playersSchema,
  assisted: v.boolean(),
  objective: v.exactOptional(schemaOf(OPTIONS.objective)),
  timeLimit: v.exactOptional(whole(1)),
  twist: v.exactOptional(schemaOf(choiceField(TWIST_IDS))),
  revisions: v.exactOptional(revisionsSchema),
};

export const SCORES: StoreSpec<StoredEntry> = {
  name: 'scores',
  kind: 'scores',
  schema: v.pipe(
    fieldsSchema({
      id: v.string(),
      gameId: v.string(),
      ...tableEntries,
      maze: v.exactOptional(v.string()),
      names: listOf(nameSchema, MAX_PLAYERS),
      scores: listOf(whole(), MAX_PLAYERS),
      score: whole(1),
      level: whole(1),
      date: timeSchema,
      speed: between(0, 100),
      day: v.nullable(daySchema),
      contradicted: v.exactOptional(v.boolean()),
    }),
    refuseIfNewer(
      (entry: StoredEntry) => entry.revisions && lackedRevision(revisable(entry), entry.revisions),
    ),
  ),
};

export function tableKey(table: TableId): string {
  const { rules, players, assisted, maze, objective = 'levels', timeLimit, twist, stage } = table;
  const { revisions = latestRevisions(revisable(table)) } = table;
  const revised = REVISED.map((name) => revisionOf(revisions, name));
  return [rules, players, assisted, objective, timeLimit, twist, stage, ...revised, maze].join();
}

/** The same for a table and its assisted twin, which are shown together. */
export const pairKey = (table: Omit<TableId, 'assisted'>): string => tableKey({ ...table, assisted: false });

/** Best first. Of equal scores, the earlier ranks higher. */
const byRank = (a: ScoreEntry, b: ScoreEntry): number =>
  Number(a.contradicted ?? false) - Number(b.contradicted ?? false) || b.score - a.score || a.date - b.date;

/** An entry's replay holds its maze. Without one, its board as it is now is the best that is known. */
async function findMaze(records: Records, { id, boardId }: StoredEntry): Promise<string> {
  const recording = await records.get(REPLAYS, id);
  if (recording) return mazeOf(recording.options);
  const own = await records.get(BOARDS, boardId);
  return own ? mazeOf({ board: own.text }) : boardId;
}

/** Up to release 1.1, only these had a second revision. */
const REVISED_IN_1_1: readonly RulesId[] = ['lab', 'classroom'];

/** Its replay has them. Without one, an entry with no maze is from release 1.0. */
async function findRevisions(records: Records, { id, rules, maze }: StoredEntry): Promise<Revisions> {
  if (!REVISED_IN_1_1.includes(rules)) return { rules: 1, generator: null };
  return {
    rules: (await records.get(REPLAYS, id))?.revisions.rules ?? (maze === undefined ? 1 : 2),
    generator: null,
  };
}

/** Every entry. Those from earlier releases are given what they lack. */
export async function readScores(records: Records): Promise<ScoreEntry[]> {
  const entries: ScoreEntry[] = [];
  for (const [key, stored] of await records.all(SCORES)) {
    const entry = {
      ...stored,
      maze: stored.maze ?? fixedMaze(stored) ?? (await findMaze(records, stored)),
      revisions: stored.revisions ?? (await findRevisions(records, stored)),
    };
    // Only what took a replay to find is worth a write.
    const wasFound =
      (!stored.maze && !fixedMaze(stored)) || (!stored.revisions && REVISED_IN_1_1.includes(stored.rules));
    if (wasFound) await records.put(SCORES, key, entry);
    entries.push(entry);
  }
  return entries;
}

export const bestOf = (entries: readonly ScoreEntry[]): number =>
  entries.find(({ contradicted }) => !contradicted)?.score ?? 0;

export async function readTable(records: Records, table: TableId): Promise<ScoreEntry[]> {
  const [entries, key] = [await readScores(records), tableKey(table)];
  return entries.filter((entry) => entry.maze === table.maze && tableKey(entry) === key).sort(byRank);
}

/** Best first. An import can leave more than ten in a table; a higher `limit` shows those too. */
export async function listScores(store: Store, table: TableId, limit = TABLE_LENGTH): Promise<ScoreEntry[]> {
  return (await store.transact((records) => readTable(records, table))).slice(0, limit);
}

/** 0 for an empty table. */
export async function bestScore(store: Store, table: TableId): Promise<number> {
  return bestOf(await listScores(store, table, Infinity));
}

export interface NamedTable extends TableId {
  boardId: string;
  boardName: string;
}

export interface TableSummary extends NamedTable {
  best: number;
  /** The date of its newest entry. */
  latest: number;
}

export const namesFor = (players: number, names: readonly string[]): string[] =>
  Array.from({ length: players }, (_, player) => clipName(names.at(player) ?? PLAYER_NAMES[player]));

/** Does nothing if the entry has left its table. */
export function renameEntry(store: Store, entryId: string, names: readonly string[]): Promise<void> {
  return store.transact(async (records) => {
    const entry = await records.get(SCORES, entryId);
    if (entry) await records.put(SCORES, entryId, { ...entry, names: namesFor(entry.players, names) });
  });
}

/** The tables that have an entry, the one with the newest entry first. */
export async function listTables(store: Store): Promise<TableSummary[]> {
  const entries = await store.transact(readScores);
  const tables = new Map<string, TableSummary>();
  for (const entry of entries.sort(byRank)) {
    const { boardId, boardName, score, date } = entry;
    const table = tables.get(tableKey(entry));
    if (table && table.latest >= date) continue;
    const best = table?.best ?? score;
    tables.set(tableKey(entry), { ...idOf(entry), boardId, boardName, best, latest: date });
  }
  return [...tables.values()].sort((a, b) => b.latest - a.latest);
}

/** null if the replay is gone or damaged. */
export async function loadReplay(store: Store, entryId: string): Promise<Recording | null> {
  return (await store.transact((records) => records.get(REPLAYS, entryId))) ?? null;
}
