// Small pieces that the board screens and the editor have in common.
import { html, nothing, type TemplateResult } from 'lit';
import { goalsOf } from '../../engine/journey/goals.ts';
import type { StageRules } from '../../engine/journey/stage-file.ts';
import { icon, WARNING } from '../../ui/icons.ts';
import { placeOf } from '../editor/describe.ts';
import { aimText } from '../../ui/stage-aim.ts';
import { goalItem, openGoal } from '../../ui/stage-goals.ts';
import { t } from '../language.ts';
import { closeSheet, submitted } from '../ui/sheet.ts';
import { problemText, type Problem } from './problems.ts';

const LONGEST_NAME = 60;

export function problemLine(problem: Problem): TemplateResult {
  return html`<p class="problem ${problem.severity}">
    ${icon(WARNING)}<span>${problemText(problem)}</span>
  </p>`;
}

/** A problem with its place: a tile in words, or a line that a button goes to. */
export function placedProblem(problem: Problem, showLine?: (line: number) => void): TemplateResult {
  const { severity, tile, line } = problem;
  return html`<p class="problem ${severity}">
    ${icon(WARNING)}<span>${problemText(problem)}${tile && html` <small>${placeOf(tile)}</small>`}</span>
    ${line && showLine ? html`<button @click=${() => showLine(line)}>${t('Show line {line}', { line })}</button>` : nothing}
  </p>`;
}

/** For a sheet, which it closes. A blank name is no change. */
export function nameForm(name: string, action: string, onName: (name: string) => unknown): TemplateResult {
  const submit = submitted((field, event) => {
    closeSheet(event);
    onName(field('name').trim() || name);
  });
  return html`<form @submit=${submit}>
    <input
      type="text"
      name="name"
      aria-label=${t('Name')}
      placeholder=${t('Name your board')}
      autocomplete="off"
      autofocus
      maxlength=${Math.max(LONGEST_NAME, name.length)}
      .value=${name}
      @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
    />
    <button class="primary">${action}</button>
  </form>`;
}

/** What earns each of its three stars. */
export const stageTerms = (stage: StageRules): TemplateResult =>
  html`${stage.hint ? html`<p><bdi>${stage.hint}</bdi></p>` : nothing}
    <ul class="goals">
      ${goalItem(t, t(aimText(stage.aim ?? 'pearls')), false)}
      ${goalsOf(stage).map((goal) => openGoal(t, goal))}
    </ul>`;
