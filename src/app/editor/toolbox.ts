import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { readBoardText } from '../../engine/board/text.ts';
import { FRUIT_KINDS } from '../../engine/state.ts';
import { contextOf } from '../../render/art/brush.ts';
import type { Picture } from '../../render/pictures.ts';
import { Sprites } from '../../render/sprites.ts';
import { skinFor } from '../../render/theme.ts';
import { type Look } from '../../render/look.ts';
import { BACK, CHEVRON_RIGHT, icon } from '../../ui/icons.ts';
import { painted, picture } from '../../ui/picture.ts';
import { t, type Text } from '../language.ts';
import { toEditable, type EditableBoard } from './editable-board.ts';
import { hasMarks } from './marks.ts';
import type { OpenBoard } from './open-board.ts';
import { paintScenery, sceneryOf } from './scenery.ts';

const MOVE = 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3';
const MIRROR = 'M12 3v2m0 4v1m0 4v1m0 4v2M8 7v10H2zM16 7v10h6z';
const WAVES = 'M2 6q2.5-3 5 0t5 0 5 0 5 0M2 12q2.5-3 5 0t5 0 5 0 5 0M2 18q2.5-3 5 0t5 0 5 0 5 0';
const PIN = 'M12 21s-7-6.5-7-11.5a7 7 0 0114 0C19 14.5 12 21 12 21zM12 9.5v.1';
const PIXELS = 84;

/** A board with the tool's work in its middle, of which so many tiles are shown. */
interface Sample {
  editable: EditableBoard;
  tiles: number;
}

const sample = (tiles: number, ...rows: string[]): Sample => ({
  editable: toEditable(readBoardText(['frillwater: 2', ...rows].join('\n'))),
  tiles,
});
const closeUp = (mark: string, tiles = 1.4): Sample =>
  sample(tiles, '_____', '_____', `__${mark}__`, '_____', '_____');
const gate = (mark: string): Sample => sample(2, '#___#', '#___#', `##${mark}##`, '#___#', '#___#');

export interface ToolInfo {
  id: OpenBoard['tool'];
  /** The key that chooses it. */
  key: string;
  label: Text;
  /** Its name in full, where that has no room under the picture. */
  name?: Text;
  hint: Text;
  /** A string is an icon's path. */
  art: Picture | Sample | string;
}

const BASICS: readonly ToolInfo[] = [
  {
    id: 'wall',
    key: '1',
    label: 'Wall',
    hint: 'Drag to raise walls.',
    art: sample(2.5, '____', '_##_', '_##_', '____'),
  },
  {
    id: 'thin',
    key: '2',
    label: 'Thin wall',
    hint: 'Drag along the lines between tiles.',
    art: sample(
      2.5,
      '+-+-+-+-+',
      '|       |',
      '+ +-+-+ +',
      '| |     |',
      '+ + +-+ +',
      '| | |   |',
      '+ + + + +',
      '|       |',
      '+-+-+-+-+',
    ),
  },
  { id: 'water', key: '3', label: 'Water', hint: 'Drag to erase. A gap in the rim is a tunnel.', art: WAVES },
  { id: 'dot', key: '4', label: 'Pearl', hint: 'Drag to lay pearls on water.', art: { food: 'dot' } },
  { id: 'power', key: '5', label: 'Lily', hint: 'Tap to place a lily, or drag one.', art: { food: 'power' } },
  {
    id: 'door',
    key: '6',
    label: 'Door',
    hint: 'Only chasers cross a door.',
    art: sample(2.5, '_____', '_____', '##-##', '#___#', '#####'),
  },
  { id: 'player', key: '7', label: 'Frill', hint: 'Tap where the first player starts.', art: { player: 0 } },
  { id: 'partner', key: '8', label: 'Fen', hint: 'Tap where the second player starts.', art: { player: 1 } },
  { id: 'ghost', key: '9', label: 'Chaser', hint: 'Tap where a chaser starts.', art: { ghost: 'snap' } },
  {
    id: 'fruit',
    key: '0',
    label: 'Treasure',
    hint: 'Tap where treasures appear.',
    art: { fruit: FRUIT_KINDS[0] },
  },
];

