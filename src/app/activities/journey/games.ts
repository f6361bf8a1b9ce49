import { isBoss } from '../../../engine/aim-state.ts';
import { stageOf } from '../../../engine/journey/stage.ts';
import { loadJourney, type Journey } from '../../../storage/journey.ts';
import { t } from '../../language.ts';
import type { ActivityGames } from '../activity.ts';
import { playScenes } from './scenes/scene-player.ts';
import { stageChoice } from './stage-choice.ts';
import { stagePanel } from './stage-panel.ts';
import { stageToPlay } from './stage-to-play.ts';

export const journeyGames: ActivityGames<Journey> = {
  choose: async (app, { stage }) => stageChoice(stage ?? (await stageToPlay(app))),
  options: ({ linkOptions }) => ({ seed: linkOptions.seed, assist: 'on' }),
  loadProgress: loadJourney,
  resultPanel: stagePanel,
  celebrate: (app, { state: { aim, stars } }, signal) =>
    aim && isBoss(aim.kind) && stars > 0 ? playScenes(app, aim.kind, signal) : undefined,
  reminder: ({ options: { stage } }) => (stage ? t.known(stageOf(stage).hint) : ''),
  // A go at a stage is short.
  quitLabel: 'Map',
};
