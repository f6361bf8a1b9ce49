// The game that the element holds, and how it goes between playing, paused and over.
import { GameSound } from '../audio/game-sound.ts';
import type { Game, Playback } from '../engine/api.ts';
import { TICKS_PER_SECOND, type GameEvent } from '../engine/state.ts';
import type { Emit } from './events.ts';
import { extrasSource } from './extras-source.ts';
import { emitEvents, emitGameOver } from './reports.ts';

export type Status = 'idle' | 'playing' | 'paused' | 'over';

/** The wait before a game that was loaded in mid-play moves again. */
const GET_READY_TICKS = 1.5 * TICKS_PER_SECOND;

interface SessionHost {
  emit: Emit;
  /** The status has changed, or something else that is shown. */
  onChange(): void;
  onTick(game: Game, events: readonly GameEvent[]): void;
}

export class Session {
  readonly sound = new GameSound();
  status: Status = 'idle';
  game: Game | null = null;
  driver: 'player' | 'playback' | 'autopilot' = 'player';
  getReadyLeft = 0;
  readonly #host: SessionHost;
  #playback: Playback | null = null;
  #hasSounded = false;

  constructor(host: SessionHost) {
    this.#host = host;
  }

  /** A person's game that has begun and not ended. */
  get isInProgress(): boolean {
    return this.driver !== 'autopilot' && (this.status === 'playing' || this.status === 'paused');
  }

  start(game: Game): void {
    this.#hold(game, null);
    this.#play();
    const { rules, seed, players } = game.recording().options;
    this.#host.emit('pacman-start', { rules, seed, players });
  }

  /** A demo makes no sound and sends no events. */
  demonstrate(game: Game): void {
    this.#hold(game, null);
    this.driver = 'autopilot';
    this.#enter('playing');
  }

  load(source: Game | Playback): void {
    const [game, playback] = 'seek' in source ? [source.game, source] : [source, null];
    const { phase } = game.state;
    this.#hold(game, playback);
    if (!playback && phase === 'playing') this.getReadyLeft = GET_READY_TICKS;
    this.#enter(!playback && phase === 'over' ? 'over' : 'paused');
  }

  pause(): void {
    if (this.status !== 'playing') return;
    this.sound.pause();
    this.#enter('paused');
    this.#tell('pacman-pause');
  }

  resume(): void {
    if (this.status !== 'paused') return;
    if (this.#hasRunOut()) this.#playback?.seek(0);
    this.#play();
    this.#tell('pacman-resume');
  }

  stop(): void {
    this.sound.stop();
    this.#enter('idle');
  }

  /** Throws what a behaviour throws. */
  tick(): void {
    const { game, driver } = this;
    if (!game) return;
    if (this.getReadyLeft > 0) {
      if (--this.getReadyLeft === 0) this.#host.onChange();
      return;
    }
    const autopilot = driver === 'autopilot' && extrasSource.loaded?.autopilot;
    if (autopilot) game.state.players.forEach((_, player) => game.steer(autopilot(game, player), player));

    const events = (this.#playback ?? game).step();
    const isOver = game.state.phase === 'over';
    this.#host.onTick(game, events);
    if (driver === 'autopilot') {
      if (isOver) this.stop();
      return;
    }
    this.sound.tick(game, events);
    emitEvents(this.#host.emit, game.state, events);
    // A listener may have put another game in its place.
    if (game !== this.game || this.status === 'idle') return;
    if (this.#hasRunOut()) this.pause();
    else if (isOver) {
      this.#enter('over');
      emitGameOver(this.#host.emit, game.state);
    }
  }

  #hasRunOut(): boolean {
    const playback = this.#playback;
    return (
      !!playback && (playback.game.state.tick >= playback.length || playback.game.state.phase === 'over')
    );
  }

  #hold(game: Game, playback: Playback | null): void {
    this.sound.stop();
    this.game = game;
    this.#playback = playback;
    this.driver = playback ? 'playback' : 'player';
    this.getReadyLeft = 0;
    this.#hasSounded = false;
  }

  #play(): void {
    if (this.game && this.driver !== 'autopilot') {
      this.sound.wake();
      if (this.#hasSounded) this.sound.resume();
      else this.sound.begin(this.game);
      this.#hasSounded = true;
    }
    this.#enter('playing');
  }

  #enter(status: Status): void {
    this.status = status;
    this.#host.onChange();
  }

  #tell(type: 'pacman-pause' | 'pacman-resume'): void {
    if (this.game && this.driver !== 'autopilot') this.#host.emit(type, { tick: this.game.state.tick });
  }
}
