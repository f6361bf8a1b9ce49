import { html, LitElement, nothing, type TemplateResult } from 'lit';
import type { PacmanEventMap } from '../element/events.ts';
import { tokens } from '../ui/tokens.ts';
import { control, fillControl } from './control.ts';
import { GROUPS, type FormField, type Group } from './fields.ts';
import { keepChoices, keptChoices } from './kept-choices.ts';
import { pictureProblems, type PictureProblem } from './picture-problems.ts';
import { problemWith } from './problem.ts';
import { attributesOf, checkOf, endingOf, isLazy, propertiesOf, snippetOf } from './snippet.ts';
import { styles } from './styles.ts';

const COPIED = 'Copied.';

/** Controls for every attribute and colour, a preview that runs the real script-tag file, and the snippet. */
class EmbedPage extends LitElement {
  static override styles = [tokens, styles];

  readonly #choices = new Map<FormField, string>();
  #copyOutcome = '';
  /** What the element will say against the choices, or ''. */
  #problem = Promise.resolve('');
  #pictureProblems: PictureProblem[] = [];
  #hidesStartPanel = false;
  /** What the preview shows at the end of a game. */
  #message = '';

  /** Copy lies above the snippet, which may grow when the press on Copy takes the focus from a field. */
  protected override render(): TemplateResult {
    return html`<main>
      <header>
        <a href="./">‹ Frillwater</a>
        <h1>Put Frillwater on your page</h1>
        <p class="muted">Set it up as you like, try it here, then paste the snippet into your HTML.</p>
      </header>
      <section class="preview" aria-label="Preview">
        <pacman-game
          @pacman-start=${() => this.#showMessage(null)}
          @pacman-game-over=${({ detail }: PacmanEventMap['pacman-game-over']) => this.#showMessage(detail.score)}
          @pacman-error=${({ detail }: PacmanEventMap['pacman-error']) => this.#report(detail.message)}
          >${this.#hidesStartPanel ? this.#lowPlayButton() : nothing}<output slot="result"
            >${this.#message}</output
          ></pacman-game
        >
      </section>
      <section class="snippet" aria-labelledby="snippet">
        <h2 id="snippet">Your snippet</h2>
        <div class="actions">
          <button class="primary" @click=${() => this.#copy()}>Copy</button>
          ${this.#downloads()}
          <p role="status" class=${this.#copyOutcome === COPIED ? '' : 'warning'}>${this.#copyOutcome}</p>
        </div>
        <pre><code>${snippetOf(this.#choices)}</code></pre>
        <p class="muted" ?hidden=${!isLazy(this.#choices)}>
          To host it yourself, put both files in one folder: the snippet names the first, which fetches the
          second.
        </p>
        <p class="muted" ?hidden=${!attributesOf(this.#choices).has('src')}>
          Unless the board is on your own site, its server must allow other sites to read it (CORS).
        </p>
        <div ?hidden=${!endingOf(this.#choices).scores}>
          <p class="muted">
            Your server answers the first address with a seed of its own, as a JSON number, and accepts each
            seed once. It checks each game like this, with <a href="engine.js" download>engine.js</a>.
            Whatever text it answers with status 200 is shown. The preview sends nothing.
          </p>
          <pre class="server"><code>${checkOf(this.#choices)}</code></pre>
        </div>
      </section>
      <form autocomplete="off" @reset=${() => this.#change(() => this.#choices.clear(), true)}>
        ${GROUPS.map((group) => this.#group(group))}
        <button type="reset">Reset everything</button>
      </form>
    </main>`;
  }

  protected override firstUpdated(): void {
    const form = this.renderRoot.querySelector('form');
    const kept = keptChoices();
    if (!form || kept.length === 0) return;
    for (const [field, value] of kept) fillControl(form, field, value);
    this.#change(() => kept.map(([field, value]) => this.#choices.set(field, value)), false);
  }

  #downloads(): TemplateResult[] {
    const link = (file: string, label: string): TemplateResult =>
      html`<a class="button" href=${file} download>${label}</a>`;
    return isLazy(this.#choices)
      ? ['pacman-game-lazy.js', 'pacman-game.js'].map((file) => link(file, `Download ${file}`))
      : [link('pacman-game.js', 'Download')];
  }

