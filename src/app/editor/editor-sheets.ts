// The editor's menu, and the sheets that it leads to.
import { html, nothing, type TemplateResult } from 'lit';
import { MAX_SIDE, type Size } from '../../engine/board/board.ts';
import { generateBoard } from '../../engine/board/generate.ts';
import type { Point } from '../../engine/geometry.ts';
import { PONDS } from '../../engine/journey/catalog.ts';
import {
  BIN,
  CLOSE,
  DOWNLOAD,
  EYE,
  icon,
  LABEL,
  MINUS,
  PLUS,
  QUESTION,
  SHARE,
  STAR,
  TICK,
  WARNING,
} from '../../ui/icons.ts';
import type { AppState } from '../app-state.ts';
import { blankBoard, exportBoard, shareBoard, UNNAMED } from '../boards/board-actions.ts';
import { nameForm, problemLine } from '../boards/parts.ts';
import { t, type Text } from '../language.ts';
import { closeSheet, menuItem, submitted } from '../ui/sheet.ts';
import { toEditable, type EditableBoard } from './editable-board.ts';
import type { OpenBoard } from './open-board.ts';
import { resized, withoutDots } from './reshape.ts';
import { firstStage, stageForm } from './stage-form.ts';

const RESIZE = 'M14 4h6v6M10 20H4v-6M20 4l-6 6M4 20l6-6';
const MAZE = 'M10 4H4v16h6m4 0h6V4h-6v5H9v6h6';
const COPY = 'M9 9h11v11H9zM5 15H4V4h11v1';
const SQUARE = 'M4 4h16v16H4z';

export const KEYS_HELP: Text =
  'Arrow keys move the cursor. Space uses the tool, Shift with an arrow draws, and Delete erases. Digits choose the basic tools. C is the current, Z the sleeper, B the burrow, G and O the gates, S the switch, D the drifter, L slow and U no up. M mirrors, + and − zoom, and Ctrl+Z undoes.';

export type SheetName =
  'menu' | 'name' | 'save' | 'copy' | 'size' | 'scenery' | 'stage' | 'problems' | 'help';

/** What the sheets may ask of the screen. */
export interface SheetHost {
  app: AppState;
  opened: OpenBoard;
  open: (name: SheetName) => void;
  commit: (editable: EditableBoard) => void;
  rename: (name: string) => void;
  /** Saves it as a new board of that name. */
  save: (name: string) => void;
  startOver: (editable: EditableBoard) => void;
  discard: () => void;
  play: () => void;
  pointAt: (tile: Point) => void;
  attempt: (work: () => unknown) => unknown;
}

/** Of the board's own size where a maze fits in it, and otherwise of the usual size. */
function generatedBoard({ width, height }: Size): EditableBoard {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return toEditable(generateBoard(width >= 19 && height >= 21 ? { seed, width, height } : { seed }));
}

function menu({ app, opened, open, commit, attempt, startOver, discard }: SheetHost): TemplateResult {
  const { editable } = opened.edits;
  const replace = (other: EditableBoard): void => startOver({ ...other, name: '' });
  const openStage = (): void => {
    if (!editable.stage) commit({ ...editable, stage: firstStage(opened.board) });
    open('stage');
  };
  return html`<div class="menu">
    ${menuItem(t('Share link'), SHARE, () => attempt(() => shareBoard(app, opened.board)))}
    ${menuItem(t('Export file'), DOWNLOAD, () => exportBoard(app, opened.board))}
    ${menuItem(t('Rename'), LABEL, () => open('name'))} ${menuItem(t('Resize'), RESIZE, () => open('size'))}
    ${menuItem(t('Scenery'), EYE, () => open('scenery'))}
    ${menuItem(t(editable.stage ? 'Stage' : 'Make it a stage'), STAR, openStage)}
    ${menuItem(t('Generate a maze'), MAZE, () => replace(generatedBoard(editable)))}
    ${menuItem(t('Start blank'), SQUARE, () => replace(resized(toEditable(blankBoard()), editable)))}
    ${menuItem(t('Clear pearls'), BIN, () => commit(withoutDots(editable)))}
    ${opened.boardId && menuItem(t('Save as a copy'), COPY, () => open('copy'))}
    ${opened.isChanged ? menuItem(opened.boardId ? t('Discard changes') : t('Discard'), CLOSE, discard) : nothing}
    ${menuItem(t('Tips'), QUESTION, () => open('help'))}
  </div>`;
}

