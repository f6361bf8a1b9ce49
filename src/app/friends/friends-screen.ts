import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { spacedCode } from '../../rooms/codes.ts';
import { loadLastRound, type LastRound } from '../../storage/last-round.ts';
import { readReplayData, readReplayFile } from '../../storage/links.ts';
import { findLinks, readPasted } from '../../storage/pasted-links.ts';
import { listRaces, senderName, type RaceEntry } from '../../storage/races.ts';
import { icon, KEYBOARD, PEOPLE, PLAY, PLUS, TROPHY } from '../../ui/icons.ts';
import { picture } from '../../ui/picture.ts';
import { finishText } from '../../ui/text.ts';
import { t } from '../language.ts';
import { NO_RELAY } from '../rooms/endings.ts';
import { keptSeat } from '../rooms/kept-seat.ts';
import { relayAddress } from '../rooms/relay-address.ts';
import { scoresStyles } from '../scores/scores-styles.ts';
import { tableName } from '../scores/table-name.ts';
import { inOneLine } from '../ui/descriptions.ts';
import { doorway, doorwayStyles } from '../ui/doorway.ts';
import { openFileButton } from '../ui/files.ts';
import { nameField } from '../ui/name-field.ts';
import { Screen } from '../ui/screen.ts';
import { sheet, sheetStyles, submitted } from '../ui/sheet.ts';
import { addResults, type Added, type Offer } from './add-results.ts';
import { runnerName } from './runs.ts';
import { winsText } from './standing-list.ts';
import { gamesOf, standingsOf } from './standings.ts';

/** Older games are reached from their own screens. */
const MOST_GAMES = 8;
const MOST_REFUSALS = 10;

const styles = css`
  .name {
    display: flex;
    gap: 10px;
    align-items: center;
    font-weight: 700;
  }
  .name input {
    flex: 1;
    width: 0;
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .tools button {
    flex: 1 1 auto;
  }
  .report {
    display: grid;
    gap: 4px;
  }
  .report:empty {
    display: none;
  }
  .report small {
    color: var(--gold);
  }
  h3 {
    font-size: 1rem;
  }
  textarea {
    resize: none;
  }
`;

/** Playing together, and the races that links have brought. */
export class FriendsScreen extends Screen {
  static override styles = [Screen.styles, scoresStyles, doorwayStyles, sheetStyles, styles];

  @state() private entries: readonly RaceEntry[] = [];
  @state() private lastRound: LastRound | null = null;
  @state() private isPasting = false;
  /** While links are being played through. */
  @state() private progress: { checked: number; total: number } | undefined;
  @state() private report: Added | undefined;

  protected override async load(): Promise<void> {
    const { store } = this.app;
    [this.entries, this.lastRound] = await Promise.all([listRaces(store), loadLastRound(store)]);
  }

  protected override render(): TemplateResult {
    const { app } = this;
    const { router, look, settings } = app;
    return html`<div class="page">
      ${this.header(t('Friends'))} ${this.#rooms()}
      ${doorway({
        art: html`${picture({ chaserOf: 1 }, look, 128)}${picture({ player: 0 }, look, 128)}`,
        name: t('Tag on this device'),
        about: t('Also Frenzy and Classic, for two to four. The computer can take any seat.'),
        open: () => router.go('party'),
      })}
      ${relayAddress() ? nothing : html`<small>${t(NO_RELAY)}</small>`}
      <div>
        <h2>${t('Races')}</h2>
        <small
          >${t('Share a result, and a friend races your run. Their links gather here, with no account and no server.')}</small
        >
      </div>
      <label class="name"
        >${t('Your name')}
        ${nameField(t('Your name'), settings.names, 0, (names) => app.change({ names }))}</label
      >
      <div class="tools">
        <button ?disabled=${!!this.progress} @click=${() => (this.isPasting = true)}>
          ${icon(PLUS)}${t('Paste links')}
        </button>
        ${openFileButton(t('Open a replay file'), (...files) => void this.attempt(() => this.#openFiles(files)), true)}
      </div>
      <div class="report" role="status">${this.#report()}</div>
      ${this.#races()} ${this.isPasting ? this.#pasteSheet() : nothing}
    </div>`;
  }

