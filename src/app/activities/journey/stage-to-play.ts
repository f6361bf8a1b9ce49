import { loadJourney, nextStage } from '../../../storage/journey.ts';
import type { AppState } from '../../app-state.ts';

/** The address's, or else the first that is not passed. */
export const stageToPlay = async ({ linkOptions, store }: AppState): Promise<string> =>
  linkOptions.stage ?? nextStage(await loadJourney(store));
