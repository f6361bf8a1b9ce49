// A snapshot's state: its checksum, and the steps that bring an old one up to date.
import { SNAPSHOT_VERSION, type Recording, type Snapshot } from './api.ts';
import { cellOf, MAX_SIDE, MAX_SLEEPERS, type Board } from './board/board.ts';
import { checksum } from './checksum.ts';
import { partsOf } from './errors.ts';
import { UP, type Point } from './geometry.ts';
import { actorOn } from './motion/actor.ts';
import { stageIdOf } from './journey/stage-file.ts';
import { MAX_GHOSTS, type Options } from './options.ts';
import { damagedGame } from './recording.ts';
import type { RulesId } from './revisions.ts';
import type { Setup } from './sim.ts';
import { FRUIT_KINDS } from './state.ts';
import { copyWorld, type World } from './world.ts';

/** A world of an earlier version. The migration that reads it says what it holds. */
type Migration = (world: never, options: Options, board: Board) => object;

interface World1 {
  phase: string;
  fruit: { tile: Point } | null;
  players: { wish: number }[];
  ghosts: { mode: string; plan: number; reversing: boolean; penDots: number; cooldownLeft: number }[];
  wave: number;
  waveLeft: number | null;
  beat: number;
  sharedPenDots: number | null;
  ticksSinceDot: number;
  rushHeld: boolean;
}

/** Version 1 had no outcome, and kept every rule set's state side by side. */
function fromVersion1(old: World1, { rules }: Options, board: Board): object {
  const { wave, waveLeft, beat, sharedPenDots, ticksSinceDot, rushHeld, ...world } = old;
  const split = old.ghosts.map(({ plan, reversing, penDots, cooldownLeft, ...ghost }) => ({
    ghost,
    intent: { plan, reversing: reversing && ghost.mode !== 'dead' },
    penDots,
    cooldownLeft,
  }));
  const ownDots = split.map(({ penDots }) => penDots);
  const parts: Partial<Record<RulesId, object>> = {
    arcade: {
      steering: split.map(({ intent }) => intent),
      schedule: { index: wave, ticksLeft: waveLeft },
      pen: { ownDots, sharedDots: sharedPenDots, ticksSinceDot, fourthStillPenned: rushHeld },
    },
    classroom: { motion: 100 * beat },
    free: { steering: split.map(({ cooldownLeft }) => cooldownLeft) },
  };
  return {
    ...world,
    outcome: world.phase === 'over' ? 'lost' : null,
    players: world.players.map(({ wish, ...player }) => ({ ...player, input: wish, multiplier: 1 })),
    ghosts: split.map(({ ghost }) => ({ ...ghost, isSleeper: false })),
    fruit: world.fruit && { ...world.fruit, ...actorOn(board, cellOf(board, world.fruit.tile), UP) },
    countsLives: true,
    stage: null,
    stars: 0,
    goals: [],
    timeLeft: null,
    gatesSwitched: false,
    pace: 100,
    parts: {
      motion: null,
      steering: null,
      schedule: null,
      pen: null,
      sleepers: null,
      objective: null,
      ...parts[rules],
    },
  };
}

/** In version 2 every player swam, and a ghost was a sleeper or not. */
const fromVersion2 = (
  world: { players: object[]; ghosts: { isSleeper: boolean }[] },
  { objective }: Options,
): object => ({
  ...world,
  objective,
  players: world.players.map((player) => ({ role: 'swimmer', ...player })),
  ghosts: world.ghosts.map((ghost) => ({ kind: ghost.isSleeper ? 'sleeper' : 'chaser', ...ghost })),
});

/** Entry n takes a world from version n + 1 to the next. Add to the end with SNAPSHOT_VERSION, and never change a released one. */
const MIGRATIONS: readonly Migration[] = [fromVersion1, fromVersion2];

export function writeSnapshot(live: World, recording: Recording, inputsChecksum: number): Snapshot {
  const world = copyWorld(live);
  const state = { world, checksum: checksum([world, recording.options, inputsChecksum]) };
  return { version: SNAPSHOT_VERSION, state, recording };
}

/** Throws if the snapshot is damaged. */
export function readSnapshot(
  { version, state, recording }: Snapshot,
  inputsChecksum: number,
  { options, boardAt }: Setup,
): World {
  const { world, checksum: expected } = partsOf(state);
  if (world && (world as World).tick !== recording.result.ticks) {
    throw damagedGame('This snapshot is damaged: its state and its recording end on different ticks.');
  }
  // Version 1's checksum left the inputs out.
  if (checksum([world, recording.options, ...(version > 1 ? [inputsChecksum] : [])]) !== expected) {
    throw damagedGame('This snapshot is damaged: its state does not match its checksum.');
  }
  // The checksum is no signature, so a made-up state can pass it.
  const { players, ghosts, food, fruitWon, stage = null, goals = [] } = world as Partial<World>;
  const fits = (list: unknown, most: number): boolean => Array.isArray(list) && list.length <= most;
  if (
    stage !== (options.stage ? stageIdOf(options.stage) : null) ||
    !fits(goals, 2) ||
    !fits(players, options.players) ||
    !fits(ghosts, MAX_GHOSTS + MAX_SLEEPERS) ||
    !fits(food, MAX_SIDE * MAX_SIDE) ||
    !fits(fruitWon, FRUIT_KINDS.length)
  ) {
    throw damagedGame('This snapshot is damaged: its state is not that of a game.');
  }
  const migrate = (old: unknown, step: Migration): unknown =>
    step(old as never, options, boardAt((world as World).level));
  return copyWorld(MIGRATIONS.slice(version - 1).reduce(migrate, world) as World);
}
