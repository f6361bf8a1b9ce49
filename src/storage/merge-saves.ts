// Takes a backup's unfinished games in, so that each game is here as far as it was played on either side.
import type { Recording } from '../engine/api.ts';
import type { Backup } from './backup-format.ts';
import { newId, type Records } from './records.ts';
import { endKey, FINISHED, saveKey, SAVES, ticksOf, tidySaves, type Save } from './saves.ts';
import { REPLAYS, SCORES } from './scores.ts';

/** Whether the recording is that save played on. */
function goesOnFrom({ inputs, result }: Recording, earlier: Save): boolean {
  const before = earlier.snapshot.recording.inputs;
  return (
    result.ticks >= ticksOf(earlier) &&
    before.every((value, at) => value === inputs[at]) &&
    !(inputs[before.length] < ticksOf(earlier))
  );
}

/** The furthest tick at which a game has been ended: -1 if it has not, and Infinity if that was not noted. */
async function endOf(records: Records, gameId: string, entryIds: readonly string[]): Promise<number> {
  const noted = await records.get(FINISHED, endKey(gameId));
  const ends = noted === undefined ? [] : [noted];
  for (const id of entryIds) ends.push((await records.get(REPLAYS, id))?.result.ticks ?? Infinity);
  return ends.length === 0 && (await records.has(FINISHED, gameId)) ? Infinity : Math.max(-1, ...ends);
}

/** Call once the file's scores are in. `updated` counts the saves here that had been played on elsewhere. */
export async function mergeSaves(
  records: Records,
  { saves, scores }: Backup,
  idOf: (boardId: string) => string,
): Promise<{ added: number; updated: number }> {
  const here = new Set(await tidySaves(records));
  const entries = [...(await records.all(SCORES)).values()];
  const savesOf = (gameId: string): Save[] => [...here].filter(({ meta }) => meta.id === gameId);
  const counts = { added: 0, updated: 0 };

  async function dropPassed(gameId: string, later: Recording): Promise<number> {
    const passed = savesOf(gameId).filter((own) => goesOnFrom(later, own));
    for (const own of passed) {
      here.delete(own);
      await records.delete(SAVES, saveKey(own));
    }
    counts.updated += passed.length;
    return passed.length;
  }

  for (const { entry, recording } of scores) if (recording) await dropPassed(entry.gameId, recording);
  for (const save of saves) {
    const { id, boardId } = save.meta;
    const entryIds = entries.filter(({ gameId }) => gameId === id).map((entry) => entry.id);
    if (ticksOf(save) <= (await endOf(records, id, entryIds))) continue;
    if (savesOf(id).some((own) => goesOnFrom(own.snapshot.recording, save))) continue;
    if ((await dropPassed(id, save.snapshot.recording)) === 0) counts.added++;
    const taken = { ...save, session: newId(), meta: { ...save.meta, boardId: idOf(boardId) } };
    await records.put(SAVES, saveKey(taken), taken);
  }
  return counts;
}
