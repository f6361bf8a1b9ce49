// A run is a game that someone has played, as it goes between a link, its card, the viewer and a race.
import { replay } from '../../engine/game.ts';
import { optionsOf } from '../../engine/recorded-options.ts';
import type { Finish } from '../../race.ts';
import { assistanceIn } from '../../storage/assistance.ts';
import { MAX_NAME_LENGTH } from '../../storage/checks.ts';
import type { SharedReplay } from '../../storage/links.ts';
import { raceEntry, type RaceEntry } from '../../storage/races.ts';
import { playThrough } from '../../storage/score-check.ts';
import { finishText } from '../../ui/text.ts';
import { t } from '../language.ts';
import type { Run } from '../play/choice.ts';
import { originOf } from '../play/game-config.ts';
import { scoresText } from '../study/scores-text.ts';

export const runnerName = ({ name, isMine }: Pick<Run, 'name' | 'isMine'>): string =>
  name?.trim() ? name : t(isMine ? 'You' : 'A friend');

/** What it is called beside the player. */
export const rivalName = (run: Pick<Run, 'name' | 'isMine'>): string =>
  run.isMine ? t('Your best') : runnerName(run);

/** A link has its players' names as one, which tells the seats only if none was left out or cut short. */
export function seatNames({ names, name = '', recording }: Run): readonly string[] {
  const parts = name.split(' & ');
  const isWhole = parts.length === recording.result.scores.length && name.length < MAX_NAME_LENGTH;
  return names ?? (isWhole ? parts : []);
}

/** With several players it has every score, since the highest need not be the sender's. */
export const resultText = ({ recording: { result } }: Run, finish: Finish): string =>
  result.scores.length > 1 ? scoresText(result.scores) : finishText(t, finish);

export function entryOf({ recording, name = '', speed = 1, isMine = false }: Run, finish: Finish): RaceEntry {
  const assisted = assistanceIn(optionsOf(recording.options), speed).length > 0;
  return raceEntry(recording, finish, { ...originOf(recording), assisted, speed, name, isMine });
}

export interface CheckedRun<Given> {
  /** With the result that its moves really give. */
  run: Given;
  finish: Finish;
  /** Set if it claimed another result: what to tell the player. */
  alteration?: string;
}

/** `goesOn` is as for `playThrough`, and so is the null. */
export async function checkRun<Given extends SharedReplay>(
  given: Given,
  goesOn: (done: number) => boolean,
  playback = replay(given.recording),
): Promise<CheckedRun<Given> | null> {
  const { recording } = given;
  const played = await playThrough(playback, goesOn);
  if (!played) return null;
  const { result, finish } = played;
  const inputs = recording.inputs.filter((_, i, all) => all[i - (i % 3)] <= result.ticks);
  const [claimed, scored] = [recording.result, result].map(({ scores }) => scoresText(scores));
  const alteration =
    claimed === scored
      ? undefined
      : t('This replay has been altered. It claims {claimed}, but its moves score {scored}.', {
          claimed,
          scored,
        });
  return { run: { ...given, recording: { ...recording, inputs, result } }, finish, alteration };
}
