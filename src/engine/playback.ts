import type { Playback, Recording } from './api.ts';
import { refuse } from './errors.ts';
import { copyWorld } from './match.ts';
import { CLASSIC_SHELF, type Shelf } from './options.ts';
import { reopen, type RestoreOptions } from './restore.ts';
import type { GameEvent } from './state.ts';
import type { World } from './world.ts';

/** A seek never simulates more than the ticks between two keyframes again. */
const MIN_KEYFRAME_TICKS = 600;
const MAX_KEYFRAMES = 200;

interface Keyframe {
  world: World;
  /** How far the inputs had been read. */
  read: number;
}

export function playBack(
  recording: Recording,
  options: RestoreOptions = {},
  shelf: Shelf = CLASSIC_SHELF,
): Playback {
  const game = reopen(recording, options, shelf);
  const { world } = game.sim;
  const inputs = [...recording.inputs];
  const length = recording.result.ticks;
  const spacing = Math.max(MIN_KEYFRAME_TICKS, Math.ceil(length / MAX_KEYFRAMES));
  const keyframes: Keyframe[] = [];
  let read = 0;

  /** An input belongs to the tick on which it was given, so a state includes those of its own tick. */
  function takeInputs(): void {
    for (; inputs[read] === world.tick; read += 3) {
      game.setWish(inputs[read + 2], inputs[read + 1]);
      game.inputs.push(world.tick, inputs[read + 1], inputs[read + 2]);
    }
    if (world.tick === keyframes.length * spacing) keyframes.push({ world: copyWorld(world), read });
  }

  const hasEnded = (): boolean => world.tick >= length || world.phase === 'over';

  function step(): readonly GameEvent[] {
    if (hasEnded()) return [];
    const events = game.step();
    takeInputs();
    return events;
  }

  function seek(tick: number): void {
    if (typeof tick !== 'number' || Number.isNaN(tick)) refuse('tick', tick, 'a number');
    const goal = Math.max(0, Math.min(length, Math.floor(tick)));
    const keyframe = keyframes[Math.min(Math.floor(goal / spacing), keyframes.length - 1)];
    if (goal < world.tick || keyframe.world.tick > world.tick) {
      game.adopt(copyWorld(keyframe.world));
      read = keyframe.read;
      game.inputs = inputs.slice(0, read);
    }
    while (world.tick < goal && !hasEnded()) step();
  }

  takeInputs();
  return { game, length, verifiable: recording.revisions.rules === game.sim.rules.revision, step, seek };
}
