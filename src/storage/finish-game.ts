// The end of a game: its score, stars or Daily result go in, and its save goes.
import type { Recording } from '../engine/api.ts';
import { checksum } from '../engine/checksum.ts';
import { byFinish } from '../race.ts';
import { checked } from './checks.ts';
import { finishDaily } from './finish-daily.ts';
import { metaSchema, recordingSchema, type GameMeta } from './game-schemas.ts';
import { addToJourney, readJourney, recordOf, starsOf } from './journey.ts';
import { addRace, raceEntry, RACES, senderName, type RaceEntry } from './races.ts';
import type { Records } from './records.ts';
import { endKey, FINISHED, saveKey, SAVES, tidySaves, type Save } from './saves.ts';
import {
  bestOf,
  namesFor,
  readTable,
  REPLAYS,
  SCORES,
  TABLE_LENGTH,
  tableKey,
  tableOf,
  UNCHECKED,
  type ScoreEntry,
} from './scores.ts';
import type { Store } from './store.ts';
import { raiseTallies } from './tallies.ts';

interface FinishedGame {
  meta: GameMeta;
  recording: Recording;
  /** Names beyond the number of players are ignored. */
  names: readonly string[];
  /** The session whose saves this ends. */
  session?: string;
}

export interface Placing {
  /** From 1. null, like `entry`, for a score of zero or one outside the top ten. */
  rank: number | null;
  entry: ScoreEntry | null;
  /** The table's best without this game, or 0. */
  previousBest: number;
}

function entryFor({ meta, recording, names }: FinishedGame, date: number): ScoreEntry {
  const { id: gameId, boardId, boardName, speed, day } = meta;
  const { players } = recording.options;
  const { ticks, scores, level } = recording.result;
  // The same ending gives the same id; two tabs that end one game differently get an entry each.
  return {
    ...{ boardId, boardName, speed, day, date },
    ...tableOf(recording, meta),
    id: [gameId, ticks, ...scores, checksum(recording.inputs)].join('/'),
    gameId,
    names: namesFor(players, names),
    scores,
    score: Math.max(...scores),
    level,
  };
}

/** A stage has stars, not a table. `isNew` is false for a game that has been recorded before. */
async function recordStage(
  records: Records,
  id: string,
  { meta, recording }: FinishedGame,
  isNew: boolean,
): Promise<void> {
  const { goals, clearTicks, assisted } = meta;
  const { result, inputs, revisions } = recording;
  const stage = { id, revision: revisions.stage };
  const time = clearTicks && !assisted ? { ticks: clearTicks } : {};
  if (goals) await addToJourney(records, [{ ...stage, ...time, goals, best: Math.max(...result.scores) }]);
  // A go that was lost counts even if nobody steered: that player needs help most of all.
  else if (isNew && (inputs.length > 0 || result.over))
    await addToJourney(records, [
      { ...stage, failures: recordOf(await readJourney(records), id).failures + 1 },
    ]);
}

/** A Daily that nobody steered earns nothing. */
export const earnsNothing = (day: string | null, { inputs }: Recording): boolean =>
  day !== null && inputs.length === 0;

/** A race against a friend that was played out, and the best clear of a stage, which has no top ten to keep its replay. */
async function recordRace(records: Records, { meta, recording, names }: FinishedGame): Promise<void> {
  const { options, result } = recording;
  const { goals, clearTicks, rival, assisted } = meta;
  const isRace = rival && !rival.isMine && (result.over || goals);
  if (!isRace && (!goals || assisted)) return;
  const finish = {
    score: Math.max(...result.scores),
    ...(options.stage && { stars: starsOf({ goals: goals ?? [] }) }),
    ...(clearTicks && { ticks: clearTicks }),
  };
  const entry = raceEntry(recording, finish, {
    ...meta,
    name: senderName(names, options.players),
    isMine: true,
  });
  const isAsGood = (other: RaceEntry): boolean =>
    other.isMine &&
    tableKey(other) === tableKey(entry) &&
    byFinish(other, entry) <= 0 &&
    // Only the Journey keeps stars anywhere else.
    (typeof options.stage === 'string' || (other.stars ?? 0) >= (entry.stars ?? 0));
  if (isRace || ![...(await records.all(RACES)).values()].some(isAsGood))
    await addRace(records, entry, recording);
}

