// Drives a game in the page by the frames of a program's worker. The worker keeps ahead of it: far ahead of one
// that is only watched, and by a tick or two of one that a person steers.
import type { Driver } from '../../element/drivers.ts';
import type { Game, Heading } from '../../engine/api.ts';
import type { Behavior } from '../../engine/behavior.ts';
import { createGame } from '../../engine/game.ts';
import { squaredDistance, type Point } from '../../engine/geometry.ts';
import type { GameOptions } from '../../engine/options.ts';
import { TICKS_PER_SECOND, type GameEvent } from '../../engine/state.ts';
import { FrameLog } from './frame-log.ts';
import { LIMITS } from './limits.ts';
import type { FramesRequest, MessageOf } from './messages.ts';
import type { Sandbox } from './sandbox.ts';

export interface WatchSetup {
  options: GameOptions;
  /** As `Sandbox` takes them. */
  texts: readonly string[];
  /** A person steers, unless the program turns out to be a bot. */
  isPlayed: boolean;
  /** In ticks, for a replay. All of it is fetched at once. */
  length?: number;
}

export interface WatchHandlers {
  /** The game has come to this tick. */
  onTick: (tick: number) => void;
  /** What the program did after this tick has been undone. */
  onUndo: (tick: number) => void;
  onFailure: (error: unknown) => void;
}

/** In ticks. It takes in the first chase, so that a fault there shows at once. */
const WATCHING_LEAD = 12 * TICKS_PER_SECOND;
/** A person's turn is this late. With less, a slow screen would have to wait for frames. */
const PLAYING_LEAD = 2;
/** Enough for a single step to skip the longest wait. */
const HELD_LEAD = 6 * TICKS_PER_SECOND;

function castOf({ cast }: MessageOf<'frames'>, log: FrameLog): (string | Behavior)[] | undefined {
  const own = new Map(
    cast?.flatMap((each) => (typeof each === 'string' ? [] : [[each.name, log.behaviorFor(each)]])),
  );
  return cast?.flatMap((each) => (typeof each === 'string' ? each : (own.get(each.name) ?? [])));
}

export class ProgramDriver implements Driver {
  readonly game: Game;
  readonly steer: Driver['steer'];
  readonly isBot: boolean;
  readonly isPlayed: boolean;
  readonly #sandbox: Pick<Sandbox, 'ask'>;
  readonly #setup: WatchSetup;
  readonly #log: FrameLog;
  readonly #on: WatchHandlers;
  /** The person's, until it has been sent. */
  #heading: Heading | undefined;
  #isHeld = false;
  #hasAllFrames = false;
  /** Goes up when frames are dropped, which makes any that are on their way stale. */
  #branch = 0;
  #fetching: Promise<void> | undefined;

  /** Rejects with a ProgramError if the program cannot be started. */
  static async open(
    sandbox: Pick<Sandbox, 'ask'>,
    setup: WatchSetup,
    on: WatchHandlers,
  ): Promise<ProgramDriver> {
    const { options } = setup;
    const first = await sandbox.ask({
      type: 'frames',
      options,
      isPlayed: false,
      from: 0,
      count: 1,
    });
    const log = new FrameLog();
    log.frames.push(...first.frames);
    return new ProgramDriver(sandbox, setup, log, castOf(first, log), on);
  }

  private constructor(
    sandbox: Pick<Sandbox, 'ask'>,
    setup: WatchSetup,
    log: FrameLog,
    cast: (string | Behavior)[] | undefined,
    on: WatchHandlers,
  ) {
    this.game = createGame({ ...setup.options, behaviors: cast ?? setup.options.behaviors });
    this.isBot = !cast && setup.texts.length > 0;
    this.isPlayed = setup.isPlayed && !this.isBot;
    this.steer = this.isPlayed ? (heading) => this.#steer(heading) : undefined;
    this.#sandbox = sandbox;
    this.#setup = setup;
    this.#log = log;
    this.#on = on;
    void this.fetchFrames();
  }

  /** The last that it can go to so far. */
  get lastTick(): number {
    return this.#log.frames.length - 1;
  }

  get hasRunOut(): boolean {
    return !this.isPlayed && this.game.state.phase === 'over';
  }

  /** Until its next step, a person's turn counts from this very tick. */
  hold(): void {
    this.#isHeld = true;
    void this.fetchFrames();
  }

  /** Resolves once the worker is as far ahead as it should be, or has failed. */
  fetchFrames(): Promise<void> {
    if (!this.#fetching && this.#wanted > 0) this.#fetching = this.#fetch();
    return this.#fetching ?? Promise.resolve();
  }

  /** Without the next frame it stands still, as a game does in a hitch. */
  step(): readonly GameEvent[] {
    this.#isHeld = false;
    const frame = this.#log.frames.at(this.game.state.tick + 1);
    if (frame?.heading !== undefined) this.game.steer(frame.heading);
    const events = frame ? this.game.step() : [];
    this.#on.onTick(this.game.state.tick);
    void this.fetchFrames();
    return events;
  }

  seek(tick: number): void {
    const goal = Math.min(Math.floor(tick), this.lastTick);
    this.#log.rewind();
    if (goal < this.game.state.tick) this.game.seek(goal);
    while (this.game.state.tick < goal && this.game.state.phase !== 'over') this.step();
    this.#on.onTick(this.game.state.tick);
    this.hold();
  }

  forecast(ticks: number): Point[][] {
    if (!this.#log.frames[0].paths) return this.game.forecast(ticks);
    let { tick } = this.game.state;
    while (!this.#log.frames[tick].paths) tick--;
    return this.game.state.ghosts.map(({ tile }, index) => {
      const path = this.#log.frames[tick].paths?.at(index) ?? [];
      const here = path.findIndex((other) => squaredDistance(other, tile) === 0);
      return here < 0 ? [tile] : path.slice(here);
    });
  }

  /** How many frames it lacks. */
  get #wanted(): number {
    if (this.#hasAllFrames) return 0;
    const { tick } = this.game.state;
    if (this.isPlayed) return tick + (this.#isHeld ? HELD_LEAD : PLAYING_LEAD) - this.lastTick;
    return this.lastTick < (this.#setup.length ?? tick + WATCHING_LEAD) ? LIMITS.frames : 0;
  }

  #steer(heading: Heading): void {
    if (this.game.state.phase === 'over') return;
    this.#heading = heading;
    if (!this.#isHeld && this.lastTick <= this.game.state.tick + PLAYING_LEAD) return;
    this.game.steer(heading);
    this.#log.frames.length = this.game.state.tick + 1;
    this.#hasAllFrames = false;
    this.#branch++;
    this.#on.onUndo(this.lastTick);
    void this.fetchFrames();
  }

  async #fetch(): Promise<void> {
    const { options } = this.#setup;
    const { isPlayed } = this;
    try {
      while (this.#wanted > 0) {
        const [branch, heading, from] = [this.#branch, this.#heading, this.lastTick + 1];
        const count = Math.min(this.#wanted, LIMITS.frames);
        const request: FramesRequest = { type: 'frames', options, isPlayed, from, count, heading };
        this.#heading = undefined;
        const { frames, isOver } = await this.#sandbox.ask(request);
        if (branch !== this.#branch) {
          this.#on.onUndo(this.lastTick);
          continue;
        }
        this.#log.frames.push(...frames);
        this.#hasAllFrames = isOver || frames.length === 0;
      }
      this.#fetching = undefined;
    } catch (error) {
      // `#fetching` stays set, so that nothing more is asked.
      this.#on.onFailure(error);
    }
  }
}
