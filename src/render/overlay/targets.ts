// Draws what each ghost has in mind, in its colour.
import type { Game } from '../../engine/api.ts';
import type { Board } from '../../engine/board/board.ts';
import { DX, DY, squaredDistance, type Point } from '../../engine/geometry.ts';
import { TICKS_PER_SECOND, type GhostState } from '../../engine/state.ts';
import { isActive, isChaser } from '../../engine/world.ts';
import { CHASER_NAMES } from '../../language/names.ts';
import type { Translator } from '../../language/translator.ts';
import { oval, type Context } from '../art/brush.ts';
import type { Palette } from '../skins/skin.ts';
import { pathsOf, validGuides, type Forecaster } from './forecasts.ts';
import { coordinatesOf } from './grid.ts';
import type { Marker } from './marker.ts';

/** A behaviour's name can be anything. */
const LONGEST_NAME = 14;
/** Where a caption is tried, in lines from its ghost. Those below zero are on the other side. */
const CAPTION_ROWS = [1, 2, -1, -2, 3, -3, 4, -4];
/** Where an initial is tried, in eighths of a turn from its own side of the ring. */
const RIM_TURNS = [0, 1, -1, 2, -2, 3, -3, 4];

/** Its name, and its behaviour's if it has been dealt another than its own. */
function labelOf({ name, behavior }: GhostState, t: Translator): string {
  const own = t(CHASER_NAMES[name]);
  if (behavior === name) return own;
  const behaviour = behavior.length > LONGEST_NAME ? `${behavior.slice(0, LONGEST_NAME)}…` : behavior;
  return t('{name} as {behaviour}', { name: own, behaviour });
}

function activityOf({ mode, modeLeft, inPen }: GhostState, t: Translator): string {
  if (mode === 'dead') return t('going home');
  if (inPen && mode !== 'frightened') return t('in pen');
  const activity = t(mode === 'frightened' ? 'dizzy' : mode === 'scatter' ? 'scatter' : 'chase');
  return modeLeft
    ? t('{activity} {seconds}s', { activity, seconds: Math.ceil(modeLeft / TICKS_PER_SECOND) })
    : activity;
}

/** A point as SVG path data, moved diagonally by `lane`. */
const at = ({ x, y }: Point, lane = 0): string => `${x + lane} ${y + lane} `;

/** A chevron `reach` tiles from a point, aimed along a vector. */
function chevron({ x, y }: Point, dx: number, dy: number, reach: number, lane = 0): string {
  const corners = [-0.7, 0, 0.7].map((turn) => {
    const angle = Math.atan2(dy, dx) + turn;
    const radius = turn ? reach * 0.65 : reach;
    return at({ x: x + Math.cos(angle) * radius, y: y + Math.sin(angle) * radius }, lane);
  });
  return `M${corners.join('')}`;
}

/** From a ghost through the tiles after its own, to an arrowhead. */
function trail(board: Board, ghost: GhostState, tiles: Point[], lane: number, em: number): string {
  let data = `M${at(ghost, lane)}`;
  let end = '';
  tiles.slice(1).forEach((tile, step) => {
    const before = tiles[step];
    if (board.burrows.flat().some((end) => squaredDistance(end, tile) === 0)) {
      data += `M${at(tile, lane)}`;
      end = '';
      return;
    }
    const wraps = squaredDistance(tile, before) > 1;
    const [dx, dy] = [tile.x - before.x, tile.y - before.y].map((d) => Math.sign(wraps ? -d : d));
    // The ghost may still be short of its own tile's centre.
    if (!step && !wraps && squaredDistance(ghost, tile) > 1) data += at(before, lane);
    if (wraps) data += `l${dx} ${dy}M${at({ x: tile.x - dx, y: tile.y - dy }, lane)}`;
    data += `L${at(tile, lane)}`;
    end = `l${(dx * em) / 1.5} ${(dy * em) / 1.5}${chevron(tile, dx, dy, em / 1.5, lane)}`;
  });
  return data + end;
}