  #rooms(): TemplateResult | typeof nothing {
    if (!relayAddress()) return nothing;
    const { router, look } = this.app;
    const { lastRound } = this;
    const seat = keptSeat();
    return html`<div class="doorways">
      ${seat ? doorway({ art: icon(PEOPLE), name: t('Back to your room'), about: spacedCode(seat.code), open: () => router.go('room', { returns: true }) }) : nothing}
      ${doorway({
        art: html`${picture({ player: 1 }, look, 128)}${picture({ player: 2 }, look, 128)}`,
        name: t('New room'),
        about: t('One live game on two to four phones, each with a whole screen.'),
        open: () => router.go('room', { opens: true }),
      })}
      <div class="tools">
        <button @click=${() => router.go('room')}>${icon(KEYBOARD)}${t('Join a room')}</button>
        ${lastRound ? html`<button @click=${() => router.go('watch', lastRound)}>${icon(PLAY)}${t('Last round')}</button>` : nothing}
      </div>
    </div>`;
  }

  #report(): unknown {
    const { progress, report } = this;
    if (progress) return t('Checking replays: {checked, number} of {total, number}.', progress);
    if (!report) return nothing;
    const { added, known, refusals } = report;
    const count = (label: string, size: number): string | false => size > 0 && `${label} ${t.number(size)}`;
    const counts = inOneLine([
      count(t('Added:'), added.length),
      count(t('Already here:'), known),
      count(t('Not added:'), refusals.length),
    ]);
    return html`<p>${counts || t('No link to a result was found in that text.')}</p>
      ${refusals.slice(0, MOST_REFUSALS).map((text) => html`<small>${text}</small>`)}`;
  }

  #races(): TemplateResult | typeof nothing {
    const { router, settings } = this.app;
    const ownName = senderName(settings.names);
    const games = gamesOf(this.entries);
    if (games.length === 0) return nothing;
    const tally = standingsOf(games.flat(), ownName)
      .filter(({ races, best }) => races > 0 && (best.name || best.isMine))
      .sort((a, b) => b.wins - a.wins || a.races - b.races);
    const game = (entries: RaceEntry[]): TemplateResult => {
      const standings = standingsOf(entries, ownName);
      const [{ best }] = standings;
      return doorway({
        art: icon(TROPHY),
        name: tableName(best),
        about: inOneLine([
          `\u2068${runnerName(best)}\u2069 ${finishText(t, best)}`,
          t('{count, plural, one {# player} other {# players}}', { count: standings.length }),
        ]),
        open: () => router.go('scores', { table: best }),
      });
    };
    return html`<div class="doorways">${games.slice(0, MOST_GAMES).map(game)}</div>
      ${
        tally.length > 0
          ? html`<h3>${t('Tally')}</h3>
              <ol aria-label=${t('Tally')}>
                ${tally.map(
                  (standing, index) =>
                    html`<li class=${standing.best.isMine ? 'mine' : ''}>
                      <span class="rank">${index + 1}</span>
                      <div>
                        <p><bdi>${runnerName(standing.best)}</bdi><b>${t.number(standing.wins)}</b></p>
                        <small>${winsText(standing)}</small>
                      </div>
                    </li>`,
                )}
              </ol>`
          : nothing
      }`;
  }

  #pasteSheet(): TemplateResult {
    const add = submitted((field) => {
      this.isPasting = false;
      const links = findLinks(field('links'), 'replay');
      return this.#add(
        links.map((lines, index) => ({
          label: t('Link {number, number}', { number: index + 1 }),
          read: () => readPasted(lines, readReplayData),
        })),
      );
    });
    const about = t('Paste as many links as you like, or a whole chat.');
    const form = html`<form @submit=${add}>
      <textarea name="links" rows="5" required autofocus aria-label=${about} placeholder=${about}></textarea>
      <button class="primary">${t('Add to the tables')}</button>
    </form>`;
    return sheet(t('Paste links'), () => (this.isPasting = false), form);
  }

  async #openFiles(files: File[]): Promise<void> {
    if (files.length > 1)
      return this.#add(files.map((file) => ({ label: file.name, read: () => readReplayFile(file) })));
    const run = await readReplayFile(files[0]);
    if (this.isConnected) this.app.router.go('replay', run);
  }

  /** It goes on if the screen is left, so that none of a long paste is lost. */
  async #add(offers: readonly Offer[]): Promise<void> {
    this.report = await addResults(
      this.app,
      offers,
      (checked) => (this.progress = { checked, total: offers.length }),
    );
    this.progress = undefined;
    this.app.invalidate();
  }
}

customElements.define('friends-screen', FriendsScreen);
