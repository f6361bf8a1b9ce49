// Takes many friends' links or files into the tables at once, and says what became of each.
import { isNewerError } from '../../engine/newer.ts';
import type { SharedReplay } from '../../storage/links.ts';
import { keepRace, type RaceEntry } from '../../storage/races.ts';
import type { AppState } from '../app-state.ts';
import { t } from '../language.ts';
import { describeError, UPDATE_TEXT } from '../ui/describe-error.ts';
import { canBeRaced } from './race-rules.ts';
import { checkRun, entryOf } from './runs.ts';

export interface Offer {
  /** What to call it if it is refused. */
  label: string;
  read: () => Promise<SharedReplay>;
}

export interface Added {
  added: RaceEntry[];
  known: number;
  refusals: string[];
}

/** `onProgress` hears how many are done. */
export async function addResults(
  app: AppState,
  offers: readonly Offer[],
  onProgress: (done: number) => unknown,
): Promise<Added> {
  const report: Added = { added: [], known: 0, refusals: [] };
  for (const [index, { label, read }] of offers.entries()) {
    try {
      onProgress(index);
      const checked = await checkRun(await read(), () => true);
      if (!checked) continue;
      if (checked.alteration) throw new Error(checked.alteration);
      const made = entryOf(checked.run, checked.finish);
      if (!canBeRaced(made, checked.run))
        throw new Error(t('Tag, and a game with the computer, can be watched but have no place in a table.'));
      const { entry, isNew } = await keepRace(app.store, made, checked.run.recording);
      if (isNew) report.added.push(entry);
      else report.known++;
    } catch (error) {
      report.refusals.push(`${label}: ${describeError(error)}`);
      if (isNewerError(error)) app.notices.offerUpdate(t(UPDATE_TEXT));
    }
  }
  return report;
}
