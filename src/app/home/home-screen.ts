import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { DEFAULT_LOOK } from '../../render/look.ts';
import type { ActivityId } from '../../storage/activities.ts';
import { listSaves, type Save } from '../../storage/saves.ts';
import { BOOK, DOWNLOAD, icon, SLIDERS, STAR, TROPHY } from '../../ui/icons.ts';
import { clickOnTap } from '../../ui/tap.ts';
import { ACTIVITIES, nextActivity } from '../activities/all.ts';
import type { portrait } from '../feats/portrait.ts';
import { t, type Text } from '../language.ts';
import type { ScreenName } from '../router.ts';
import { describeSave } from '../ui/descriptions.ts';
import { Screen } from '../ui/screen.ts';
import { homeStyles } from './home-styles.ts';

const TILES: readonly ActivityId[] = ['classic', 'journey', 'frenzy', 'daily', 'friends'];

const LINKS: readonly [ScreenName, Text, string][] = [
  ['learn', 'Learn', BOOK],
  ['scores', 'High scores', TROPHY],
  ['settings', 'Settings', SLIDERS],
];

const logo = (axolotl: unknown): TemplateResult =>
  html`<h1 tabindex="-1">
    <span class="chase"><img src="icons/chase.svg" alt="" />${axolotl}</span>
    <svg viewBox="-5 -1 220 60" role="img" aria-label=${t('Frillwater')}>
      <path
        class="frill"
        d="M5 40V14q0-10 10-10M0 20h13M23 40V19m0 10q1-10 10-10M43 20v20M55 4v31q0 5 4 5M69 4v31q0 5 4 5"
      />
      <path
        d="M81 19q2 21 7 21t7-17q2 17 7 17t7-21M139 19v21m0-10.4a10.5 10.5 0 1 0 0 .1M153 9v24q0 7 7 7M148 20h12M169 29.5h20a10 10.5 0 1 0-3 7.5M199 40V19m0 10q1-10 11-10"
      />
      <path class="pearl" d="M43 8v.1" />
      <path class="ripple" d="M3 53q8.5-6 17 0t17 0 17 0 17 0 17 0 17 0 17 0 17 0 17 0 17 0 17 0 17 0" />
    </svg>
  </h1>`;

/** What the buttons last said. A return shows it until storage answers, or they would grow under a thumb. */
const lastShown: { notes: Partial<Record<ActivityId, string>>; next: string } = { notes: {}, next: '' };

export class HomeScreen extends Screen {
  static override styles = [Screen.styles, homeStyles];

  @state() private saves: readonly Save[] = [];
  /** The line on each activity's tile, once storage has been read. */
  @state() private notes = lastShown.notes;
  /** What Play starts. */
  @state() private next = lastShown.next;
  /** Draws the axolotl in what it wears. The art is not part of the first screen, so it is fetched only for that. */
  @state() private portrait: typeof portrait | undefined;

  protected override async load(): Promise<void> {
    const { app } = this;
    const [saves, next, ...notes] = await Promise.all([
      listSaves(app.store),
      nextActivity(app),
      ...TILES.map(async (id) => [id, await ACTIVITIES[id].tile.note(app)] as const),
    ]);
    this.saves = saves;
    this.notes = lastShown.notes = Object.fromEntries(notes);
    this.next = lastShown.next = await ACTIVITIES[next].describeNext(app);
    await app.ready;
    const isDressed = (['colour', 'hat', 'wake'] as const).some(
      (part) => app.look[part] !== DEFAULT_LOOK[part],
    );
    if (isDressed) this.portrait = (await import('../feats/portrait.ts')).portrait;
  }

  #axolotl(): TemplateResult {
    return this.portrait?.(this.app.look, 512) ?? html`<img src="icons/swimmer.svg" alt="" />`;
  }

  protected override render(): TemplateResult {
    const { router, install, isNewlyCached } = this.app;
    return html`<div class="home">
      ${logo(this.#axolotl())}
      <p class="offline muted" role="status">${isNewlyCached ? t('Ready to play offline.') : nothing}</p>
      <div class="start" ${clickOnTap()}>${this.#continue()} ${this.#play()}</div>
      <div class="activities" ${clickOnTap()}>${TILES.map((id) => this.#tile(id))}</div>
      <nav aria-label=${t('More')} ${clickOnTap()}>
        ${LINKS.map(([name, label, path]) => html`<button @click=${() => router.go(name)}>${icon(path)}${t(label)}</button>`)}
      </nav>
      <button class="feats" @click=${() => router.go('feats')}>${icon(STAR)}${t('Feats')}</button>
      ${install ? html`<button class="install" @click=${install}>${icon(DOWNLOAD)}${t('Install')}</button>` : nothing}
    </div>`;
  }

  #tile(id: ActivityId): TemplateResult {
    const { tile } = ACTIVITIES[id];
    const open = (): void => {
      ACTIVITIES[id].onOpen?.(this.app);
      this.app.router.go(id);
    };
    return html`<button class=${id} aria-describedby=${id} @click=${open}>
      ${icon(tile.icon)}<span
        >${t(tile.label)} <small id=${id} aria-hidden="true">${this.notes[id]}</small></span
      >
    </button>`;
  }

  /** Whoever has just followed a link came for its game, whatever is saved. Nor is a stage that has been cleared what comes next. */
  get #isPlayFirst(): boolean {
    return (
      this.saves.length === 0 ||
      this.saves[0].isSurpassed ||
      (this.app.linkedActivity !== undefined && this.app.isNewVisit)
    );
  }

  /** One button with or without a save, since finding one must not take the focus or a tap from it. */
  #play(): TemplateResult {
    const save = this.saves.length > 0;
    const { next } = this;
    return html`<button
      class=${this.#isPlayFirst ? 'primary' : ''}
      aria-describedby="next"
      @click=${() => this.app.router.go('play', { game: 'next' })}
    >
      ${t('Play')}
      <small id="next" aria-hidden="true"
        >${save && next ? t('Start another game: {game}', { game: next }) : next}</small
      >
    </button>`;
  }

  #continue(): TemplateResult | typeof nothing {
    const { router } = this.app;
    const { length } = this.saves;
    if (length === 0) return nothing;
    const [latest] = this.saves;
    return html`<div class="saved">
      <button
        class=${this.#isPlayFirst ? '' : 'primary'}
        aria-describedby="saved"
        @click=${() => router.go('play', { save: latest })}
      >
        ${t('Continue')} <small id="saved" aria-hidden="true">${describeSave(latest)}</small>
      </button>
      ${
        length > 1
          ? html`<button
              aria-label=${t('{count, plural, one {# more saved game} other {# more saved games}}', { count: length - 1 })}
              @click=${() => router.go('saves')}
            >
              +${length - 1} <small>${t('more')}</small>
            </button>`
          : nothing
      }
    </div>`;
  }
}

customElements.define('home-screen', HomeScreen);
