import { stageOf } from '../../../engine/journey/stage.ts';
import { loadJourney, type Journey } from '../../../storage/journey.ts';
import { t } from '../../language.ts';
import type { ActivityGames } from '../activity.ts';
import { stageChoice } from './stage-choice.ts';
import { stagePanel } from './stage-panel.ts';
import { stageToPlay } from './stage-to-play.ts';

export const journeyGames: ActivityGames<Journey> = {
  choose: async (app, { stage }) => stageChoice(stage ?? (await stageToPlay(app))),
  options: ({ linkOptions }) => ({ seed: linkOptions.seed }),
  loadProgress: loadJourney,
  resultPanel: stagePanel,
  reminder: ({ options: { stage } }) => (stage ? t.known(stageOf(stage).hint) : ''),
  // A go at a stage is short.
  quitLabel: 'Map',
};
