import { isBoss } from '../../../engine/aim-state.ts';
import { loadJourney, recordOf, starsOf, type Journey } from '../../../storage/journey.ts';
import { stageHint } from '../../../ui/stage-aim.ts';
import { t } from '../../language.ts';
import type { ActivityGames } from '../activity.ts';
import { stageChoice } from './stage-choice.ts';
import { stagePanel } from './stage-panel.ts';
import { stageToPlay } from './stage-to-play.ts';

export const journeyGames: ActivityGames<Journey> = {
  choose: async (app, { stage }) => stageChoice(stage ?? (await stageToPlay(app))),
  options: ({ linkOptions }) => ({ seed: linkOptions.seed, assist: 'on' }),
  loadProgress: loadJourney,
  resultPanel: stagePanel,
  // Only the first time, since it would be in the way of a retry.
  celebrate(app, { game, progress }, signal) {
    const { aim, stage, stars } = game.state;
    const isFirstClear = stage && stars > 0 && (!progress || starsOf(recordOf(progress.before, stage)) === 0);
    const boss = isFirstClear && aim && isBoss(aim.kind) && aim.kind;
    if (!boss) return undefined;
    return import('./scenes/scene-player.ts').then(({ playScenes }) =>
      signal.aborted ? undefined : playScenes(app, boss, signal),
    );
  },
  reminder: (_, { state }) => stageHint(t, state),
  // A go at a stage is short.
  quitLabel: 'Map',
};
