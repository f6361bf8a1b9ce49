// A league's single games, which can be narrowed to a bot or a chaser, sorted and replayed.
import { html, nothing, type TemplateResult } from 'lit';
import { t, type Text } from '../../language.ts';
import type { Result } from '../messages.ts';
import { indexOf, option } from './choice.ts';
import type { Division, Entrant, Match, Outcome } from './entrants.ts';
import { secondsText } from './league-tables.ts';
import type { League } from './league.ts';
import { isPlayed, secondsOf } from './standings.ts';

/** Rows at a time. Many more would take a noticeable time to lay out. */
const PAGE = 200;

/** The lowest key comes first. Without one, the games stay in the order of their seeds. */
const ORDERS: readonly { label: Text; key?: (game: Result) => number }[] = [
  { label: 'By seed' },
  { label: 'Highest score first', key: ({ score }) => -score },
  { label: 'Lowest score first', key: ({ score }) => score },
  { label: 'Longest survival first', key: ({ survival }) => -survival },
];

type Side = Division['side'];
type Replay = (match: Match, seed: number, result: Result) => void;

interface Row {
  match: Match;
  seed: number;
  game: Outcome;
}

const entrantsOn = (side: Side, matches: readonly Match[]): Entrant[] => [
  ...new Set(matches.map((match) => match[side])),
];

const matchesOf = (
  matches: readonly Match[],
  { bot, chaser }: Partial<Record<Side, Entrant>>,
): readonly Match[] =>
  matches.filter((match) => (!bot || match.bot === bot) && (!chaser || match.chaser === chaser));

export class GameList {
  readonly #onChange: () => void;
  #only: Partial<Record<Side, Entrant>> = {};
  #order = ORDERS[0];
  #shown = PAGE;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Narrows it to the bot and the chaser that these have in common. */
  choose(matches: readonly Match[]): void {
    const sole = (side: Side): Entrant | undefined => {
      const entrants = entrantsOn(side, matches);
      return entrants.length === 1 ? entrants[0] : undefined;
    };
    this.#only = { bot: sole('bot'), chaser: sole('chaser') };
    this.#shown = PAGE;
  }

  render(league: League, replay: Replay): TemplateResult {
    const rows = this.#rows(league);
    const showMore = (): void => {
      this.#shown += PAGE;
      this.#onChange();
    };
    return html`<h2 class="every-game" tabindex="-1">${t('Every game')}</h2>
      <small
        >${t('Each shows its score, its survival and any levels cleared (✓). Choose one to see its replay.')}</small
      >
      <div class="choices">
        ${this.#filter('bot', league)} ${this.#filter('chaser', league)}
        <select
          aria-label=${t('Order')}
          @change=${(event: Event) => this.#change(() => (this.#order = ORDERS[indexOf(event)]))}
        >
          ${ORDERS.map((order) => option(t(order.label), order === this.#order))}
        </select>
      </div>
      <table class="games game-list" aria-label=${t('Every game')}>
        <thead>
          <tr>
            ${(['Seed', 'Bot', 'Chasers', 'Result'] as const).map((title) => html`<th scope="col">${t(title)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.slice(0, this.#shown).map((row) => rowView(row, replay))}
        </tbody>
      </table>
      ${rows.length > this.#shown ? html`<button @click=${showMore}>${t('Show more ({count, number} left)', { count: rows.length - this.#shown })}</button>` : nothing}`;
  }

  #rows({ matches, seeds }: League): Row[] {
    const chosen = matchesOf(matches, this.#only);
    const rows = seeds.flatMap((seed, at) =>
      chosen
        .filter(({ games }) => at < games.length)
        .map((match) => ({ match, seed, game: match.games[at] })),
    );
    const { key } = this.#order;
    if (!key) return rows;
    // A game that was lost by a fault has no figures.
    const place = ({ game }: Row): number => (isPlayed(game) ? key(game) : Number.MAX_SAFE_INTEGER);
    return rows.sort((a, b) => place(a) - place(b));
  }

  /** It offers only those who have met the other side's choice, so that the list is never empty. */
  #filter(side: Side, { matches }: League): TemplateResult | typeof nothing {
    if (entrantsOn(side, matches).length < 2) return nothing;
    const offered = [
      undefined,
      ...entrantsOn(side, matchesOf(matches, { ...this.#only, [side]: undefined })),
    ];
    const all = t(side === 'bot' ? 'All bots' : 'All chasers');
    return html`<select
      aria-label=${t(side === 'bot' ? 'Bot' : 'Chasers')}
      @change=${(event: Event) => this.#change(() => (this.#only[side] = offered[indexOf(event)]))}
    >
      ${offered.map((entrant) => option(entrant?.name ?? all, entrant === this.#only[side]))}
    </select>`;
  }

  #change(change: () => unknown): void {
    change();
    this.#shown = PAGE;
    this.#onChange();
  }
}

function rowView({ match, seed, game }: Row, replay: Replay): TemplateResult {
  const result = isPlayed(game)
    ? html`<button @click=${() => replay(match, seed, game)}>
        ${t.number(game.score)}
        <small
          >${secondsText(secondsOf(game), 0)}${game.clears > 0 ? ` · ✓ ${t.number(game.clears)}` : ''}</small
        >
      </button>`
    : '–';
  return html`<tr>
    <th scope="row">${seed}</th>
    <td><bdi>${match.bot.name}</bdi></td>
    <td><bdi>${match.chaser.name}</bdi></td>
    <td>${result}</td>
  </tr>`;
}
