// The end of a game: how it went, its place in the high scores, and what to do next.
import { css, html, nothing, type TemplateResult } from 'lit';
import { ownSeat, seatingOf } from '../../element/seating.ts';
import { finishIn, finishOf, winnerOf } from '../../race.ts';
import type { Look } from '../../render/look.ts';
import { earnsNothing } from '../../storage/finish-game.ts';
import { renameRace, senderName } from '../../storage/races.ts';
import { renameEntry } from '../../storage/scores.ts';
import { picture } from '../../ui/picture.ts';
import { summary } from '../../ui/summary.ts';
import { clickOnTap } from '../../ui/tap.ts';
import { nameOf } from '../../ui/text.ts';
import type { Start } from '../activities/activity.ts';
import type { AppState } from '../app-state.ts';
import { newRewards } from '../feats/new-rewards.ts';
import { entryOf, rivalName } from '../friends/runs.ts';
import { shareRun } from '../friends/share-run.ts';
import { t, type Text } from '../language.ts';
import { nameField } from '../ui/name-field.ts';
import type { GameChoice, Result, Run } from './choice.ts';
import { namesIn } from './game-config.ts';

export const resultStyles = css`
  /* A tall result would have Mute on its corner. */
  pacman-game:has(.result)::part(button) {
    visibility: hidden;
  }
  .lead,
  .rewards {
    display: contents;
  }
  .next {
    display: grid;
    gap: 10px;
    align-content: center;
  }
  .names {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 12px;
    align-items: center;
    min-height: 44px;
  }
  .names input {
    flex: 1 1 5rem;
    width: 0;
  }
  .rounds,
  .rounds b {
    display: flex;
    gap: 0 3px;
    align-items: center;
  }
  .rounds {
    flex-wrap: wrap;
    gap: 0 10px;
    justify-content: center;
  }
  .card .rounds .picture {
    width: 26px;
  }
  .unlocked {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: center;
    color: var(--gold);
    font-weight: 700;
  }
  .unlocked span {
    display: grid;
    text-align: left;
  }
  .card .unlocked .picture {
    flex: none;
    width: 44px;
  }
  @container (width < 360px) or (height < 360px) {
    .result .actions > button {
      flex: 1 1 auto;
      padding-inline: 4px;
      font-size: 0.85rem;
    }
  }
  @container (height < 700px) {
    .panel:has(.result) {
      border-block-width: 6px;
    }
    .card.result,
    .next {
      row-gap: 6px;
    }
    .card.result {
      padding-block: 10px;
    }
    .result .summary {
      gap: 2px;
    }
    .result button {
      min-height: 44px;
      padding-block: 2px;
      line-height: 1.15;
    }
    .result .primary {
      min-height: 50px;
    }
    .lead,
    .rewards:has(button) {
      display: flex;
      flex-wrap: wrap;
      gap: 6px;
    }
    :is(.lead, .rewards) > button {
      flex: 1 1 7rem;
      min-width: min-content;
      padding-inline: 8px;
      overflow-wrap: normal;
    }
    .lead > :not(.primary),
    .rewards {
      font-size: 0.85rem;
    }
    .card .rewards .picture {
      width: 34px;
    }
    /* Several share a row, with no room for their deeds, which Feats lists. */
    .rewards:has(button + button) button {
      flex: 1 1 0;
      flex-direction: column;
      gap: 0;
      justify-content: start;
      padding: 2px 3px 5px;
      font-size: 0.72rem;
    }
    .rewards:has(button + button) span {
      text-align: center;
    }
    .rewards:has(button + button) small {
      display: none;
    }
  }
  @container (aspect-ratio > 1.3) and (height < 560px) {
    .result {
      grid-template-columns: 1fr 1fr;
      column-gap: 20px;
      width: min(100%, 42rem);
    }
  }
`;

/** This game, as others would get it. */
export const ownRun = ({ game, speed, choice }: Result): Run => ({
  recording: game.recording(),
  speed,
  isMine: true,
  hasComputer: !!choice.seats,
});

export function shareResult(app: AppState, result: Result): Promise<void> {
  const { game, choice } = result;
  const name = senderName(
    app.settings.names.map((each, seat) => ((choice.seats?.at(seat) ?? 'person') === 'person' ? each : '')),
    game.state.players.length,
  );
  return shareRun(app, { ...ownRun(result), name }, finishOf(game.state));
}

/** A link goes under the name of the moment, so it is asked for before Share. The field stays while it is typed in. */
export const asksName = (app: AppState, result: Result): boolean =>
  (result.asksName ||= result.game.state.players.length === 1 && !senderName(app.settings.names));

const isAgainstFriend = ({ choice: { rival } }: Result): boolean => !!rival && !rival.isMine;

