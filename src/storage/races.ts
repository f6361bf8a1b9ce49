// The results that friends have sent, and the player's own among them. Each has been played through here.
import * as v from 'valibot';
import type { Recording } from '../engine/api.ts';
import { checksum } from '../engine/checksum.ts';
import { isOwnStage } from '../engine/journey/stage-file.ts';
import { OPTIONS } from '../engine/options.ts';
import { lackedRevision } from '../engine/revisions.ts';
import { PLAYER_NAMES } from '../language/names.ts';
import type { Finish } from '../race.ts';
import {
  between,
  cleanName,
  fieldsSchema,
  MAX_NAME_LENGTH,
  nameSchema,
  refuseIfNewer,
  schemaOf,
  timeSchema,
  whole,
} from './checks.ts';
import type { GameMeta } from './game-schemas.ts';
import type { Records } from './records.ts';
import { FINISHED } from './saves.ts';
import type { StoreSpec } from './schema.ts';
import { pairKey, REPLAYS, revisable, tableEntries, tableOf, UNCHECKED, type NamedTable } from './scores.ts';
import type { Store } from './store.ts';

export interface RaceEntry extends NamedTable, Finish {
  /** Also the key of its replay. */
  id: string;
  /** '' if none was given. */
  name: string;
  isMine: boolean;
  seed: number;
  speed: number;
  /** When it was played or, for a friend's, when it came. */
  date: number;
}

export const RACES: StoreSpec<RaceEntry> = {
  name: 'races',
  kind: 'scores',
  schema: v.pipe(
    fieldsSchema({
      ...tableEntries,
      stage: v.exactOptional(
        v.lazy((id) =>
          typeof id === 'string' && !isOwnStage(id)
            ? (schemaOf(OPTIONS.stage) as v.GenericSchema<string>)
            : v.string(),
        ),
      ),
      id: v.string(),
      name: nameSchema,
      isMine: v.boolean(),
      seed: schemaOf(OPTIONS.seed),
      speed: between(0, 100),
      date: timeSchema,
      score: whole(),
      stars: v.exactOptional(whole(0, 3)),
      ticks: v.exactOptional(whole(1)),
    }),
    refuseIfNewer((entry: RaceEntry) => entry.revisions && lackedRevision(revisable(entry), entry.revisions)),
  ),
};

/** The names that were typed for a game's seats, as one. A character's is no name. */
export function senderName(names: readonly string[], players = 1): string {
  const typed = names.filter((name, seat) => seat < players && name && name !== PLAYER_NAMES[seat]);
  const isLong = typed.join(' & ').length > MAX_NAME_LENGTH && typed.length > 1;
  return cleanName(typed.map((name) => (isLong ? name.split(' ')[0] : name)).join(' & '));
}

/** "Sam", "sam" and "ＳＡＭ" are one person. */
export const nameKey = (name: string): string => name.normalize('NFKC').toLowerCase();

type About = Pick<GameMeta, 'boardId' | 'boardName' | 'assisted' | 'speed'> &
  Pick<RaceEntry, 'name' | 'isMine'>;

/** The same run gives the same id, so a link can come twice. */
export function raceEntry(recording: Recording, finish: Finish, about: About): RaceEntry {
  const { boardId, boardName, speed, name, isMine } = about;
  const table = tableOf(recording, about);
  const { seed } = recording.options;
  // A stage is stored as it is won, and shared a little later.
  const run = [
    checksum([pairKey(table), seed]),
    finish.score,
    finish.stars ? finish.ticks : recording.result.ticks,
  ].join('/');
  const id = isMine ? `mine:${run}` : `friend:${run}:${checksum(nameKey(name))}`;
  return { ...table, ...finish, id, boardId, boardName, name, isMine, seed, speed, date: Date.now() };
}

const runOf = ({ id }: RaceEntry): string => id.split(':')[1];

/** Returns the entry as it is stored. One's own link, coming back, is one's own result, and a run sent with a name and without is one. */
export async function addRace(
  records: Records,
  entry: RaceEntry,
  recording: Recording,
): Promise<{ entry: RaceEntry; isNew: boolean }> {
  const alike = [...(await records.all(RACES)).values()].filter((other) => runOf(other) === runOf(entry));
  let known = alike.find((other) =>
    entry.isMine ? other.isMine : nameKey(other.name) === nameKey(entry.name),
  );
  for (const other of known || entry.isMine ? [] : alike.filter(({ name }) => !name || !entry.name)) {
    const inputs = (await records.get(REPLAYS, other.id))?.inputs ?? [];
    if (inputs.length > 0 && checksum(inputs) === checksum(recording.inputs)) known = other;
  }
  // A result that has since been given a name may have this id.
  known ??= alike.find(({ id }) => id === entry.id);
  const kept = known ? { ...known, ...((entry.isMine || !known.name) && { name: entry.name }) } : entry;
  await records.put(RACES, kept.id, kept);
  if (!known) await records.put(REPLAYS, kept.id, recording);
  return { entry: kept, isNew: !known };
}

export const keepRace = (store: Store, entry: RaceEntry, recording: Recording): ReturnType<typeof addRace> =>
  store.transact((records) => addRace(records, entry, recording));

/** Does nothing for a result that is not kept. */
export const renameRace = (store: Store, id: string, name: string): Promise<void> =>
  store.transact(async (records) => {
    const entry = await records.get(RACES, id);
    if (entry) await records.put(RACES, id, { ...entry, name });
  });

export async function deleteRace(records: Records, id: string): Promise<void> {
  await records.delete(RACES, id);
  await records.delete(REPLAYS, id);
  await records.put(FINISHED, id, Date.now());
}

export const removeRace = (store: Store, id: string): Promise<void> =>
  store.transact((records) => deleteRace(records, id));

/** Without those from a backup that have yet to be played through. */
export const listRaces = (store: Store): Promise<RaceEntry[]> =>
  store.transact(async (records) => {
    const unchecked = await records.all(UNCHECKED);
    return [...(await records.all(RACES)).values()].filter(({ id }) => !unchecked.has(id));
  });
