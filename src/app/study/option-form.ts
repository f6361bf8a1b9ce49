// A form for a game's options. Its values are text, just as in a link.
import { css, html, nothing, type TemplateResult } from 'lit';
import { BUILT_IN_BOARDS, ENDLESS } from '../../engine/board/names.ts';
import { checkField, fromText, type Fields, type NumberField } from '../../engine/fields.ts';
import { BEHAVIOR_NAMES } from '../../engine/ghosts/behavior-names.ts';
import { dashedName, MAX_BEHAVIORS, OPTIONS, type GameOptions } from '../../engine/options.ts';
import { OBJECTIVE_IDS, RULES_IDS } from '../../engine/revisions.ts';
import { TWIST_NAMES } from '../../language/twist-names.ts';
import { styleOf } from '../../objectives.ts';
import { listBoards } from '../../storage/boards.ts';
import { isKept } from '../../storage/creations.ts';
import { DAILY } from '../../storage/daily-results.ts';
import type { Store } from '../../storage/store.ts';
import { t, type Text } from '../language.ts';
import { loadBoard } from '../load-board.ts';
import { RULE_SET_CARDS } from '../rule-sets.ts';
import { boardTitle, PLAYER_COUNTS } from '../ui/descriptions.ts';
import { closeSheet } from '../ui/sheet.ts';

/** The names of a field's values, as they are shown. */
export type Choices = Record<string, string>;

interface FormField {
  label: Text;
  choices?: Record<string, Text>;
  /** What a blank one means. */
  blank?: Text;
}

export type FormName = Exclude<keyof GameOptions, 'stage' | 'assist'>;

const FORM_FIELDS: Record<FormName, FormField> = {
  rules: { label: 'Mode', choices: Object.fromEntries(RULES_IDS.map((id) => [id, RULE_SET_CARDS[id].name])) },
  board: { label: 'Board' },
  ghosts: { label: 'Chasers', blank: 'The board’s' },
  collisions: { label: 'Collisions', choices: { normal: 'Normal', harmless: 'Harmless', off: 'Off' } },
  behaviors: { label: 'Behaviours', blank: 'The usual four' },
  seed: { label: 'Seed', blank: 'Any seed' },
  players: { label: 'Players', choices: Object.fromEntries(PLAYER_COUNTS.map((text, at) => [at + 1, text])) },
  lives: { label: 'Lives' },
  level: { label: 'Starting level' },
  objective: {
    label: 'Objective',
    choices: Object.fromEntries(
      OBJECTIVE_IDS.map((objective) => [objective, styleOf({ objective }).name ?? 'Clear levels']),
    ),
  },
  timeLimit: { label: 'Time limit in seconds', blank: 'No limit' },
  twist: { label: 'Frenzy’s twist', choices: { '': 'No twist', ...TWIST_NAMES } },
};

/** `board` is one of the app's board ids. */
export type FormValues = Partial<Record<FormName, string>>;

export const FORM_NAMES = Object.keys(FORM_FIELDS) as FormName[];

const BEHAVIOR_HINT = 'snap (blinky), dart (pinky), whirl (inky), mope (clyde), hunter, random';

export const optionFormStyles = css`
  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px 10px;
    align-items: end;
  }
  .fields label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    font-size: 0.85rem;
    font-weight: 700;
  }
  .fields .behaviors {
    grid-column: 1 / -1;
  }
  .fields input,
  .fields select {
    height: 44px;
    padding: 8px;
    border: 1px solid var(--muted);
    border-radius: 12px;
    background: var(--ground);
    color: inherit;
    font-family: inherit;
    font-weight: 500;
  }
  /* The buttons stay in reach while the fields scroll. */
  .foot {
    position: sticky;
    bottom: 0;
    display: grid;
    margin-bottom: -12px;
    padding: 6px 0 12px;
    background: var(--surface);
  }
  .foot small:not(:empty) {
    max-height: 9em;
    margin-bottom: 6px;
    overflow-y: auto;
    overflow-wrap: anywhere;
    user-select: text;
  }
  .fields small {
    font-weight: 500;
  }
`;

/** Every board that can be chosen. */
export async function boardChoices(store: Store): Promise<Choices> {
  const { boards } = await listBoards(store);
  const ours = [...BUILT_IN_BOARDS, { id: ENDLESS, name: 'Endless' }, { id: DAILY, name: 'Daily' }];
  return Object.fromEntries(
    [...ours, ...boards.filter(isKept)].map(({ id, name }) => [
      id,
      boardTitle({ boardId: id, boardName: name }),
    ]),
  );
}

