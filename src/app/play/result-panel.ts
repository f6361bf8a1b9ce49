// The end of a game: how it went, its place in the high scores, and what to do next.
import { css, html, nothing, type TemplateResult } from 'lit';
import { earnsNothing } from '../../storage/finish-game.ts';
import { renameEntry } from '../../storage/scores.ts';
import { summary } from '../../ui/summary.ts';
import { clickOnTap } from '../../ui/tap.ts';
import type { Start } from '../activities/activity.ts';
import type { AppState } from '../app-state.ts';
import { newRewards } from '../feats/new-rewards.ts';
import { t } from '../language.ts';
import { shareReplay } from '../study/share-replay.ts';
import { playerName } from '../ui/descriptions.ts';
import { nameField } from '../ui/name-field.ts';
import type { Result } from './choice.ts';

export const resultStyles = css`
  .next {
    display: grid;
    gap: 10px;
    align-content: center;
  }
  .names {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    align-items: center;
    min-height: 44px;
  }
  .names input {
    flex: 1 1 5rem;
    width: 0;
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
  @container (aspect-ratio > 1.3) and (height < 560px) {
    .result {
      grid-template-columns: 1fr 1fr;
      column-gap: 20px;
      width: min(100%, 42rem);
    }
  }
`;

function nameFields(app: AppState, { placing }: Result): TemplateResult | typeof nothing {
  const entry = placing?.entry;
  if (!entry) return nothing;
  const rename = (names: readonly string[]): void => {
    app.change({ names });
    void renameEntry(app.store, entry.id, names);
  };
  const label = (player: number): string =>
    entry.players === 1 ? t('Your name') : t('Name of player {player}', { player: player + 1 });
  return html`<b
      >${t('No. {rank}', { rank: placing.rank ?? 0 })}${entry.assisted ? html` <small>${t('assisted')}</small>` : nothing}</b
    >
    ${entry.names.map((_, player) => nameField(label(player), app.settings.names, player, rename))}`;
}

function rivalry({ game, rivalScore }: Result): TemplateResult | typeof nothing {
  if (rivalScore === undefined) return nothing;
  const won = game.state.players.some(({ score }) => score > rivalScore);
  return html`<p>
    ${t(won ? 'You beat {score, number}!' : 'The score to beat is {score, number}.', { score: rivalScore })}
  </p>`;
}

/** What an activity has in place of the usual. */
interface OwnParts {
  /** In place of the game's rank and the players' names. */
  outcome?: TemplateResult;
  again?: TemplateResult;
  leave?: TemplateResult;
  share?: () => Promise<void>;
}

export function resultPanel(app: AppState, result: Result, start: Start, own: OwnParts = {}): TemplateResult {
  const { game, seconds, speed, choice, placing } = result;
  const isRanked = !earnsNothing(choice.day, game.recording()) && !app.store.isOutOfReach;
  const toBeat = isRanked ? (placing?.previousBest ?? result.toBeat) : null;
  const { router, look, settings } = app;
  const watch = (): void => router.go('replay', { recording: game.recording(), speed });
  const share = own.share ?? (() => shareReplay(app, { recording: game.recording(), speed }));
  return html`<section slot="game-over" class="panel" aria-label=${t('Result')}>
    <div class="card result" ${clickOnTap()}>
      ${summary(game.state, { t, toBeat, look, seconds, names: settings.names.map(playerName) })}
      <div class="next">
        ${own.outcome} ${rivalry(result)}
        <div class="names" ?hidden=${!!own.outcome || !isRanked || placing?.entry === null}>
          ${nameFields(app, result)}
        </div>
        ${own.again ?? html`<button class="primary" @click=${() => start(choice)}>${t('Play again')}</button>`}
        <div class="actions">
          ${own.leave ?? html`<button @click=${() => router.home()}>${t('Menu')}</button>`}
          <button @click=${watch}>${t('Replay')}</button>
          <button @click=${share}>${t('Share')}</button>
        </div>
        ${newRewards(app, result)}
      </div>
    </div>
  </section>`;
}
