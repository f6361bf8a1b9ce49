// What is seen of a game at one moment, from the back to the front.
import type { Game } from '../engine/api.ts';
import { DIRECTIONS, DX, DY, has, LEFT, UP, type Point } from '../engine/geometry.ts';
import { CAUGHT_TICKS, CLEARED_TICKS, type GhostState, type PlayerState } from '../engine/state.ts';
import { axolotl } from './art/axolotl.ts';
import { scaled, TURN, type Art } from './art/brush.ts';
import { bubbled, chaser } from './art/chasers.ts';
import { arrow, countdown, label, lily, shield, whirlpool } from './art/props.ts';
import { treasure } from './art/treasures.ts';
import type { Setting } from './ground/ground.ts';
import { clamp } from './ground/shore.ts';
import { angleOf, FLOAT_TICKS, type FloatingPoints, type Pose } from './motion.ts';
import type { Sprites } from './sprites.ts';

/** A place in tiles, and how art is put there. */
interface Placing extends Point {
  angle?: number;
  scale?: number;
  opacity?: number;
}

export type Stamp = (key: string, art: () => Art, placing: Placing) => void;

interface Moment {
  game: Game;
  setting: Setting;
  /** In ticks, with a fraction. */
  time: number;
  reducedMotion: boolean;
  stamp: Stamp;
}

const BEATS = [0, 0.7, 1, 0.7, 0, -0.7, -1, -0.7];
const FRAMES = BEATS.length;
/** Half a blink: 2.5 blinks a second. */
const BLINK_TICKS = 12;
const COUNTDOWN_STEPS = 16;

const frameAt = (time: number, ticksPerFrame: number): number => Math.floor(time / ticksPerFrame) % FRAMES;

const sway = ({ time, reducedMotion }: Moment, period: number, offset = 0): number =>
  reducedMotion ? 0 : Math.sin((time / period) * TURN + offset);

/** A stamp that also shows, at the far side of the board, whatever is passing through a tunnel. */
function wrapping({ game: { board, state }, stamp }: Moment, { tile }: PlayerState | GhostState): Stamp {
  const across = (at: number, side: number): number =>
    at + (at < side / 2 ? 1 : -1) * (side + state.hiddenTiles * 2);
  return (key, art, placing) => {
    stamp(key, art, placing);
    if (!has(board.tiles[tile.y * board.width], LEFT)) {
      stamp(key, art, { ...placing, x: across(placing.x, board.width) });
    }
    if (!has(board.tiles[tile.x], UP)) stamp(key, art, { ...placing, y: across(placing.y, board.height) });
  };
}

function showGhost(moment: Moment, ghost: GhostState, pose: Pose, index: number): void {
  const { phase, phaseLeft, frightLeft, frightWarning } = moment.game.state;
  const { palette, figure } = moment.setting;
  const { name, mode } = ghost;
  const stamp = wrapping(moment, ghost);
  const fadeEnd = phase === 'dying' ? CAUGHT_TICKS - 45 : CLEARED_TICKS - 25;
  const opacity = phase === 'ready' || phase === 'playing' ? 1 : clamp((phaseLeft - fadeEnd) / 20, 0, 1);
  const y = pose.y + (ghost.inPen ? sway(moment, 70, index * 2) * figure * 0.05 : 0);
  const placing = { x: pose.x, y, opacity };
  if (mode === 'dead') {
    stamp(name, () => bubbled(name, palette[name]), placing);
    return;
  }

  const dizzy = mode === 'frightened';
  const ending = dizzy && frightLeft <= frightWarning;
  const blinks = ending && !moment.reducedMotion && Math.floor(frightLeft / BLINK_TICKS) % 2 === 0;
  const colour = palette[dizzy && !blinks ? 'frightened' : name];
  const beat = BEATS[frameAt(moment.time + index * 7, dizzy ? 5 : 3)];
  const angle = pose.angle + (dizzy ? sway(moment, 40, index) / 5 : 0);
  const art = (): Art => chaser(name, colour, dizzy, beat);
  stamp(`${name}${+dizzy}${+blinks}${beat}`, art, { ...placing, angle });
  if (ending && moment.reducedMotion) {
    const steps = Math.ceil((frightLeft / (frightWarning || 1)) * COUNTDOWN_STEPS);
    stamp(`countdown${steps}`, () => countdown(steps / COUNTDOWN_STEPS), placing);
  }
}

function showPlayer(moment: Moment, player: PlayerState, pose: Pose, index: number): void {
  const { game, setting, time, reducedMotion } = moment;
  const { status, powered, waiting } = player;
  if (status === 'out') return;
  const stamp = wrapping(moment, player);
  const { x, y } = pose;
  const swims = player.moving && status !== 'caught' && game.state.phase === 'playing';
  const frame = swims && !game.state.freezeLeft ? frameAt(time, 2) : 0;
  const key = `player${index}${+powered}${frame}`;
  const art = (): Art => axolotl(setting.palette, index, powered, frame / FRAMES);

  if (status === 'caught') {
    const sunk = clamp((CAUGHT_TICKS - player.statusLeft + time - game.state.tick - 20) / 110, 0, 1);
    const spin = reducedMotion ? 0 : sunk * (sunk + 0.4) * TURN * 2;
    stamp('whirlpool', () => whirlpool, { x, y, angle: spin, scale: Math.min(sunk * 7, 1.2, 7 - sunk * 7) });
    stamp(key, art, { x, y, angle: pose.angle + spin, scale: 1 - sunk * sunk * 1.3 });
    return;
  }
  stamp(key, art, pose);
  if (status === 'safe')
    stamp('shield', () => shield, { x, y, opacity: Math.min(1, player.statusLeft / 40) });
  if (waiting) {
    const way = DIRECTIONS.indexOf(waiting);
    const [dx, dy] = [DX[way], DY[way]].map((step) => step * setting.figure * 0.74);
    stamp('arrow', () => arrow, { x: x + dx, y: y + dy, angle: angleOf(dx, dy) });
  }
}

/** Power pellets pulse together, in few steps, so that most frames leave them alone. */
export function lilyAt(moment: Moment, sprites: Sprites): ImageBitmap {
  const bloom = Math.round(sway(moment, 70) * 4);
  return sprites.get(`lily${bloom}`, () => scaled(lily(moment.setting.palette), 1 + bloom / 47));
}

/** `poses` are the players', then the ghosts'. */
export function showScene(moment: Moment, poses: Pose[], floats: FloatingPoints[]): void {
  const { game, setting, stamp, time } = moment;
  const { players, ghosts, fruit, phase } = game.state;
  if (fruit) stamp(fruit.kind, () => treasure(fruit.kind), { ...fruit.tile, angle: sway(moment, 90) / 7 });

  ghosts.forEach((ghost, index) => showGhost(moment, ghost, poses[players.length + index], index));
  // Two who wait on one start are drawn side by side.
  const isShared = phase === 'ready' && players[1]?.x === players[0].x && players[1].y === players[0].y;
  players.forEach((player, index) => {
    if (isShared) poses[index].x += (index - 0.5) * setting.figure * 0.6;
    showPlayer(moment, player, poses[index], index);
  });

  for (const { tile, points, born } of floats) {
    const age = (time - born) / FLOAT_TICKS;
    const rise = setting.figure * (0.55 + (moment.reducedMotion ? 0 : age * (2 - age) * 0.5));
    // Kept whole on the board.
    const x = clamp(tile.x, 0.4, game.board.width - 1.4);
    const y = Math.max(tile.y - rise, 0);
    stamp(`${points}`, () => label(`${points}`), { x, y, opacity: Math.min(1, 4 - age * 4) });
  }
}