function checkBehaviors({ target }: Event): void {
  const input = target as HTMLInputElement;
  const names = [fromText(OPTIONS.behaviors, input.value) ?? []].flat() as string[];
  const unknown = names.find((name) => !BEHAVIOR_NAMES.includes(name));
  const tooMany =
    names.length > MAX_BEHAVIORS
      ? t('There can be at most {most, number} behaviours.', { most: MAX_BEHAVIORS })
      : '';
  input.setCustomValidity(
    unknown === undefined
      ? tooMany
      : t('There is no behaviour called “{name}”.', { name: unknown.slice(0, 40) }),
  );
}

const select = (name: FormName, choices: Choices, value: string): TemplateResult =>
  html`<select name=${name}>
    ${Object.entries(choices).map(([id, text]) => html`<option value=${id} ?selected=${id === value}>${text}</option>`)}
  </select>`;

function control(name: FormName, { choices, blank }: FormField, value: string): TemplateResult {
  if (choices)
    return select(
      name,
      Object.fromEntries(Object.entries(choices).map(([id, text]) => [id, t(text)])),
      value,
    );
  const placeholder = blank ? t(blank) : nothing;
  if (name === 'behaviors') {
    return html`<input
      name=${name}
      value=${value}
      placeholder=${placeholder}
      autocapitalize="off"
      autocomplete="off"
      spellcheck="false"
      @input=${checkBehaviors}
    />`;
  }
  const { min, max } = OPTIONS[name] as NumberField;
  return html`<input
    name=${name}
    type="number"
    inputmode="numeric"
    min=${min}
    max=${max}
    value=${value}
    placeholder=${placeholder}
    ?required=${!blank}
  />`;
}

/** A field for each of `values`. `changes` gives what differs in this form. */
export function optionFields(
  values: FormValues,
  boards: Choices,
  changes: Partial<Record<FormName, Partial<FormField>>> = {},
): TemplateResult {
  const hint = html`<small
    >${t('They are dealt to the chasers in turn. Choose from:')}
    <span lang="en">${BEHAVIOR_HINT}</span></small
  >`;
  return html`<div class="fields">
    ${FORM_NAMES.filter((name) => name in values).map((name) => {
      const field = { ...FORM_FIELDS[name], ...changes[name] };
      const value = values[name] ?? '';
      return html`<label class=${name}
        >${t(field.label)} ${name === 'board' ? select(name, boards, value) : control(name, field, value)}
        ${name === 'behaviors' ? hint : nothing}</label
      >`;
    })}
  </div>`;
}

/** A submit handler for a form in a sheet, which it closes. */
export const withValues =
  (run: (values: FormValues) => void) =>
  (event: SubmitEvent): void => {
    event.preventDefault();
    closeSheet(event);
    run(valuesIn(event.target as HTMLFormElement));
  };

export const valuesIn = (form: HTMLFormElement): FormValues => Object.fromEntries(new FormData(form));

/** As the form's text, but for the board. */
export function valuesOf(options: GameOptions, names: readonly FormName[]): FormValues {
  const textOf = (name: FormName): string =>
    [options[name] ?? (name === 'seed' ? [] : (OPTIONS[name].default ?? []))]
      .flat()
      .map((part) => (typeof part === 'object' ? part.name : part))
      .join(', ');
  return Object.fromEntries(names.filter((name) => name !== 'board').map((name) => [name, textOf(name)]));
}

/** A blank value gives undefined. Rejects with a message for the player. */
export async function optionsFrom(store: Store, { board, ...values }: FormValues): Promise<GameOptions> {
  const fields: Fields = OPTIONS;
  const entries = Object.entries(values).map(([name, text]) => {
    const value = fromText(fields[name], text);
    return [name, value === undefined ? value : checkField(name, fields[name], value)];
  });
  const options = Object.fromEntries(entries) as GameOptions;
  if (board === undefined) return options;
  return { ...options, board: board === ENDLESS ? board : (await loadBoard(store, board)).board };
}

/** The query of a link that chooses this game. */
export function queryOf(values: FormValues): string {
  const pairs = Object.entries(values).flatMap(([name, text]) => {
    const words = text.toLowerCase().match(/[^\s,]+/g);
    return words ? `${dashedName(name)}=${words.map(encodeURIComponent).join()}` : [];
  });
  return `?${pairs.join('&')}`;
}
