// Practice's sheet of every option, and the link that chooses the same game.
import { html, type TemplateResult } from 'lit';
import { BOARD_NAMES } from '../../engine/board/names.ts';
import { GHOST_NAMES } from '../../engine/state.ts';
import { DAILY } from '../../storage/daily-results.ts';
import { icon, SHARE } from '../../ui/icons.ts';
import { t } from '../language.ts';
import { sheet } from '../ui/sheet.ts';
import { optionFields, queryOf, valuesIn, withValues, type Choices, type FormValues } from './option-form.ts';

export interface OptionsSheet {
  values: FormValues;
  boards: Choices;
  /** What became of Copy link. */
  report: string;
}

interface SheetActions {
  start: (values: FormValues) => void;
  addressOf: (values: FormValues) => Promise<string>;
  /** Runs something that may fail, and tells the player if it does. */
  attempt: (work: () => unknown) => void;
  report: (text: string) => void;
  close: () => void;
}

/** The first screen's links can name only a built-in board, so any other goes in Practice's own address. */
async function linkTo(values: FormValues, actions: SheetActions): Promise<string> {
  if (![...BOARD_NAMES, DAILY].includes(values.board ?? ''))
    return `#practice=${await actions.addressOf(values)}`;
  // Named even when they are the usual ones, or each pupil's own settings would choose them.
  const behaviors = values.behaviors?.trim() || GHOST_NAMES.join();
  return queryOf({ ...values, behaviors });
}

async function copyLink(link: string): Promise<string> {
  const url = location.origin + location.pathname + link;
  try {
    await navigator.clipboard.writeText(url);
    return `${t('Link copied.')} ${url}`;
  } catch {
    return `${t('Copy this link:')} ${url}`;
  }
}

export function optionsSheet(
  { values, boards, report }: OptionsSheet,
  actions: SheetActions,
): TemplateResult {
  const copy = ({ currentTarget }: Event): void => {
    const { form } = currentTarget as HTMLButtonElement;
    if (form?.reportValidity())
      actions.attempt(async () => actions.report(await copyLink(await linkTo(valuesIn(form), actions))));
  };
  return sheet(
    t('Options'),
    actions.close,
    html`<form @submit=${withValues(actions.start)} @input=${() => actions.report('')}>
      ${optionFields(values, boards)}
      <div class="foot">
        <small role="status">${report}</small>
        <div class="row">
          <button class="primary">${t('Start')}</button>
          <button type="button" @click=${copy}>${icon(SHARE)}${t('Copy link')}</button>
        </div>
      </div>
    </form>`,
  );
}