/** Draws the paths. Returns what draws the goals, which go above the actors. `withTiles` says where each ghost is. */
export function drawTargets(
  ctx: Context,
  game: Game,
  palette: Palette,
  marker: Marker,
  withTiles: boolean,
  t: Translator,
  forecast?: Forecaster,
): (() => void) | undefined {
  const { phase, ghosts, players } = game.state;
  if (phase !== 'playing' && phase !== 'ready') return undefined;
  const { em, inside, stroke, write } = marker;
  const paths = pathsOf(game, forecast);
  const captioned = new Set<string>();
  const actors = [...ghosts, ...players.filter(isActive)];
  /** Captions are written last, and names first among them, since they matter more where there is not room for both. */
  const names: (() => void)[] = [];
  const activities: (() => void)[] = [];
  const goals: [colour: string, path: string][] = [];

  // First, so that they lie beneath all the rest.
  ctx.setLineDash([em / 3]);
  ghosts.forEach(({ name }, index) => {
    for (const guide of validGuides(game, index)) {
      const data =
        'centre' in guide
          ? oval(guide.centre.x, guide.centre.y, guide.radius)
          : `M${at(guide.from)}${at(guide.to)}`;
      stroke(palette[name], data, 0.11);
    }
  });
  ctx.setLineDash([]);

  ghosts.forEach((ghost, index) => {
    const { x, y, name, mode, target, choice } = ghost;
    // Only a chaser has a goal and a name.
    if (!isChaser(ghost)) return;
    const colour = palette[name];
    // Each of the four has a lane, a size of ring and a side of it, so that none hides another.
    const role = index % 4;
    stroke(colour, trail(game.board, ghost, paths[index], (role - 1.5) * Math.min(0.22, em * 0.3), em), 0.17);

    let aside = 0.5 + em * 1.1;
    if (choice?.method === 'dice' && choice.mode === mode) {
      choice.scores.forEach((weight, way) =>
        write(colour, `${weight ?? 0}`, x + DX[way] * aside, y + DY[way] * aside),
      );
      aside += em * 1.1;
    }
    // In a crowd, one caption speaks for all of a colour that share it.
    const caption = (text: string, side: number): void => {
      const offsets = CAPTION_ROWS.map(
        (row) => side * Math.sign(row) * (aside + (Math.abs(row) - 1) * em * 1.1),
      );
      if (!captioned.has(name + text) && offsets.some((dy) => write(colour, text, x, y + dy, actors)))
        captioned.add(name + text);
    };
    names.push(() => caption(labelOf(ghost, t) + (withTiles ? ` ${coordinatesOf(ghost.tile)}` : ''), -1));
    activities.push(() => caption(activityOf(ghost, t), 1));

    if (target && mode !== 'frightened') {
      const radius = 0.45 + em * (0.7 + role * 0.2);
      const isOff = squaredDistance(inside(target, 0), target) > 0;
      const centre = isOff ? inside(target, radius * 1.5) : target;
      const pointer = isOff ? chevron(centre, target.x - centre.x, target.y - centre.y, radius * 1.55) : '';
      goals.push([colour, oval(centre.x, centre.y, radius) + pointer]);
      const initial = t(CHASER_NAMES[name]).charAt(0);
      const rim = radius + em * 0.4;
      // In a corner its own side may be taken, by the grid's numbers or by another initial.
      const writeOnRim = (turn: number): boolean => {
        const angle = Math.atan2(DY[role], DX[role]) + (turn * Math.PI) / 4;
        return write(colour, initial, centre.x + Math.cos(angle) * rim, centre.y + Math.sin(angle) * rim);
      };
      if (!isOff || !write(colour, initial, centre.x, centre.y)) RIM_TURNS.some(writeOnRim);
    }
  });
  for (const writeCaption of [...names, ...activities]) writeCaption();

  return () => {
    for (const [colour, path] of goals) stroke(colour, path, 0.15);
  };
}
