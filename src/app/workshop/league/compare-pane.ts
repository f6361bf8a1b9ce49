// Compare: who is in it, how it is going, and its tables. One program against the built-in ones is the smallest league.
import { html, nothing, type TemplateResult } from 'lit';
import type { GameOptions } from '../../../engine/options.ts';
import type { ProgramSource } from '../../../storage/programs.ts';
import { DOWNLOAD, icon, PLUS, SLIDERS } from '../../../ui/icons.ts';
import type { AppState } from '../../app-state.ts';
import { t } from '../../language.ts';
import { RULE_SET_CARDS } from '../../rule-sets.ts';
import { offerFile } from '../../ui/files.ts';
import type { Result } from '../messages.ts';
import { nameOf } from '../open-program.ts';
import type { Showing } from '../watch-pane.ts';
import { indexOf, option } from './choice.ts';
import {
  distinctNames,
  GAME_COUNTS,
  RIVALS,
  type Entrant,
  type Field,
  type Match,
  type RivalId,
} from './entrants.ts';
import { GameList } from './game-list.ts';
import { Guests, type Guest } from './guests.ts';
import { toCsv } from './league-csv.ts';
import { brokenList, grid, matchName, ranking } from './league-tables.ts';
import { League, textsOf } from './league.ts';

/** While games are being played, the tables are drawn no more often. */
const REDRAW_MS = 400;

interface CompareHost {
  app: AppState;
  /** `isAfresh` plays every game again. */
  run: (isAfresh: boolean) => void;
  openSheet: (name: 'setup' | 'guests') => void;
  watch: (showing: Showing) => void;
  log: (text: string) => void;
  onChange: () => void;
  /** Brings the list of games into view. */
  showGames: () => void;
}

export class ComparePane {
  readonly guests = new Guests();
  readonly #host: CompareHost;
  readonly #games: GameList;
  #league: League | undefined;
  /** The league's programs as they came, the open one first unless it is left out. */
  #sources: readonly Guest[] = [];
  #ownText = '';
  #boardName = '';

  #rivals: RivalId[] = ['usual'];

  #hasOwn = true;
  #redraw: ReturnType<typeof setTimeout> | undefined;

  constructor(host: CompareHost) {
    this.#host = host;
    this.#games = new GameList(host.onChange);
  }