const SIDES: Record<keyof Size, [label: Text, less: Text, more: Text]> = {
  width: ['Width', 'Less width', 'More width'],
  height: ['Height', 'Less height', 'More height'],
};

function sideField(side: keyof Size, value: number): TemplateResult {
  const [label, less, more] = SIDES[side];
  const step = (by: number, name: Text, path: string): TemplateResult => {
    const press = ({ target }: Event): void =>
      (target as Element).closest('.row')?.querySelector('input')?.stepUp(by);
    return html`<button type="button" class="icon" aria-label=${t(name)} @click=${press}>
      ${icon(path)}
    </button>`;
  };
  return html`<div class="row">
    <label for=${side}>${t(label)}</label>
    <div class="stepper">
      ${step(-1, less, MINUS)}
      <input
        id=${side}
        name=${side}
        type="number"
        inputmode="numeric"
        min="1"
        max=${MAX_SIDE}
        value=${value}
        required
      />
      ${step(1, more, PLUS)}
    </div>
  </div>`;
}

function sizeForm({ opened, commit }: SheetHost): TemplateResult {
  const { editable } = opened.edits;
  const submit = submitted((field, event) => {
    closeSheet(event);
    commit(resized(editable, { width: Number(field('width')), height: Number(field('height')) }));
  });
  return html`<form @submit=${submit}>
    ${sideField('width', editable.width)} ${sideField('height', editable.height)}
    <small>${t('Up to {most} tiles a side. The right and bottom edges move.', { most: MAX_SIDE })}</small>
    <button class="primary">${t('Resize')}</button>
  </form>`;
}

function sceneryList({ opened, commit }: SheetHost): TemplateResult {
  const { editable } = opened.edits;
  return html`<div class="menu">
    ${PONDS.map(({ name }, scenery) =>
      menuItem(t.known(name), scenery === editable.scenery ? TICK : '', () =>
        commit({ ...editable, scenery }),
      ),
    )}
  </div>`;
}

function stageSheet({ app, opened: { board, edits }, commit, play }: SheetHost): unknown {
  const change = (stage: EditableBoard['stage']): void => commit({ ...edits.editable, stage });
  return board.stage ? stageForm({ app, board, change, play }, board.stage) : nothing;
}

function problemList({ opened, pointAt }: SheetHost): unknown {
  const { problems } = opened.edits.review;
  if (!problems.length) return html`<p>${t('None. The board is ready to play.')}</p>`;
  return problems.map((problem) => {
    const { tile } = problem;
    return html`${problemLine(problem)}
    ${tile && html`<div class="menu">${menuItem(t('Show column {column}, row {row}', { column: tile.x + 1, row: tile.y + 1 }), WARNING, () => pointAt(tile))}</div>`}`;
  });
}

const tips = (): TemplateResult =>
  html`<p>${t('Drag to draw. Tap a thing with its own tool to take it away.')}</p>
    <p>
      ${t('Pinch to zoom, and drag with two fingers to look around. With a mouse, scroll or drag with the right button, and hold Ctrl to zoom.')}
    </p>
    <p>
      ${t('A gap in the rim is a tunnel to the far side. Whatever lies behind a door is the chasers’ pen.')}
    </p>
    <p>
      ${t('Under Extras, a current carries everyone one way, a sleeper wakes and follows whoever passes, and a burrow leads to its other end. A switch opens every shut gate, and shuts every open one.')}
    </p>
    <p class="muted">${t(KEYS_HELP)}</p>`;

export function editorSheet(name: SheetName, host: SheetHost): [title: string, content: unknown] {
  const title = host.opened.name;
  switch (name) {
    case 'menu':
      return [title || t(UNNAMED), menu(host)];
    case 'name':
      return [t('Rename'), nameForm(title, t('Rename'), host.rename)];
    case 'save':
      return [t('Name your board'), nameForm(t(UNNAMED), t('Save'), host.save)];
    case 'copy':
      return [t('Save as a copy'), nameForm(t('{name} copy', { name: title }), t('Save'), host.save)];
    case 'size':
      return [t('Resize'), sizeForm(host)];
    case 'scenery':
      return [t('Scenery'), sceneryList(host)];
    case 'stage':
      return [t('Stage'), stageSheet(host)];
    case 'problems':
      return [t('Problems'), problemList(host)];
    case 'help':
      return [t('Tips'), tips()];
  }
}
