// The Workshop's sheets: the list of programs, what can be done with the open one, and the game that it is tried in.
import { html, nothing, type TemplateResult } from 'lit';
import { DAYS_KEPT, isKept } from '../../storage/creations.ts';
import { BIN, DOWNLOAD, PLUS, SHARE } from '../../ui/icons.ts';
import { t } from '../language.ts';
import { optionFields, withValues, type Choices, type FormValues } from '../study/option-form.ts';
import { formatWhen } from '../ui/descriptions.ts';
import { openFileButton } from '../ui/files.ts';
import { closeSheet, menuItem } from '../ui/sheet.ts';
import { nameOf } from './open-program.ts';
import type { Shelf } from './shelf.ts';
import { STARTERS } from './starters.ts';

/** Runs something that may fail, and tells the player if it does. */
type Attempt = (work: () => unknown) => void;

function entry(name: string, detail: string, run: () => void, isCurrent = false): TemplateResult {
  const choose = (event: Event): void => {
    closeSheet(event);
    run();
  };
  return html`<button class="entry" aria-current=${isCurrent || nothing} @click=${choose}>
    <bdi>${name}</bdi> <small>${detail}</small>
  </button>`;
}

export function programList(shelf: Shelf, attempt: Attempt, close: () => void): TemplateResult {
  const opener = (id: string, name: string, detail: string): TemplateResult =>
    entry(name, detail, () => attempt(() => shelf.open(id)), id === shelf.current?.id);
  const openFile = (file: File): void => {
    close();
    attempt(() => shelf.openFile(file));
  };
  const kept = shelf.all.filter(isKept);
  const deleted = shelf.all.filter((program) => !isKept(program));
  return html`${kept.length > 0 ? html`<h3>${t('Your programs')}</h3>` : nothing}
    ${kept.map((each) => opener(each.id, nameOf(each), formatWhen(each.updatedAt)))}
    <h3>${t('Start a new one')}</h3>
    ${Object.entries(STARTERS).map(([id, { name, blurb }]) => opener(id, t(name), t(blurb)))}
    ${openFileButton(t('Open a file'), openFile)}
    ${deleted.length > 0 ? html`<h3>${t('Deleted, and kept for {days, number} days', { days: DAYS_KEPT })}</h3>` : nothing}
    ${deleted.map((each) => entry(nameOf(each), t('Restore'), () => attempt(() => shelf.restore(each.id))))}`;
}

export const programMenu = (shelf: Shelf, attempt: Attempt): TemplateResult =>
  html`<div class="menu">
    ${menuItem(t('Share link'), SHARE, () => attempt(() => shelf.share()))}
    ${menuItem(t('Save as file'), DOWNLOAD, () => shelf.saveFile())}
    ${menuItem(t('Make a copy'), PLUS, () => attempt(() => shelf.duplicate()))}
    ${shelf.current?.stored && menuItem(t('Delete'), BIN, () => attempt(() => shelf.remove()))}
  </div>`;

export function setupForm(
  values: FormValues,
  boards: Choices,
  action: string,
  run: (values: FormValues) => void,
): TemplateResult {
  return html`<form @submit=${withValues(run)}>
    ${optionFields(values, boards, {
      behaviors: { label: 'Behaviours that a bot meets' },
      seed: { blank: undefined },
      timeLimit: { label: 'Seconds a game in Compare', blank: undefined },
    })}
    <div class="foot"><button class="primary">${action}</button></div>
  </form>`;
}
