// The game that the element holds, and how it goes between idle, playing, paused and over.
import type { GameSound } from '../audio/game-sound.ts';
import type { Game, Heading } from '../engine/api.ts';
import { TICKS_PER_SECOND, type GameEvent } from '../engine/state.ts';
import type { Driver } from './drivers.ts';
import { emitEvents, gameOverDetail, type Emit, type Status } from './events.ts';
import { PlayTime } from './play-time.ts';

/** The wait before a player's game goes on in mid-play. It is a real second, whatever the speed. */
export const GET_READY_TICKS = TICKS_PER_SECOND;

/** The longest that a game waits for the first move while its goals or its twist are read. */
export const BRIEFING_TICKS = 4 * TICKS_PER_SECOND;

/** The stage or the twist that a game has to tell of before it begins. */
const briefingOf = (game: Game | null): string | undefined =>
  game?.state.stage ?? game?.state.frenzy?.twist ?? undefined;

export type RunnerSound = Pick<GameSound, 'wake' | 'begin' | 'tick' | 'pause' | 'resume' | 'stop'>;

interface RunnerHandlers {
  emit: Emit;
  /** The status has changed, or something else that is shown. */
  onChange: () => void;
  /** The game has moved on by itself. */
  onTick: (game: Game, events: readonly GameEvent[]) => void;
}

export class Runner {
  status: Status = 'idle';
  /** The current or latest game. */
  game: Game | null = null;
  /** Where its ticks come from; null once it has been stopped. */
  driver: Driver | null = null;
  /** Whether it plays behind the start panel, with no sound and no events of play. */
  isDemo = false;
  getReadyLeft = 0;
  /** Whether anyone has steered since the game was started or loaded, be it only the way that it was going. */
  isSteered = false;
  /** How many times as fast as normal `tick` is being called. */
  speed = 1;
  readonly #sound: RunnerSound;
  readonly #on: RunnerHandlers;

  #hasSounded = false;
  #time = new PlayTime(1);

  constructor(sound: RunnerSound, on: RunnerHandlers) {
    this.#sound = sound;
    this.#on = on;
  }

  /** Whether the game is someone's to play. */
  get isPlayed(): boolean {
    return this.driver?.steer !== undefined;
  }

  /** Whether `tick` should be called sixty times a second. */
  get isTicking(): boolean {
    return this.isRunning || (this.status === 'paused' && !!this.driver?.live);
  }

  /** Whether it is being played or demonstrated. */
  get isRunning(): boolean {
    return this.status === 'playing' || (this.status === 'idle' && this.isDemo);
  }

  /** A game or a playback that has begun and not ended. */
  get isInProgress(): boolean {
    return !this.isDemo && (this.status === 'playing' || this.status === 'paused');
  }

  /** How long the game has really taken, pauses apart. */
  get seconds(): number {
    return this.#time.secondsAt(this.game?.state.tick ?? 0);
  }

  /** Whether a stage or a twist is waiting for its first move. */
  get isBriefing(): boolean {
    return this.getReadyLeft > 0 && this.game?.state.tick === 0;
  }

  start(driver: Driver): void {
    const { game } = driver;
    const { rules, seed, players } = game.recording().options;
    const subject = briefingOf(game);
    const isRetry = !this.isDemo && subject === briefingOf(this.game);
    this.#hold(driver);
    if (subject && !isRetry) this.getReadyLeft = BRIEFING_TICKS;
    this.#play(game);
    this.#on.emit('pacman-start', { rules, seed, players });
  }

  demonstrate(driver: Driver): void {
    this.#hold(driver);
    this.isDemo = true;
    this.#enter('idle');
  }

  /** `seconds` is how long the game has taken so far, if not at the present speed. */
  load(driver: Driver, seconds?: number): void {
    this.#hold(driver, seconds);
    this.#settle('paused');
  }

  pause(): void {
    const { game, isDemo } = this;
    if (!game || !this.isRunning) return;
    const { tick } = game.state;
    this.#sound.pause();
    this.driver?.hold?.();
    this.#enter('paused');
    if (!isDemo) this.#on.emit('pacman-pause', { tick });
  }

  resume(): void {
    const { game } = this;
    if (!game || this.status !== 'paused') return;
    if (this.isDemo) {
      this.#enter('idle');
      return;
    }
    if (this.driver?.hasRunOut) this.driver.seek(0);
    const { tick } = game.state;
    this.#getReady();
    this.#play(game);
    this.#on.emit('pacman-resume', { tick });
  }