const EXTRAS: readonly ToolInfo[] = [
  {
    id: 'current',
    key: 'c',
    label: 'Current',
    hint: 'Drag the way it flows. Tap a current to turn it.',
    art: closeUp('>'),
  },
  {
    id: 'sleeper',
    key: 'z',
    label: 'Sleeper',
    hint: 'A sleeper follows whoever swims past it.',
    art: closeUp('Z', 1.7),
  },
  {
    id: 'burrow',
    key: 'b',
    label: 'Burrow',
    hint: 'Tap for one end, then for the other.',
    art: sample(1.4, '1____', '_____', '__1__', '_____', '_____'),
  },
  {
    id: 'shut-gate',
    key: 'g',
    label: 'Gate',
    hint: 'This gate is shut until a switch opens it.',
    art: gate('H'),
  },
  {
    id: 'open-gate',
    key: 'o',
    label: 'Open',
    name: 'Open gate',
    hint: 'This gate is open until a switch shuts it.',
    art: gate('='),
  },
  {
    id: 'switch',
    key: 's',
    label: 'Switch',
    hint: 'Swimming over a switch moves every gate.',
    art: closeUp('S'),
  },
  {
    id: 'drifting-fruit',
    key: 'd',
    label: 'Drifter',
    hint: 'Treasures appear here, and drift away.',
    art: closeUp('D', 1.8),
  },
  { id: 'slow', key: 'l', label: 'Slow', hint: 'In Arcade, chasers slow down here.', art: closeUp('~', 1) },
  {
    id: 'no-up',
    key: 'u',
    label: 'No up',
    hint: 'In Arcade, chasers cannot turn up from here.',
    art: closeUp('^', 1.1),
  },
  { id: 'move', key: 'v', label: 'Move', hint: 'Drag to look around when zoomed in.', art: MOVE },
];

/** A stage is for one player, so this takes the second's place. */
const SPOT: ToolInfo = {
  id: 'spot',
  key: '8',
  label: 'Spots',
  hint: 'Drag one of the aim’s marks. Tap to add or remove one.',
  art: PIN,
};

export const TOOLS: readonly ToolInfo[] = [...BASICS, ...EXTRAS];

export const toolsFor = (editable: EditableBoard): readonly ToolInfo[] =>
  TOOLS.map((tool) => (tool.id === 'partner' && hasMarks(editable) ? SPOT : tool));

/** The toolbox shows one page at a time: the one with the tool in use. */
export const isExtra = (tool: ToolInfo['id']): boolean => EXTRAS.some(({ id }) => id === tool);

export function toolPicture(art: ToolInfo['art'], look: Look): TemplateResult {
  if (typeof art === 'string') return icon(art);
  if (!('editable' in art)) return picture(art, look, PIXELS);
  const draw = (canvas: HTMLCanvasElement): void => {
    const { width, height } = art.editable;
    const scenery = sceneryOf(art.editable, skinFor(look, 1));
    const scale = PIXELS / art.tiles;
    const sprites = new Sprites(scale * scenery.figure);
    canvas.width = canvas.height = PIXELS;
    const ctx = contextOf(canvas);
    ctx.roundRect(0, 0, PIXELS, PIXELS, PIXELS / 5);
    ctx.clip();
    ctx.setTransform(scale, 0, 0, scale, PIXELS / 2, PIXELS / 2);
    ctx.translate((1 - width) / 2, (1 - height) / 2);
    paintScenery(ctx, scenery, [0, 0, width, height], sprites, false);
    sprites.release();
  };
  return html`<canvas aria-hidden="true" ${painted(draw, [art, look])}></canvas>`;
}

export function toolbox(
  opened: OpenBoard,
  look: Look,
  change: (to: Partial<Pick<OpenBoard, 'tool' | 'mirror'>>) => void,
): TemplateResult {
  const showsExtras = isExtra(opened.tool);
  return html`<div class="tools" role="group" aria-label=${t('Tools')}>
    ${repeat(
      toolsFor(opened.edits.editable).filter(({ id }) => isExtra(id) === showsExtras),
      ({ id }) => id,
      ({ id, key, label, name = label, hint, art }) =>
        html`<label title="${t(hint)} (${key.toUpperCase()})">
          <input
            type="radio"
            name="tool"
            aria-label=${t(name)}
            aria-keyshortcuts=${key}
            .checked=${opened.tool === id}
            @change=${() => change({ tool: id })}
          />
          ${toolPicture(art, look)}${t(label)}
        </label>`,
    )}
    <label title=${t('Draw on both halves at once. (M)')}>
      <input type="checkbox" .checked=${opened.mirror} @change=${() => change({ mirror: !opened.mirror })} />
      ${icon(MIRROR)}${t('Mirror')}
    </label>
    <button @click=${() => change({ tool: opened.otherTool })}>
      ${icon(showsExtras ? BACK : CHEVRON_RIGHT)}${showsExtras ? t('Basics') : t('Extras')}
    </button>
  </div>`;
}
