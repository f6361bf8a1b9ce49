import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { MAX_PROGRAM_NAME_LENGTH, type ProgramSource } from '../../storage/programs.ts';
import { BACK, CODE, FOLDER, icon, iconButton, MORE, PLAY, QUESTION, TROPHY } from '../../ui/icons.ts';
import { t } from '../language.ts';
import { optionFormStyles, type FormValues } from '../study/option-form.ts';
import { inputOf } from '../ui/controls.ts';
import { Screen } from '../ui/screen.ts';
import { sheet, sheetStyles } from '../ui/sheet.ts';
import { CodeEditor } from './code-editor.ts';
import type { ProgramError } from './faults.ts';
import { KeyboardRoom } from './keyboard-room.ts';
import { guestsSheet } from './league/guests-sheet.ts';
import { leagueStyles } from './league/league-styles.ts';
import { nameOf } from './open-program.ts';
import { outputView } from './output-view.ts';
import { programList, programMenu, setupForm } from './program-sheets.ts';
import { reference } from './reference.ts';
import { boardsFor } from './setup.ts';
import { Shelf } from './shelf.ts';
import { Trials, type Trial } from './trials.ts';
import { workshopStyles } from './workshop-styles.ts';

type Side = Trial | 'reference';

/** Where the code and one other pane fit side by side. */
const WIDE = '(width >= 860px) and (height >= 480px)';

/** Writing, watching and comparing programs. Nothing here runs one but a press of a button. */
export class WorkshopScreen extends Screen {
  static override styles = [Screen.styles, sheetStyles, optionFormStyles, workshopStyles, leagueStyles];

  @state() private side: Side = 'reference';
  /** On a narrow screen, the code takes the side pane's place. */
  @state() private showsCode = true;
  @state() private sheet: 'programs' | 'menu' | 'setup' | 'guests' | undefined;
  readonly #wide = matchMedia(WIDE);
  #editor!: CodeEditor;
  #shelf!: Shelf;
  #trials!: Trials;

  readonly #attempt = (work: () => unknown): void => void this.attempt(work);

