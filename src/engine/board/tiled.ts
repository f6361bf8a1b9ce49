// The tile layers of a Tiled map, as XML or JSON.
import { boardError } from './board-error.ts';
import { cutEvery, gridOf, looksLikeMaze, withoutFlips, type Grid } from './grid.ts';
import type { Datum } from './json.ts';

const EMPTY = '0';

export interface Layer {
  ids: readonly string[];
  width: number;
  at: number;
  isHidden: boolean;
}

const idOf = (text: string): string => withoutFlips(text.trim());

export function xmlLayers(text: string): Layer[] {
  const tags = text.matchAll(
    /<\/group>|<group\b([^<>]*)>|<layer\s([^<>]*)>(?:\s*<properties>[^]{0,2000}?<\/properties>)?\s*<data[^<>]*>([^<]*)/g,
  );
  const groupsHidden: boolean[] = [];
  const layers: Layer[] = [];
  for (const tag of tags) {
    const [, group, attributes = '', data] = tag as (string | undefined)[];
    const isHidden = groupsHidden.at(-1) === true || /\bvisible\s*=\s*["']0/.test(group ?? attributes);
    if (data !== undefined) {
      const ids = data.split(',').map(idOf).filter(Boolean);
      layers.push({
        ids,
        width: Number(/\bwidth\s*=\s*["'](\d+)/.exec(attributes)?.[1]),
        at: tag.index,
        isHidden,
      });
    } else if (group === undefined) groupsHidden.pop();
    else if (!group.endsWith('/')) groupsHidden.push(isHidden);
  }
  return layers;
}

export function jsonLayers({ items, at }: Datum, isInHidden = false): Layer[] {
  const child = (name: string): Datum | undefined => items.find((item) => item.name === name);
  const isHidden = isInHidden || child('visible')?.text === 'false';
  if (child('type')?.text !== 'tilelayer')
    return child('layers')?.items.flatMap((item) => jsonLayers(item, isHidden)) ?? [];
  const ids = child('data')?.items.map(({ text }) => idOf(text)) ?? [];
  return [{ ids, width: Number(child('width')?.text), at, isHidden }];
}

/** One image cut into tiles, of which hardly two are alike. */
const isPicture = ({ ids }: Layer): boolean => new Set(ids).size > 0.9 * ids.length;

/** A layer of one tile that would hide the whole of another only says where the ways are, and belongs beneath it. */
function isMaskOver({ ids }: Layer, below: Layer): boolean {
  const hidesAll = below.ids.every((id, cell) => id === EMPTY || ids[cell] !== EMPTY);
  return hidesAll && below.ids.some((id) => id !== EMPTY) && new Set(ids).add(EMPTY).size === 2;
}

function stacked(layers: readonly Layer[]): Layer {
  const order: Layer[] = [];
  for (const layer of layers) {
    const covered = order.findIndex((below) => isMaskOver(layer, below));
    order.splice(covered < 0 ? order.length : covered, 0, layer);
  }
  return order.reduce((below, { ids }) => ({
    ...below,
    ids:
      ids.length === below.ids.length
        ? ids.map((id, cell) => (id === EMPTY ? below.ids[cell] : id))
        : below.ids,
  }));
}

const mazesIn = (layers: readonly Layer[]): Grid[] =>
  (layers.length > 1 ? [stacked(layers), ...layers] : layers)
    .map(({ ids, width, at }) =>
      gridOf(
        'data',
        cutEvery(ids, width).map((cells) => ({ cells, at })),
      ),
    )
    .filter(looksLikeMaze);

/** The layers one over another, and then each by itself. Hidden ones count only if the maze is in no other. */
export function gridsOfLayers(all: readonly Layer[]): Grid[] {
  const layers = all.filter((layer) => !isPicture(layer));
  const shown = mazesIn(layers.filter(({ isHidden }) => !isHidden));
  const grids = shown.length > 0 ? shown : mazesIn(layers);
  if (!grids.length) throw boardError(all.some(({ ids }) => ids.length > 1) ? 'no-maze' : 'packed-layer', {});
  return grids;
}
