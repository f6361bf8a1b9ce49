import { html } from 'lit';
import type { Sitter } from '../../../engine/autopilot/strengths.ts';
import type { Options } from '../../../engine/options.ts';
import { DEFAULT_SETTINGS } from '../../../storage/settings.ts';
import { t } from '../../language.ts';
import { difficultyOn } from '../../play/game-config.ts';
import { resultPanel } from '../../play/result-panel.ts';
import type { ActivityGames } from '../activity.ts';
import { gameOn } from '../classic/games.ts';

const LINKED_SEATS: readonly Sitter[] = ['person', 'easy', 'medium'];

export const friendsGames: ActivityGames = {
  async choose(app) {
    const { linkOptions: link, linkedActivity } = app;
    const { partyObjective, partyRules, partyBoard, partySeats } =
      linkedActivity === 'friends' ? { ...DEFAULT_SETTINGS, partySeats: LINKED_SEATS } : app.settings;
    const options = {
      ...link,
      objective: partyObjective,
      rules: link.rules ?? partyRules,
      players: partySeats.length as Options['players'],
    };
    const choice = await gameOn(app, link.board ?? partyBoard, options);
    return {
      ...choice,
      activity: 'friends',
      ...(partySeats.some((sitter) => sitter !== 'person') && { seats: [...partySeats] }),
    };
  },
  // Help against the chasers would be help against the other players.
  options: (_, { options }) =>
    options.objective === 'tag' ? difficultyOn(options.board, DEFAULT_SETTINGS) : {},
  resultPanel: (app, result, start) =>
    resultPanel(app, result, start, {
      leave: html`<button @click=${() => app.router.backTo('party')}>${t('Change game')}</button>`,
    }),
};