  constructor() {
    super();
    new KeyboardRoom(this, () => this.#editor.revealCursor());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { app } = this;
    this.#wide.addEventListener('change', () => this.requestUpdate(), { signal: this.signal });
    this.#editor = new CodeEditor(this.renderRoot as ShadowRoot, {
      onChange: (text) => this.#save({ text }),
      onRun: () => void this.#trials.run('watch'),
      onTooLong: () =>
        app.notices.show({
          text: t('That would be too long. A program can have at most 100,000 characters.'),
        }),
    });
    this.#shelf = new Shelf({
      app,
      isShown: () => this.isConnected,
      onOpen: ({ text }) => {
        this.side = 'reference';
        this.showsCode = true;
        this.#trials.reset();
        this.#editor.open(text);
      },
      attempt: this.#attempt,
    });
    this.#trials = new Trials({
      app,
      savedSource: async () => {
        await this.#shelf.current?.saved;
        this.#editor.clearError();
        return this.#shelf.source;
      },
      show: (side) => this.#show(side),
      source: () => this.#shelf.source,
      openSheet: (name) => this.#attempt(() => this.#openSheet(name)),
      showGames: () => this.#attempt(() => this.#showGames()),
      back: () => this.#back(),
      onChange: () => this.requestUpdate(),
      onFailure: (failure) => void this.#showFailure(failure),
    });
    this.#attempt(() => this.#shelf.openAddress());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#trials.reset();
    this.#editor.destroy();
  }

  protected override async load(): Promise<void> {
    await this.#trials.loadBoards();
    if (await this.#shelf.refresh()) this.#editor.open(this.#shelf.source.text);
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const isWide = this.#wide.matches;
    const side = isWide || !this.showsCode ? this.side : null;
    const tab = (label: string, path: string, isShown: boolean, onClick: () => void): TemplateResult =>
      html`<button aria-pressed=${isShown} ?disabled=${!this.#shelf.current} @click=${onClick}>
        ${icon(path)}${label}
      </button>`;
    const trial = (name: Trial) => (): void => void this.#trials.open(name, this.#shelf.source);
    return html`<div class="workshop ${isWide ? 'wide' : 'narrow'} shows-${side ?? 'code'}">
        ${this.#header(isWide)}
        <nav aria-label=${t('Workshop')}>
          ${isWide ? nothing : tab(t('Code'), CODE, !side, () => (this.showsCode = true))}
          ${tab(t('Watch'), PLAY, side === 'watch', trial('watch'))}
          ${tab(t('Compare'), TROPHY, side === 'compare', trial('compare'))}
          ${tab(t('Reference'), QUESTION, side === 'reference', () => this.#show('reference'))}
        </nav>
        <section class="code" aria-label=${t('Program')} ?hidden=${!isWide && !!side}>
          ${this.#sharedNote()}
          <div class="editor" ?inert=${!this.#shelf.current}>${this.#editor.element}</div>
        </section>
        <section class="side watch" aria-label=${t('Watch')} ?hidden=${side !== 'watch'}>
          ${this.#trials.pane}
        </section>
        <section class="side compare" aria-label=${t('Compare')} ?hidden=${side !== 'compare'}>
          ${this.#trials.compare.render(this.#shelf.source)}
        </section>
        <section
          class="side reference"
          aria-label=${t('Reference')}
          tabindex="0"
          ?hidden=${side !== 'reference'}
        >
          ${reference()}
        </section>
        ${outputView(this.#trials.failure, this.#trials.lines)}
      </div>
      ${this.#sheet()}`;
  }

  #header(isWide: boolean): TemplateResult {
    const program = this.#shelf.current;

    const isSaved = program?.stored && !this.app.store.isMemoryOnly('programs', program.stored.id);
    const onPrograms = (): void => this.#attempt(() => this.#openSheet('programs'));
    return html`<header>
      ${iconButton(t('Back'), BACK, () => this.#back())}
      <h1 class=${isWide ? '' : 'unseen'} tabindex="-1">${t('Workshop')}</h1>
      <input
        type="text"
        dir="auto"
        aria-label=${t('Name')}
        autocomplete="off"
        enterkeyhint="done"
        placeholder=${t('Unnamed program')}
        maxlength=${MAX_PROGRAM_NAME_LENGTH}
        .value=${live(this.#shelf.source.name)}
        @input=${(event: Event) => this.#save({ name: inputOf(event).value })}
      />
      <small class="saved"
        >${!program?.stored ? nothing : t(program.isSaving ? 'Saving…' : isSaved ? 'Saved' : 'Not saved')}</small
      >
      ${isWide ? html`<button class="programs" @click=${onPrograms}>${icon(FOLDER)}${t('Programs')}</button>` : iconButton(t('Programs'), FOLDER, onPrograms)}
      ${iconButton(t('More'), MORE, () => (this.sheet = 'menu'))}
    </header>`;
  }

  #sharedNote(): TemplateResult | typeof nothing {
    if (this.#shelf.current?.id !== null) return nothing;
    return html`<div class="shared">
      <p>
        ${t(this.#trials.hasRun ? 'This program came in a link.' : 'This program came in a link. It does not run until you press Watch or Compare.')}
      </p>
      <button @click=${() => this.#save({})}>${t('Keep')}</button>
    </div>`;
  }

  #sheet(): TemplateResult | typeof nothing {
    const [shelf, trials] = [this.#shelf, this.#trials];
    const close = (): void => (this.sheet = undefined);
    if (!this.sheet || !shelf.current) return nothing;
    if (this.sheet === 'programs')
      return sheet(t('Programs'), close, programList(shelf, this.#attempt, close));
    if (this.sheet === 'menu') return sheet(nameOf(shelf.source), close, programMenu(shelf, this.#attempt));
    if (this.sheet === 'guests') return sheet(t('Add programs'), close, this.#guests());
    const trial = this.side === 'compare' ? 'compare' : 'watch';
    const run = (values: FormValues): void =>
      this.#attempt(async () => {
        await shelf.setUp(values);
        await trials.run(trial);
      });
    const action = t(trial === 'watch' ? 'Watch' : 'Compare');
    return sheet(
      t('Set-up'),
      close,
      setupForm(shelf.setup, boardsFor(shelf.setup, trials.boards), action, run),
    );
  }

  #guests(): TemplateResult {
    const [trials, { all, current }] = [this.#trials, this.#shelf];
    const { guests } = trials.compare;
    return guestsSheet({
      guests: guests.list,
      own: all.filter(({ id }) => id !== current?.id),
      add: (offers) =>
        this.#attempt(async () => {
          this.sheet = undefined;
          await guests.add(this.app, offers);
          await trials.run('compare');
        }),
      keep: (kept) => {
        guests.keep(kept);
        guests.refusals = [];
        void trials.run('compare');
      },
    });
  }

  async #openSheet(name: 'programs' | 'setup' | 'guests'): Promise<void> {
    await this.load();
    this.sheet = name;
  }

  async #showGames(): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    this.find('.every-game')?.focus({ preventScroll: true });
    this.find('.every-game')?.scrollIntoView();
  }

  #save(change: Partial<ProgramSource>): void {
    this.#attempt(async () => {
      await this.#shelf.save(change);
      this.requestUpdate();
    });
    this.requestUpdate();
  }

  /** From a compared game to its table, which would take 100 games to make again. */
  #back(): void {
    if (this.side === 'watch' && !this.showsCode && this.#trials.pane.isReplay) this.#show('compare');
    else this.app.router.back();
  }

  #show(side: Side): void {
    this.side = side;
    this.showsCode = false;
  }

  async #showFailure({ line, message, span }: ProgramError): Promise<void> {
    this.showsCode = true;
    this.requestUpdate();
    await this.updateComplete;
    if (line !== null && this.isConnected) this.#editor.showError(line, message, span);
  }
}

customElements.define('workshop-screen', WorkshopScreen);