  #showMessage(score: number | null): void {
    const { message = '', above } = endingOf(this.#choices);
    this.#message = score !== null && score > (Number(above) || 0) ? message : '';
    this.requestUpdate();
  }

  /** The element falls back without a word from a wording that it cannot use. */
  #report(fault: string): void {
    if (fault.startsWith('The wording')) this.#copyOutcome = fault;
    this.requestUpdate();
  }

  #hideStartPanel(isHidden: boolean): void {
    this.#hidesStartPanel = isHidden;
    this.requestUpdate();
  }

  /** In place of the start panel, which would hide what is being chosen. */
  #lowPlayButton(): TemplateResult {
    const start = (): void => this.renderRoot.querySelector('pacman-game')?.start();
    return html`<button slot="start" class="primary" @click=${start}>Play</button>`;
  }

  #group({ title, fields, isForNextGame = false, isForPanel = false }: Group): TemplateResult {
    const choose = (field: FormField, value: string): void => {
      if (value === (this.#choices.get(field) ?? field.initial)) return;
      this.#change(
        () => (value === field.initial ? this.#choices.delete(field) : this.#choices.set(field, value)),
        isForNextGame,
      );
    };
    return html`<fieldset @focusin=${() => this.#hideStartPanel(!isForPanel)}>
      <legend>${title}</legend>
      ${fields.map((field) => [control(field, (value) => choose(field, value)), this.#warning(field)])}
    </fieldset>`;
  }

  /** On a phone, Copy and its own warning are far from the field. */
  #warning({ name }: FormField): TemplateResult | typeof nothing {
    const problem = this.#pictureProblems.find(({ field }) => field === name);
    return problem ? html`<p class="warning text">${problem.message}</p>` : nothing;
  }

  #check(): void {
    const checks = Promise.all([
      problemWith(attributesOf(this.#choices)),
      pictureProblems(propertiesOf(this.#choices).skin),
    ]);
    const problem: Promise<string> = checks.then(([fault, pictures]) => {
      const warning = pictures.at(0)?.message;
      if (problem === this.#problem) {
        this.#pictureProblems = pictures;
        if (warning) this.#copyOutcome = warning;
        this.requestUpdate();
      }
      return fault || (warning ?? '');
    });
    this.#problem = problem;
  }

  /** The preview gets the snippet's own attributes, and only those that have changed. */
  #change(edit: () => unknown, endsGame: boolean): void {
    const game = this.renderRoot.querySelector('pacman-game');
    const before = attributesOf(this.#choices);
    edit();
    keepChoices(this.#choices);
    const after = attributesOf(this.#choices);
    for (const name of before.keys()) if (!after.has(name)) game?.removeAttribute(name);
    for (const [name, value] of after) {
      if (!game || value === before.get(name)) continue;
      // A strict Content Security Policy blocks the attribute, but not the property.
      if (name === 'style') game.style.cssText = value;
      else game.setAttribute(name, value);
    }
    const { skin = after.get('skin'), strings } = propertiesOf(this.#choices);
    if (game) Object.assign(game, { skin, strings });
    if (endsGame && game?.matches(':defined')) {
      game.stop();
      // The best so far was of another game.
      game.best = 0;
    }
    this.#check();
    this.#copyOutcome = '';
    this.requestUpdate();
  }

  async #copy(): Promise<void> {
    const snippet = snippetOf(this.#choices);
    // What was missing may have been put there since.
    if (await this.#problem) this.#check();
    const problem = await this.#problem;
    // The choices have changed during the check.
    if (snippet !== snippetOf(this.#choices)) return;
    try {
      if (!problem) await navigator.clipboard.writeText(snippet);
      this.#copyOutcome = problem ? `Not copied: ${problem}` : COPIED;
    } catch {
      this.#copyOutcome = 'This browser would not copy it. Select the text and copy it yourself.';
    }
    this.requestUpdate();
  }
}

customElements.define('embed-page', EmbedPage);
