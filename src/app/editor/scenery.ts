// A board in the game's own art.
import { isSolid, NO_UP, SHUT_GATE, SLOW, tileOf, type Board } from '../../engine/board/board.ts';
import { UP, without } from '../../engine/geometry.ts';
import { FRUIT_KINDS, GHOST_NAMES } from '../../engine/state.ts';
import { paint, type Art, type Context } from '../../render/art/brush.ts';
import { gateBar } from '../../render/ground/features.ts';
import { eachTile, paintGround, widened, type BoardStyle } from '../../render/ground/ground.ts';
import { terrainOf, type Area } from '../../render/ground/shore.ts';
import { artOf, type Picture } from '../../render/pictures.ts';
import type { Skin } from '../../render/skins/skin.ts';
import type { Sprites } from '../../render/sprites.ts';
import { DOT, FOOD, POWER, SLEEPER, SOLID, tilesOf, type EditableBoard } from './editable-board.ts';

// Bits that a board's cell does not use.
const DRIFT = 1 << 15;
const FRUIT = 1 << 20;
const FIRST_GHOST = 1 << 21;
const FIRST_PLAYER = 1 << 25;
const FIRST_BURROW = 1 << 27;

/** How far a tile's art may reach into other tiles. */
export const SPILL = 2;

export interface Scenery extends BoardStyle {
  /** For each cell, a number that changes whenever its look does. */
  looks: number[];
}

/** Quick enough for every frame of a stroke, which making a real Board is not. */
export function sceneryOf(editable: EditableBoard, skin: Skin): Scenery {
  const { name, scenery, width, height, cells, fruit } = editable;
  // Water with four walls must not look like land. The ground's painter never reads the upper wall.
  const tiles = tilesOf(editable).map((tile, cell) =>
    isSolid(tile) && !(cells[cell] & SOLID) ? without(tile, UP) : tile,
  );
  const bare = {
    playerStarts: [],
    ghostStarts: [],
    dots: [],
    powers: [],
    fruitSpot: null,
    fruitDrifts: false,
    sleepers: [],
    // A lone end is drawn as both.
    burrows: editable.burrows.map(([a, b = a]) => [tileOf(editable, a), tileOf(editable, b)] as const),
  };
  const board: Board = { name, scenery, width, height, tiles, ...bare };
  const looks = tiles.map((tile, cell) => tile | (cells[cell] & (FOOD | SLEEPER)));
  editable.burrows.forEach((ends, index) =>
    ends.forEach((cell) => (looks[cell] |= FIRST_BURROW * (index + 1))),
  );
  if (fruit !== null) looks[fruit] |= FRUIT | (editable.fruitDrifts ? DRIFT : 0);
  editable.ghosts.forEach((cell, index) => {
    const chosen = GHOST_NAMES.findIndex((name) => name === editable.stage?.chasers[index]);
    looks[cell] |= FIRST_GHOST << (chosen >= 0 ? chosen : index % GHOST_NAMES.length);
  });
  editable.players.forEach((cell, index) => (looks[cell] |= FIRST_PLAYER << Math.min(index, 1)));
  return { ...terrainOf(board), skin, looks };
}

/** Play does not show these, so they have signs of the editor's own. */
const SIGNS: readonly [bit: number, path: string, alpha: number, side: number][] = [
  [SLOW, 'M-20-8q10-10 20 0t20 0M-20 10q10-10 20 0t20 0', 0.55, 52],
  [NO_UP, 'M-22-26h44M0 20v-32m-13 12l13-13 13 13', 0.7, 64],
];

const driftArrows =
  ({ ink, foam }: Skin['palette']): Art =>
  (ctx) => {
    const path = 'M-36 44q9-9 18 0t18 0t18 0h18m-9-9l10 9-10 9';
    paint(ctx, [ink, path, 13], [foam, path, 6]);
  };

/** From the bottom up. */
const PICTURES: readonly [bit: number, picture: Picture][] = [
  [DOT, { food: 'dot' }],
  [POWER, { food: 'power' }],
  [FRUIT, { fruit: FRUIT_KINDS[0] }],
  ...GHOST_NAMES.map((ghost, index): [number, Picture] => [FIRST_GHOST << index, { ghost }]),
  [FIRST_PLAYER << 1, { player: 1 }],
  [FIRST_PLAYER, { player: 0 }],
];

/** On an empty context that is in tiles. */
export function paintScenery(
  ctx: Context,
  scenery: Scenery,
  area: Area,
  sprites: Sprites,
  hasPlants: boolean,
): void {
  const { board, looks, skin } = scenery;
  const paintLayer = (bit: number, art: Art, side: number): void => {
    const sprite = { key: `${bit}`, art, reach: side / 2 };
    eachTile(board, widened(area), (x, y, cell) => {
      if (looks[cell] & bit) sprites.stamp(ctx, sprite, x, y);
    });
  };
  paintGround(ctx, scenery, area, hasPlants ? sprites : undefined);
  for (const [bit, path, alpha, side] of SIGNS) {
    const art: Art = (sign) => {
      sign.globalAlpha = alpha;
      paint(sign, [skin.palette.foam, path, 4]);
    };
    paintLayer(bit, art, side);
  }
  paintLayer(SLEEPER, skin.sleeper({ mode: 'asleep', angle: 0, stroke: 0 })[0].art, 104);
  eachTile(board, widened(area), (x, y, cell) => {
    if (looks[cell] & SHUT_GATE) sprites.stamp(ctx, gateBar(skin.palette, looks[cell]), x, y);
  });
  for (const [bit, picture] of PICTURES) paintLayer(bit, ...artOf(picture, skin));
  paintLayer(DRIFT, driftArrows(skin.palette), 124);
}