const UNPLACED: Placing = { rank: null, entry: null, previousBest: 0 };

async function recordScore(records: Records, game: FinishedGame, date: number): Promise<Placing> {
  const entry = entryFor(game, date);
  const { id, gameId, day, score } = entry;
  const { options, result } = game.recording;
  const isNew = !(await records.has(FINISHED, gameId));
  for (const ended of [gameId, game.session ?? gameId]) {
    if (!(await records.has(FINISHED, ended))) await records.put(FINISHED, ended, date);
  }
  const endedAt = (await records.get(FINISHED, endKey(gameId))) ?? 0;
  await records.put(FINISHED, endKey(gameId), Math.max(endedAt, result.ticks));
  if (game.meta.tallies) await raiseTallies(records, game.meta.tallies);
  if (typeof options.stage === 'string') await recordStage(records, options.stage, game, isNew);
  await recordRace(records, game);
  // A score made with the computer in a seat compares with no other.
  if (options.stage || game.meta.seats || earnsNothing(day, game.recording)) return UNPLACED;
  await finishDaily(records, game.meta, game.recording, isNew);

  const table = (await readTable(records, entry)).filter(({ contradicted }) => !contradicted);
  const previousBest = bestOf(table.filter((other) => other.id !== id));
  const known = table.find((other) => other.id === id);
  const placeIn = (entries: readonly ScoreEntry[]): number =>
    entries.filter((other) => other.score >= score).length;
  // An imported score may yet prove false, so until it is checked it keeps none out.
  const unchecked = await records.all(UNCHECKED);
  const sure = table.filter((other) => !unchecked.has(other.id));

  if (!known && score > 0 && placeIn(sure) < TABLE_LENGTH) {
    await records.put(SCORES, id, entry);
    await records.put(REPLAYS, id, game.recording);
    // Only the entry that this game pushes out goes. Those that an import pushed out stay.
    const displaced = sure.at(TABLE_LENGTH - 1);
    if (displaced && displaced === table.at(TABLE_LENGTH - 1)) {
      await records.delete(SCORES, displaced.id);
      await records.delete(REPLAYS, displaced.id);
      await records.put(FINISHED, displaced.id, date);
    }
  }
  const place = known ? table.indexOf(known) : placeIn(table);
  return score === 0 || place >= TABLE_LENGTH
    ? { ...UNPLACED, previousBest }
    : { rank: place + 1, entry: known ?? entry, previousBest };
}

/** Records the score and its replay and removes the save, all at once. A second call changes nothing. */
export async function finishGame(store: Store, game: FinishedGame): Promise<Placing> {
  const meta = checked(metaSchema, game.meta, 'Cannot record the game');
  const recording = checked(recordingSchema, game.recording, 'Cannot record the game');
  const date = Date.now();
  return store.transact(async (records) => {
    const placing = await recordScore(records, { ...game, meta, recording }, date);
    for (const save of await tidySaves(records)) {
      // Once a stage is cleared, the first screen should offer the next, not a go at it that was left.
      const isSurpassed = meta.goals && save.snapshot.recording.options.stage === recording.options.stage;
      if (isSurpassed) await records.put(SAVES, saveKey(save), { ...save, isSurpassed: true });
    }
    return placing;
  });
}

export interface EndedSave extends Placing {
  save: Save;
}

/** Its score is dated when it was last played. A tab that still has the game open can save it again. */
async function recordSave(records: Records, save: Save, names: readonly string[]): Promise<EndedSave> {
  const { meta, snapshot, savedAt } = save;
  await records.delete(SAVES, saveKey(save));
  return { save, ...(await recordScore(records, { meta, recording: snapshot.recording, names }, savedAt)) };
}

/** Ends an unfinished game where it stands. */
export function endSave(store: Store, save: Save, names: readonly string[]): Promise<EndedSave> {
  return store.transact((records) => recordSave(records, save, names));
}

/** Records the games that were over, or won, when their page went. Resolves to how many there were. */
export function settleSaves(store: Store, names: readonly string[]): Promise<number> {
  return store.transact(async (records) => {
    const ended = (await tidySaves(records)).filter(
      ({ meta, snapshot }) => meta.goals ?? snapshot.recording.result.over,
    );
    for (const save of ended) await recordSave(records, save, names);
    return ended.length;
  });
}
