// Pins at the edge of a scrolling view, which point to the ghosts and the food beyond it.
import { DX, DY, DOWN, LEFT, NO_WAY, RIGHT, UP, type Point, type Way } from '../../engine/geometry.ts';
import { GHOST_NAMES } from '../../engine/state.ts';
import { isActive, isChaser } from '../../engine/world.ts';
import { clamp } from '../ground/shore.ts';
import { angleOf, type Pose } from '../interpolator.ts';
import type { Sprite } from '../sprites.ts';
import { lookOf } from './actors.ts';
import { progress, type Frame } from './frame.ts';
import { lilyTiles, soughtTreasure } from './lilies.ts';
import { pin } from './marks.ts';

type Corners = [from: Point, to: Point];

function sideBeyond([from, to]: Corners, { x, y }: Point): Way {
  if (x < from.x) return LEFT;
  if (x > to.x) return RIGHT;
  if (y < from.y) return UP;
  return y > to.y ? DOWN : NO_WAY;
}

function drawPin(
  frame: Frame,
  target: Point,
  side: Way,
  colour: string,
  content: Sprite[],
  scale: number,
): void {
  const { surface, style } = frame;
  const [from, to] = surface.camera.seen;
  const inset = style.figure * scale * 0.7;
  const at = {
    x: clamp(target.x, from.x + inset, to.x - inset),
    y: clamp(target.y, from.y + inset, to.y - inset),
  };
  surface.drawSprite(pin(style.skin.palette, colour), { ...at, scale, angle: angleOf(DX[side], DY[side]) });
  for (const sprite of content) surface.drawSprite(sprite, { ...at, scale: scale * 0.62 });
}

/** One pin for each side that has food beyond it, level with the middle of that food. */
function drawFoodPins(frame: Frame, seen: Corners): void {
  const { board, state } = frame.game;
  const { skin } = frame.style;
  const sides = DX.map(() => ({ x: 0, y: 0, count: 0 }));
  for (const tiles of [board.dots, board.powers]) {
    for (const tile of tiles) {
      const side = state.food[tile.y * board.width + tile.x] ? sideBeyond(seen, tile) : NO_WAY;
      if (side === NO_WAY) continue;
      sides[side].x += tile.x;
      sides[side].y += tile.y;
      sides[side].count++;
    }
  }
  const cluster: Sprite = {
    key: 'cluster',
    reach: 56,
    art(ctx) {
      ctx.scale(1.9, 1.9);
      for (const [dx, dy] of [
        [0, -13],
        [-12, 21],
        [24, 0],
      ]) {
        ctx.translate(dx, dy);
        skin.food('dot')(ctx);
      }
    },
  };
  sides.forEach(({ x, y, count }, side) => {
    if (count) drawPin(frame, { x: x / count, y: y / count }, side, skin.palette.dot, [cluster], 0.85);
  });
}

/** A Frenzy's open lilies, and the treasure that opens one. */
function drawGoalPins(frame: Frame, seen: Corners): void {
  const { skin } = frame.style;
  const treasure = soughtTreasure(frame.game.state);
  const goals = lilyTiles(frame.game).map((at): [Point, Sprite] => [
    at,
    { key: 'pinned-lily', reach: 56, art: skin.food('power') },
  ]);
  if (treasure) goals.push([treasure, { key: treasure.kind, reach: 56, art: skin.fruit(treasure.kind) }]);
  for (const [at, sprite] of goals) {
    const side = sideBeyond(seen, at);
    if (side !== NO_WAY) drawPin(frame, at, side, skin.palette.power, [sprite], 1.05);
  }
}

/** The other seats, where only one's own is followed. */
function drawSeatPins(frame: Frame, seen: Corners): void {
  const { skin } = frame.style;
  const { players, frightLeft } = frame.game.state;
  players.forEach((player, seat) => {
    const side = sideBeyond(seen, player.tile);
    if (side === NO_WAY || !isActive(player)) return;
    const sprites =
      player.role === 'swimmer'
        ? skin.player({ player: seat, angle: null, stroke: 0, powered: player.powered, mood: 'calm' })
        : skin.ghost({
            name: GHOST_NAMES[seat],
            index: seat,
            seat,
            mode: frightLeft > 0 ? 'frightened' : 'hunting',
            angle: 0,
            stroke: 0,
          });
    drawPin(frame, player, side, skin.palette.teams[seat], sprites, 1.05);
  });
}

/** `poses` are the ghosts'. */
export function drawEdgeMarkers(frame: Frame, poses: Pose[]): void {
  const { board, state } = frame.game;
  const { camera } = frame.surface;
  const { x, y } = camera.view;
  if ((x.shown === x.whole && y.shown === y.whole) || (state.phase !== 'playing' && state.phase !== 'ready'))
    return;
  const { seen } = camera;
  const { skin } = frame.style;
  const [from, to] = seen;
  drawFoodPins(frame, seen);
  drawGoalPins(frame, seen);
  drawSeatPins(frame, seen);
  state.ghosts.forEach((ghost, index) => {
    // One that is out of sight in a tunnel is still where it went in.
    const at = {
      x: clamp(poses[index].x, 0, board.width - 1),
      y: clamp(poses[index].y, 0, board.height - 1),
    };
    const side = sideBeyond(seen, at);
    const mode = lookOf(ghost);
    if (side === NO_WAY || mode === 'dead' || mode === 'asleep' || !isChaser(ghost)) return;
    // It grows as the ghost comes near.
    const beyond = Math.max(from.x - at.x, at.x - to.x, from.y - at.y, at.y - to.y);
    const scale = 1.05 - progress(beyond, 0, 14) * 0.35;
    const sprites = skin.ghost({ name: ghost.name, index, mode, angle: 0, stroke: 0 });
    drawPin(frame, at, side, skin.palette[mode === 'frightened' ? mode : ghost.name], sprites, scale);
  });
}
