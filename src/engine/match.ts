// The Game that callers hold: a simulation, and the log of its inputs.
import type { Game, GameOptions, Heading, RecordedOptions, Recording, Snapshot } from './api.ts';
import type { Board } from './board/board.ts';
import { layoutOf } from './board/layout.ts';
import { formatBoard } from './board/text.ts';
import { checksum } from './checksum.ts';
import { wholeNumber } from './errors.ts';
import { DIRECTIONS } from './geometry.ts';
import { encodeHeading, NO_HEADING } from './heading.ts';
import { checkOptions, CLASSIC_SHELF, ENDLESS, type Shelf } from './options.ts';
import { startGame } from './play/rounds.ts';
import { tick } from './play/tick.ts';
import type { GameEvent, GameState } from './state.ts';
import type { Setup, Sim, World } from './world.ts';

const NO_EVENTS: readonly GameEvent[] = Object.freeze([]);

export const copyWorld = (world: World): World => JSON.parse(JSON.stringify(world)) as World;

export class Match implements Game {
  readonly rules: Game['rules'];
  readonly sim: Sim;
  /** Tick, player and heading code of each input that changed anything. */
  inputs: number[] = [];
  private boardText: string | undefined;
  /** A behaviour that throws leaves a tick half done, and play cannot go on from there. */
  private failure: Error | undefined;

  /** `revision` is that of the rules the game began under. */
  constructor(setup: Setup, revision = setup.rules.revision) {
    this.rules = Object.freeze({ id: setup.rules.id, revision, steering: setup.rules.motion.steering });
    this.sim = startGame(setup);
  }

  get board(): Board {
    return this.sim.layout.board;
  }

  get state(): GameState {
    return this.sim.world;
  }

  steer(heading: Heading, player = 0): void {
    wholeNumber('player', player, 0, this.sim.setup.players - 1);
    const code = encodeHeading(heading, this.rules.steering === 'stick');
    if (!this.setWish(code, player)) return;

    // Only a player's last input of a tick counts, so the log holds no more than that.
    const { inputs } = this;
    const now = this.state.tick;
    let at = inputs.length - 3;
    while (inputs[at] === now && inputs[at + 1] !== player) at -= 3;
    if (inputs[at] === now) inputs[at + 2] = code;
    else inputs.push(now, player, code);
  }

  /** Steers without logging it. Returns whether that changed anything. */
  setWish(code: number, index: number): boolean {
    const { world } = this.sim;
    const player = world.players[index];
    const turns = this.rules.steering === 'turns';
    const wish = turns && (code === player.way || code > NO_HEADING) ? NO_HEADING : code;
    if (wish === player.wish || world.phase === 'over') return false;
    player.wish = wish;
    if (turns) player.waiting = DIRECTIONS.at(wish) ?? null;
    return true;
  }

  step(): readonly GameEvent[] {
    const { sim } = this;
    if (this.failure) throw this.failure;
    try {
      tick(sim);
    } catch (error) {
      throw (this.failure = error as Error);
    }
    const { events } = sim;
    if (events.length === 0) return NO_EVENTS;
    sim.events = [];
    return events;
  }

  /** Jumps to a state of this same game, and takes the object over. */
  adopt(world: World): void {
    this.failure = undefined;
    this.sim.events = [];
    Object.assign(this.sim.world, world);
    this.sim.layout = layoutOf(this.sim.setup.boardAt(world.level));
  }

  snapshot(): Snapshot {
    const recording = this.recording();
    const world = copyWorld(this.sim.world);
    return { version: 1, state: { world, checksum: checksum([world, recording.options]) }, recording };
  }

  recording(): Recording {
    const { world, setup } = this.sim;
    const scores = world.players.map(({ score }) => score);
    return {
      version: 1,
      revisions: { rules: this.rules.revision, generator: setup.generator },
      options: this.recordedOptions(),
      inputs: [...this.inputs],
      result: { ticks: world.tick, level: world.level, scores, over: world.phase === 'over' },
    };
  }

  private recordedOptions(): RecordedOptions {
    const { generator, seed, players, ghosts, lives, level, collisions, behaviors, ownBehaviors } =
      this.sim.setup;
    // The whole board goes in, so that a recording outlives changes to the built-in boards.
    this.boardText ??= generator === null ? formatBoard(this.board) : ENDLESS;
    return {
      rules: this.rules.id,
      board: this.boardText,
      ...{ seed, players, ghosts, lives, level, collisions },
      behaviors: behaviors.map(({ name }) => name),
      ownBehaviors: [...ownBehaviors],
    };
  }
}

export function createMatch(options: GameOptions = {}, shelf: Shelf = CLASSIC_SHELF): Match {
  return new Match(checkOptions(options, shelf));
}
