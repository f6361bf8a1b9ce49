// The Game that callers hold: a simulation, at one tick of a history.
import {
  SNAPSHOT_VERSION,
  type Game,
  type Heading,
  type Playback,
  type RecordedOptions,
  type Recording,
  type Snapshot,
} from './api.ts';
import type { Guide } from './behavior.ts';
import type { Board } from './board/board.ts';
import { layoutOf } from './board/layout.ts';
import { routesOf } from './board/routes.ts';
import { throwInvalid, wholeNumber } from './errors.ts';
import { forecast, guidesOf } from './foresight.ts';
import type { Point } from './geometry.ts';
import { encodeHeading } from './heading.ts';
import { GameHistory } from './history.ts';
import type { GameOptions } from './options.ts';
import { endGame, startGame } from './play/rounds.ts';
import { applyInput, tick } from './play/tick.ts';
import { recordOptions } from './recorded-options.ts';
import { versionFor } from './recording-version.ts';
import { checkRevisions, checkVersion } from './recording.ts';
import { lackedRevision } from './revisions.ts';
import { createSetup, setupOf, type RestoreOptions } from './setup.ts';
import type { Setup, Sim } from './sim.ts';
import { readSnapshot, writeSnapshot } from './snapshot.ts';
import type { GameEvent, GameState } from './state.ts';
import { copyWorld, type Actor, type World } from './world.ts';

const NO_EVENTS: readonly GameEvent[] = Object.freeze([]);

const updated = <Each extends Actor>(live: readonly Each[], wanted: readonly Each[]): Each[] =>
  wanted.map((actor, index) => Object.assign(live.at(index) ?? actor, actor));

/** A game at one moment, to come back to. */
export interface Mark {
  readonly world: World;
  /** How much of its inputs had been applied. */
  readonly read: number;
}

export class LiveGame implements Game {
  readonly rules: Game['rules'];
  readonly #sim: Sim;
  #history = new GameHistory();
  /** How much of the history's inputs has been applied. */
  #read = 0;
  #recordedOptions: RecordedOptions | undefined;
  #version: Recording['version'] | undefined;
  /** A behaviour that throws leaves a tick half done, and play cannot go on from there. */
  #failure: Error | undefined;

  /** With `saved`, it stands at the end of that history. */
  constructor(setup: Setup, saved?: { world: World; history: GameHistory }) {
    const { options, revisions, rules } = setup;
    this.rules = Object.freeze({
      id: options.rules,
      revision: revisions.rules,
      steering: rules.motion.steering,
    });
    this.#sim = startGame(setup);
    if (!saved) return;
    this.#history = saved.history;
    this.#jumpTo(saved.world, saved.history.inputs.length);
  }

  get board(): Board {
    return this.#sim.layout.board;
  }

  get state(): GameState {
    return this.#sim.world;
  }

