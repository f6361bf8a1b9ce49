// What is seen of a game at one moment, from the back to the front. Nothing is drawn over a live ghost.
import type { Role } from '../../engine/state.ts';
import { drawAim } from '../aims/aims.ts';
import type { Pose } from '../interpolator.ts';
import { MECHANIC_STYLES } from '../mechanics/all.ts';
import type { GhostPose } from '../skins/skin.ts';
import { drawGhost, drawPlayer, keepApart, lookOf } from './actors.ts';
import { drawEdgeMarkers } from './edge-markers.ts';
import type { Effect } from './effect-log.ts';
import { drawEffects, drawLabels } from './effects.ts';
import { progress, sway, type Frame } from './frame.ts';
import { drawWilting, lure, soughtTreasure } from './lilies.ts';
import { drawRival, type RivalView } from './rival.ts';
import { drawSeatNames, drawSeatRings } from './seats.ts';

/** Fruit shrinks away over its last ticks. */
const FRUIT_SINKING_TICKS = 40;

function drawFruit(frame: Frame): void {
  const { fruit } = frame.game.state;
  if (!fruit) return;
  const isSought = fruit === soughtTreasure(frame.game.state);
  if (isSought) frame.surface.drawSprite(lure(frame, true), { x: fruit.x, y: fruit.y });
  frame.surface.drawSprite(
    { key: fruit.kind, reach: 56, art: frame.style.skin.fruit(fruit.kind) },
    {
      x: fruit.x,
      y: fruit.y + sway(frame, 70) * frame.style.figure * 0.06,
      scale: (isSought ? 1.25 : 1) * (1 - 0.7 * progress(fruit.ticksLeft, FRUIT_SINKING_TICKS, 0)),
    },
  );
}

/** `poses` are the players', then the ghosts'. */
export function drawScene(
  frame: Frame,
  poses: Pose[],
  effects: readonly Effect[],
  formatNumber: (value: number) => string,
  rival?: RivalView,
): void {
  const { players, ghosts } = frame.game.state;
  const ghostPoses = poses.slice(players.length);
  const drawGhosts = (look: GhostPose['mode'], isSleeper: boolean): void =>
    ghosts.forEach((ghost, index) => {
      if (lookOf(ghost) === look && ghost.isSleeper === isSleeper)
        drawGhost(frame, ghost, ghostPoses[index], index, look);
    });

  for (const mechanic of MECHANIC_STYLES) mechanic.draw?.(frame);
  drawWilting(frame);
  drawAim(frame);
  drawEffects(frame, effects);
  if (rival) drawRival(frame, rival);
  drawFruit(frame);
  drawEdgeMarkers(frame, ghostPoses);
  drawGhosts('dead', true);
  drawGhosts('dead', false);
  keepApart(frame, poses);
  drawSeatRings(frame, poses);
  drawLabels(frame, effects, poses, formatNumber);
  // A long shoal would hide the player who eats it, and any chaser that swims along it.
  drawGhosts('frightened', true);
  drawGhosts('hunting', true);
  const drawPlayers = (role: Role): void =>
    players.forEach(
      (player, index) => player.role === role && drawPlayer(frame, player, poses[index], index),
    );
  drawPlayers('chaser');
  drawSeatNames(frame, poses);
  drawPlayers('swimmer');
  drawGhosts('frightened', false);
  drawGhosts('hunting', false);
}