export function nameFields(app: AppState, result: Result, isRanked = false): TemplateResult {
  const { placing, game } = result;
  const entry = placing?.entry;
  const { length: players } = game.state.players;
  const rename = (names: readonly string[]): void => {
    app.change({ names });
    if (entry) void renameEntry(app.store, entry.id, names);
    void renameRace(app.store, entryOf(ownRun(result), finishOf(game.state)).id, senderName(names, players));
  };
  const label = (player: number): string =>
    players === 1 ? t('Your name') : t('Name of player {player}', { player: player + 1 });
  return html`<b
      >${entry && isRanked && !isAgainstFriend(result) && !result.choice.day ? t('No. {rank}', { rank: placing.rank ?? 0 }) : t('Your name')}${entry?.assisted ? html` <small>${t('assisted')}</small>` : nothing}</b
    >
    ${game.state.players.map((_, player) => nameField(label(player), app.settings.names, player, rename))}`;
}

/** Among several: the rounds that each seat has won, with this one. */
function winsAfter({ game: { state }, choice }: Result): number[] | undefined {
  const winner = winnerOf(state);
  if (state.players.length === 1) return undefined;
  return state.players.map((_, seat) => (choice.wins?.at(seat) ?? 0) + Number(seat === winner));
}

/** Tag's first swimmer is the seed's remainder, so the next seed passes that turn on. A link's own seed stays. */
function nextOptions(
  { linkOptions }: AppState,
  { game, choice: { options } }: Result,
): GameChoice['options'] {
  if (!game.state.tag || linkOptions.seed !== undefined) return options;
  return { ...options, seed: (game.recording().options.seed + 1) >>> 0 };
}

export const roundsWon = (wins: readonly number[], look: Look, names: readonly string[]): TemplateResult =>
  html`<p class="rounds">
    <small>${t('Rounds won')}</small>
    ${wins.map((count, player) => html`<b>${picture({ player }, look)}<span class="unseen">${nameOf(t, names, player)}</span>${count}</b>`)}
  </p>`;

/** What an activity has in place of the usual. */
interface OwnParts {
  /** In place of the game's rank and the players' names. */
  outcome?: unknown;
  again?: TemplateResult;
  leave?: TemplateResult;
  /** What Share sends. The game itself then has a button of its own. */
  post?: () => Promise<void>;
}

export function resultPanel(app: AppState, result: Result, start: Start, own: OwnParts = {}): TemplateResult {
  const { game, seconds, choice, placing } = result;
  const { rival, seats } = choice;
  const { router, look, settings } = app;
  const isRanked =
    !seats && !game.state.stage && !earnsNothing(choice.day, game.recording()) && !app.store.isOutOfReach;
  const toBeat = isRanked && !game.state.tag ? (placing?.previousBest ?? result.toBeat) : null;
  const isFriendly = isAgainstFriend(result);
  const names = namesIn(settings, choice);
  const wins = winsAfter(result);
  const race = rival && { name: rivalName(rival), finish: finishIn(rival.recording) };
  const players = game.state.players.length;
  const ownPlace = ownSeat(seatingOf(players, seats ?? [], 'side'), players);
  const hasNames =
    isFriendly ||
    asksName(app, result) ||
    (!own.outcome && isRanked && !game.state.tag && placing?.entry !== null);

  const button = (label: Text, run: () => unknown, isPrimary = false): TemplateResult =>
    html`<button class=${isPrimary ? 'primary' : ''} @click=${run}>${t(label)}</button>`;
  const share = (): Promise<void> => shareResult(app, result);
  const again = (): void => start({ ...choice, options: nextOptions(app, result), wins });
  const toTable = (): void => router.go('scores', { table: entryOf(ownRun(result), finishOf(game.state)) });
  const watch = button('Replay', () => router.go('watch', { ...ownRun(result), names }));
  const leave = own.leave ?? button('Menu', () => router.home());
  const next = isFriendly
    ? html`${button('Send it back', share, true)}
        <div class="actions">${button('Race again', again)} ${button('Standings', toTable)}</div>
        <div class="actions">${leave} ${watch}</div>`
    : html`<div class="lead">
          ${own.again ?? button(rival ? 'Race again' : game.state.tag ? 'Rematch' : 'Play again', again, true)}
          ${own.post ? button('Challenge a friend', share) : nothing}
        </div>
        <div class="actions">${leave} ${watch} ${button('Share', own.post ?? share)}</div>`;
  return html`<section slot="game-over" class="panel" aria-label=${t('Result')}>
    <div class="card result" ${clickOnTap()}>
      ${summary(game.state, { t, toBeat, look, seconds, names, race, ownSeat: ownPlace })}
      <div class="next">
        ${own.outcome} ${wins && choice.wins ? roundsWon(wins, look, names) : nothing}
        <div class="names" ?hidden=${!hasNames}>
          ${hasNames && (placing ?? isFriendly) ? nameFields(app, result, isRanked) : nothing}
        </div>
        ${next} ${newRewards(app, result.tallies)}
      </div>
    </div>
  </section>`;
}