  readonly ways: Game['ways'] = (tile) => routesOf(this.#sim.layout).player.ways(tile);
  readonly distance: Game['distance'] = (from, to) => routesOf(this.#sim.layout).player.distance(from, to);

  steer(heading: Heading, seat = 0): void {
    wholeNumber('player', seat, 0, this.state.players.length - 1);
    const code = encodeHeading(heading, this.rules.steering === 'stick');
    if (!applyInput(this.#sim, seat, code)) return;
    const history = this.#ownHistory();
    history.log(this.state.tick, seat, code);
    this.#read = history.inputs.length;
  }

  step(): readonly GameEvent[] {
    if (this.state.phase === 'over') return NO_EVENTS;
    this.#ownHistory().length = this.state.tick + 1;
    return this.#tick();
  }

  end(): void {
    if (this.state.phase === 'over') return;
    this.#ownHistory().isOver = true;
    this.#applyHistory();
  }

  seek(tick: number): void {
    this.seekIn(this.#history, tick);
  }

  forecast(ticks: number): Point[][] {
    return forecast(this.#sim, ticks);
  }

  guides(ghost: number): Guide[] {
    return guidesOf(this.#sim, wholeNumber('ghost', ghost, 0, this.state.ghosts.length - 1));
  }

  snapshot(inputsFrom = 0): Snapshot {
    const recording = this.#record(wholeNumber('inputsFrom', inputsFrom, 0, this.#read));
    return writeSnapshot(this.#sim.world, recording, this.#history.checksum(this.#read));
  }

  recording(): Recording {
    return this.#record(0);
  }

  canTurn(seat = 0): boolean {
    const { world, rules } = this.#sim;
    wholeNumber('player', seat, 0, world.players.length - 1);
    return world.phase === 'playing' && (rules.motion.readsInput?.(this.#sim, world.players[seat]) ?? true);
  }

  mark(): Mark {
    return { world: copyWorld(this.#sim.world), read: this.#read };
  }

  /** Goes straight back to a mark of this game's past, and forgets what came after. */
  rewind({ world, read }: Mark): void {
    this.#history = this.#history.branchAt(world.tick, read);
    this.#jumpTo(copyWorld(world), read);
  }

  /** One tick with that history's inputs. Does nothing at its end. */
  stepIn(history: GameHistory): readonly GameEvent[] {
    if (history !== this.#history) this.seekIn(history, this.state.tick);
    if (this.state.tick >= history.length || this.state.phase === 'over') return NO_EVENTS;
    const events = this.#tick();
    this.#applyHistory();
    return events;
  }

  seekIn(history: GameHistory, tick: number): void {
    if (typeof tick !== 'number' || Number.isNaN(tick)) throwInvalid('tick', tick, 'a number');
    const { state } = this;
    const goal = Math.max(0, Math.min(history.length, Math.floor(tick)));
    const keyframe = history.keyframeFor(goal);
    if (history !== this.#history || goal < state.tick || (keyframe && keyframe.tick > state.tick)) {
      this.#history = history;
      const world = keyframe ? (JSON.parse(keyframe.world) as World) : startGame(this.#sim.setup).world;
      this.#jumpTo(world, keyframe?.read ?? 0);
    }
    while (state.tick < goal && state.phase !== 'over') this.stepIn(history);
  }

  #record(inputsFrom: number): Recording {
    const { world, setup } = this.#sim;
    const scores = world.players.map(({ score }) => score);
    const options = (this.#recordedOptions ??= recordOptions(setup));
    return {
      version: (this.#version ??= versionFor({ options, revisions: setup.revisions })),
      revisions: { ...setup.revisions },
      options: { ...options, behaviors: [...options.behaviors], ownBehaviors: [...options.ownBehaviors] },
      inputs: this.#history.inputs.slice(inputsFrom, this.#read),
      result: { ticks: world.tick, level: world.level, scores, over: world.phase === 'over' },
    };
  }

  /** The history to add to, which leaves a recording and any later ticks behind. */
  #ownHistory(): GameHistory {
    const { tick } = this.state;
    const history = this.#history;
    if (history.isRecorded || history.length > tick) this.#history = history.branchAt(tick, this.#read);
    return this.#history;
  }

  #tick(): readonly GameEvent[] {
    const sim = this.#sim;
    if (this.#failure) throw this.#failure;
    try {
      tick(sim);
    } catch (error) {
      throw (this.#failure = error as Error);
    }
    this.#history.noteState(sim.world, this.#read);
    const { events } = sim;
    if (events.length === 0) return NO_EVENTS;
    sim.events = [];
    return events;
  }

  /** An input belongs to the tick on which it was given, so a state includes those of its own tick. */
  #applyHistory(): void {
    const sim = this.#sim;
    const { inputs, length, isOver } = this.#history;
    for (; inputs[this.#read] === sim.world.tick; this.#read += 3) {
      applyInput(sim, inputs[this.#read + 1], inputs[this.#read + 2]);
    }
    if (!isOver || sim.world.tick < length || sim.world.phase === 'over') return;
    endGame(sim, 'ended');
    sim.events = [];
  }

  /** The state and its actors stay the same objects, so that a caller's references to them stay live. */
  #jumpTo(world: World, read: number): void {
    const sim = this.#sim;
    this.#failure = undefined;
    this.#read = read;
    Object.assign(sim.world, world, {
      players: updated(sim.world.players, world.players),
      ghosts: updated(sim.world.ghosts, world.ghosts),
    });
    sim.layout = layoutOf(sim.setup.boardAt(world.level), world.gatesSwitched);
    sim.events = [];
    this.#applyHistory();
  }
}

/** Throws for a bad option, naming it, its value and what is allowed; and BoardError for an unplayable board. */
export function createGame(options: GameOptions = {}): Game {
  return new LiveGame(createSetup(options));
}

/** The game exactly as it stood, ready to go on. */
export function restoreGame(snapshot: Snapshot, options: RestoreOptions = {}): Game {
  checkVersion('snapshot', snapshot, SNAPSHOT_VERSION);
  const setup = setupOf(snapshot.recording, options);
  checkRevisions('snapshot', setup.options, setup.revisions);
  const history = GameHistory.of(snapshot.recording, false);
  const world = readSnapshot(snapshot, history.checksum(history.inputs.length), setup);
  return new LiveGame(setup, { world, history });
}

/** Plays a recording again, from tick 0. */
export function replay(recording: Recording, options: RestoreOptions = {}): Playback {
  const setup = setupOf(recording, options);
  const history = GameHistory.of(recording, true);
  const game = new LiveGame(setup);
  game.seekIn(history, 0);
  return {
    game,
    length: history.length,
    verifiable: !lackedRevision(setup.options, setup.revisions),
    step: () => game.stepIn(history),
    seek: (tick) => game.seekIn(history, tick),
  };
}