  stop(): void {
    this.#sound.stop();
    this.driver = null;
    this.isDemo = false;
    this.#enter('idle');
  }

  end(): void {
    const { driver } = this;
    if (!driver?.end || !this.isInProgress) return;
    const { game } = driver;
    driver.end();
    this.#sound.stop();
    this.#on.onTick(game, [{ type: 'phase', phase: 'over' }]);
    this.#finish(game);
  }

  steer(heading: Heading, seat?: number): void {
    if (!this.driver?.steer) return;
    this.driver.steer(heading, seat);
    this.isSteered ||= heading !== null;
    const endsBriefing = this.isBriefing && heading !== null;
    if (endsBriefing) this.getReadyLeft = 0;
    // While paused, no frame is coming to show the waiting turn.
    if (endsBriefing || this.status === 'paused') this.#on.onChange();
  }

  /** Plays that many ticks of a paused game, in silence. Throws what a behaviour or a pilot throws. */
  step(ticks: number): void {
    const { driver } = this;
    const isHeld = (): boolean => driver === this.driver && this.status === 'paused';
    for (let left = ticks; driver && left > 0 && isHeld() && !driver.hasRunOut; left--) {
      this.#report(driver, this.#advance(driver));
    }
    if (isHeld()) this.#settle('paused');
  }

  seek(tick: number): void {
    if (!this.driver) return;
    this.driver.seek(tick);
    this.#settle(this.status === 'over' ? 'paused' : this.status);
  }

  /** Throws what a behaviour or a pilot throws. */
  tick(): void {
    const { driver } = this;
    if (!driver) return;
    if (this.getReadyLeft > 0) {
      this.getReadyLeft = Math.max(0, this.getReadyLeft - 1 / this.speed);
      if (this.getReadyLeft === 0) this.#on.onChange();
      return;
    }
    const events = this.#advance(driver);
    if (!this.isDemo) this.#sound.tick(driver.game, events, this.speed);
    this.#report(driver, events);
  }

  /** Whether the game is played here alone, and so waits for its players. */
  get #isOwn(): boolean {
    return this.isPlayed && !this.driver?.live;
  }

  #advance(driver: Driver): readonly GameEvent[] {
    this.#time.note(driver.game.state.tick, this.speed);
    const events = driver.step();
    this.#on.onTick(driver.game, events);
    return events;
  }

  /** Tells the page what a tick brought, and acts on an ending. */
  #report(driver: Driver, events: readonly GameEvent[]): void {
    const { game } = driver;
    const certain = driver.live?.settle() ?? { events, isOver: game.state.phase === 'over' };
    if (!this.isDemo) emitEvents(this.#on.emit, game.state, certain.events);
    // A listener may have ended the game, or put another in its place.
    if (driver !== this.driver || this.status === 'over') return;
    if (driver.hasRunOut) this.pause();
    else if (!certain.isOver) return;
    else if (this.isDemo) this.stop();
    else this.#finish(game);
  }

  #finish(game: Game): void {
    const detail = gameOverDetail(game);
    this.#enter('over');
    this.#on.emit('pacman-game-over', detail);
  }

  #hold(driver: Driver, seconds?: number): void {
    const { tick } = driver.game.state;
    this.#sound.stop();
    this.game = driver.game;
    this.driver = driver;
    this.isDemo = false;
    this.getReadyLeft = 0;
    this.isSteered = false;
    this.#hasSounded = false;
    this.#time = new PlayTime(seconds && tick ? tick / TICKS_PER_SECOND / seconds : this.speed);
  }

  /** After the game has been put somewhere from outside. */
  #settle(status: Status): void {
    this.#sound.stop();
    this.#getReady();
    this.#enter(this.#isOwn && this.game?.state.phase === 'over' ? 'over' : status);
  }

  /** Any other phase ends in a wait of the game's own. */
  #getReady(): void {
    const isInMidPlay = this.#isOwn && this.game?.state.phase === 'playing';
    this.getReadyLeft = isInMidPlay ? GET_READY_TICKS : 0;
    // Or what was held would sound while nothing moves.
    if (isInMidPlay) this.#sound.stop();
  }

  #play(game: Game): void {
    this.#sound.wake();
    if (this.#hasSounded) this.#sound.resume();
    else this.#sound.begin(game);
    this.#hasSounded = true;
    this.#enter('playing');
  }

  #enter(status: Status): void {
    const isNew = status !== this.status;
    this.status = status;
    this.#on.onChange();
    if (isNew && status === this.status) this.#on.emit('pacman-status', { status });
  }
}