  /** Rejects as `League.run` does. */
  async run(
    source: ProgramSource,
    options: GameOptions,
    boardName: string,
    isAfresh: boolean,
  ): Promise<void> {
    const earlier = this.#league;
    earlier?.stop();
    const { list } = this.guests;
    this.#hasOwn ||= list.length === 0;
    this.#sources = this.#hasOwn ? [source, ...list] : list;
    [this.#ownText, this.#boardName] = [source.text, boardName];
    this.#games.choose([]);
    const onChange = (): void => {
      if (this.#redraw !== undefined) return;
      this.#redraw = setTimeout(
        () => {
          this.#redraw = undefined;
          this.#host.onChange();
        },
        this.#league?.status === 'running' ? REDRAW_MS : 0,
      );
    };
    this.#league = new League(this.#fieldFor(options), options, this.guests.games, {
      onChange,
      onLog: this.#host.log,
    });
    this.#host.onChange();
    await this.#league.run(isAfresh ? undefined : earlier).finally(this.#host.onChange);
  }

  reset(): void {
    this.#league?.stop();
    this.#league = undefined;
  }

  /** `source` is the open program as it is now. */
  render(source: ProgramSource): TemplateResult | undefined {
    const league = this.#league;
    if (!league) return undefined;
    const host = this.#host;
    const { status, played, planned, options, divisions, matches } = league;
    const isRunning = status === 'running';
    const choose = (chosen: Match[]): void => {
      this.#games.choose(chosen);
      host.showGames();
    };
    this.#name(league, source);
    // Two buttons, so that a double tap on one is not also a tap on the other.
    const runButton = isRunning
      ? html`<button @click=${() => league.stop()}>${t('Cancel')}</button>`
      : html`<button @click=${() => host.run(true)}>${t('Run again')}</button>`;
    return html`<div class="row">
        <button class="setup" @click=${() => host.openSheet('setup')}>
          ${icon(SLIDERS)}<bdi>${t(RULE_SET_CARDS[options.rules ?? 'arcade'].name)} · ${this.#boardName}</bdi>
        </button>
        ${runButton}
      </div>
      ${this.#choices(league)}
      <div class="progress">
        <small role="status">${this.#progressText(league, source)}</small>
        <progress aria-label=${t('Games played')} max=${planned} value=${played}></progress>
      </div>
      ${this.guests.refusals.map((text) => html`<p class="fault">${text}</p>`)}
      ${divisions.map((division) => ranking(league, division, choose))} ${brokenList(league.broken)}
      ${divisions.length > 0 ? html`<small>${t('± and the bar give the range in which the mean would lie, 95 times in 100. Those marked = are too close to tell apart: play more games. Each dot is one game.')}</small>` : nothing}
      ${isRunning ? nothing : this.#rivalChips(league, source)} ${grid(league, choose)}
      ${
        matches.length > 0 && !isRunning
          ? html`<button @click=${() => this.#export(league)}>${icon(DOWNLOAD)}${t('Export CSV')}</button>
              ${this.#games.render(league, (...game) => this.#replay(league, ...game))}`
          : nothing
      }`;
  }

  #fieldFor({ behaviors }: GameOptions): Field {
    const programs = this.#sources.map(({ name, text }) => ({ name, text }));
    const rivals = this.#rivals.map((id): Entrant => ({
      name: t(RIVALS[id]),
      behaviors: id === 'usual' ? undefined : [id],
    }));
    const named = (behaviors as string[] | undefined)?.join(', ');
    const house = rivals.find((rival) => JSON.stringify(rival.behaviors) === JSON.stringify(behaviors)) ?? {
      name: named ?? t(RIVALS.usual),
      behaviors,
    };
    const wanted = this.guests.opponent;
    const opponent =
      wanted === 'own'
        ? this.#hasOwn && programs[0]
        : typeof wanted === 'string'
          ? wanted
          : (programs[this.#sources.indexOf(wanted)] as Entrant | undefined);
    return { programs, rivals, house, autopilot: { name: t('Autopilot') }, opponent: opponent || 'built-in' };
  }

  /** The open program may have been renamed since. No program can pass for a built-in one. */
  #name({ field: { programs, rivals, autopilot } }: League, open: ProgramSource): void {
    const builtIn = [autopilot, ...rivals].map(({ name }) => name);
    const names = distinctNames([
      ...builtIn,
      ...this.#sources.map((each, at) => nameOf(at === 0 && this.#hasOwn ? open : each)),
    ]);
    programs.forEach((program, at) => (program.name = names[builtIn.length + at]));
  }

  #change(change: () => unknown): void {
    change();
    this.guests.keep();
    this.#host.run(false);
  }

  #choices({ field: { programs, opponent } }: League): TemplateResult {
    const sound = programs.filter(({ failure }) => !failure);
    const sourceOf = (program: Entrant): Guest | 'own' =>
      program === programs[0] && this.#hasOwn ? 'own' : this.#sources[programs.indexOf(program)];
    const opponents = ['built-in', 'all', ...sound.map(sourceOf)] as const;
    return html`<div class="choices">
      <button @click=${() => this.#host.openSheet('guests')}>${icon(PLUS)}${t('Add programs')}</button>
      <select
        aria-label=${t('How many games')}
        @change=${(event: Event) => this.#change(() => (this.guests.games = GAME_COUNTS[indexOf(event)]))}
      >
        ${GAME_COUNTS.map((games) => option(t('{games, number} games', { games }), games === this.guests.games))}
      </select>
      ${
        programs.length > 1
          ? html`<select
              aria-label=${t('Opponent')}
              @change=${(event: Event) => this.#change(() => (this.guests.opponent = opponents[indexOf(event)]))}
            >
              ${option(t('Against the built-in ones'), opponent === 'built-in')}
              ${option(t('Every bot against every chaser'), opponent === 'all')}
              ${sound.map((program) => option(t('Against {name}', { name: program.name }), opponent === program))}
            </select>`
          : nothing
      }
    </div>`;
  }

  #progressText({ status, played, planned }: League, { text }: ProgramSource): string {
    if (status === 'running') return t('Playing {games, number} games…', { games: planned });
    if (this.#hasOwn && text !== this.#ownText) return t('The code has changed since these games.');
    return status === 'done'
      ? t('All {games, number} games have been played.', { games: played })
      : t('Stopped after {played, number} of {games, number} games.', { played, games: planned });
  }

  #rivalChips({ divisions }: League, open: ProgramSource): unknown {
    const ids = divisions.some(({ side }) => side === 'chaser') ? (Object.keys(RIVALS) as RivalId[]) : [];
    const chip = (name: string, isIn: boolean, change: () => unknown): TemplateResult =>
      html`<button aria-pressed=${isIn} @click=${() => this.#change(change)}><bdi>${name}</bdi></button>`;
    const toggle = (id: RivalId): unknown =>
      (this.#rivals = ids.filter((each) => this.#rivals.includes(each) !== (each === id)));
    const own =
      this.guests.list.length > 0
        ? [chip(nameOf(open), this.#hasOwn, () => (this.#hasOwn = !this.#hasOwn))]
        : [];
    const chips = [
      ...own,
      ...ids.map((id) => chip(t(RIVALS[id]), this.#rivals.includes(id), () => toggle(id))),
    ];
    if (chips.length === 0) return nothing;
    return html`<h2>${t('Compare with')}</h2>
      <div class="chips" role="group" aria-label=${t('Compare with')}>${chips}</div>`;
  }

  #replay(league: League, match: Match, seed: number, { ticks }: Result): void {
    this.#host.watch({
      texts: textsOf(match),
      caption: () => `${matchName(match)} · ${t('Seed {seed}', { seed })}`,
      isPlayed: false,
      options: { ...league.optionsOf(match), seed },
      length: ticks,
    });
  }

  #export(league: League): void {
    const { programs } = league.field;
    const csv = toCsv(league, league.options.rules ?? 'arcade', this.#boardName);
    const name = programs.length === 1 ? t('{name} comparison', { name: programs[0].name }) : t('League');
    offerFile(this.#host.app, new Blob([csv], { type: 'text/csv' }), `${name}.csv`);
  }
}
