import type { Game } from '../engine/api.ts';
import { pondIndex } from '../engine/journey/catalog.ts';
import type { GameEvent, GameState } from '../engine/state.ts';
import { isChaser } from '../engine/world.ts';
import type { Moment } from '../moments/moment.ts';
import { hasEdibleGhost, MomentTracker } from '../moments/tracker.ts';
import { styleOf } from '../objectives.ts';
import { AudioSystem, NO_HANDLE, type Handle } from './audio-system.ts';
import { DROPS, GULPS, PULSES, SOUND_NAMES, TUNES, type SoundName } from './sounds.ts';
import { WebAudioSpeaker, type Speaker } from './speaker.ts';

interface Volumes {
  /** 0 to 1. */
  music: number;
  effects: number;
  muted: boolean;
}

const CUES: Record<Exclude<Moment['type'], 'dot' | 'ghost-eaten' | 'sleeper-eaten'>, SoundName> = {
  power: 'power',
  'sleeper-woken': 'wake',
  burrow: 'burrow',
  switch: 'switch',
  multiplier: 'multiplier',
  'run-ended': 'lapse',
  countdown: 'countdown',
  'time-up': 'time',
  'fruit-shown': 'surface',
  fruit: 'fruit',
  'extra-life': 'life',
  'near-miss': 'miss',
  caught: 'caught',
  cleared: 'cleared',
  record: 'record',
};

/** What a long run plays at the top of the scale, as steps down from the highest note. */
const TOP_OF_RUN = [1, 0, 2, 1, 3, 2, 1, 0];

/** A run of dots climbs a note with every second dot, and then plays round the top. */
function dropOf(run: number): SoundName {
  const highest = DROPS.length - 1;
  const beyond = run - DROPS.length * 2;
  return DROPS[beyond < 0 ? run >> 1 : highest - TOP_OF_RUN[beyond % TOP_OF_RUN.length]];
}

const clamp = (volume: number): number => (volume > 0 ? Math.min(volume, 1) : 0);

function backdropOf(state: GameState): SoundName {
  const { ghosts, frightLeft, frightWarning, stage } = state;
  const canEat = hasEdibleGhost(state);
  if (canEat && frightLeft <= frightWarning) return 'ending';
  if (ghosts.some((ghost) => ghost.mode === 'dead' && isChaser(ghost))) return 'home';
  if (canEat) return 'fright';
  if (stage) return TUNES[pondIndex(stage)];
  return PULSES[Math.min(Math.floor(styleOf(state).tension(state) * PULSES.length), PULSES.length - 1)];
}

/** A game's sound. Loops follow the state, so they are right after a load, a seek or an unmute. */
export class GameSound {
  readonly #speaker: Speaker;
  readonly #audio: AudioSystem<SoundName>;
  readonly #moments = new MomentTracker();
  /** The one sound that loops. */
  #backdrop: { name: SoundName; handle: Handle } | null = null;
  #drop = NO_HANDLE;
  #woken = false;
  #silenced = false;
  #audible = false;
  #paused = false;

  constructor(speaker: Speaker = new WebAudioSpeaker()) {
    this.#speaker = speaker;
    this.#audio = new AudioSystem(speaker);
  }

  /** Call on every user gesture: only then does a browser let sound start, or return after a phone call. */
  wake(): void {
    // Even while muted, so that unmuting in mid-game has nothing to synthesise.
    if (!this.#woken) void this.#audio.prepare(SOUND_NAMES.filter((name) => !TUNES.includes(name)));
    this.#woken = true;
    this.#open();
  }

  setVolumes({ music, effects, muted }: Volumes): void {
    const levels = { music: clamp(music), effects: clamp(effects) };
    const silenced = muted || levels.music + levels.effects === 0;
    this.#speaker.setLevels(levels);
    if (silenced === this.#silenced) return;
    this.#silenced = silenced;
    this.stop();
    this.#open();
  }

  /** A game starts or is loaded. */
  begin({ state }: Game): void {
    this.stop();
    this.#paused = false;
    this.#open();
    if (this.#audible && state.tick === 0) this.#audio.play('opening');
    if (this.#audible && state.stage) void this.#audio.prepare([TUNES[pondIndex(state.stage)]]);
  }

  /** Call after each step. */
  tick(game: Game, events: readonly GameEvent[]): void {
    const moments = this.#moments.next(game, events);
    if (!this.#audible || this.#paused) return;
    for (const { type, rank } of moments) {
      if (type === 'dot') {
        // A run keeps to one channel, so it never pushes a tune out.
        this.#audio.stop(this.#drop);
        this.#drop = this.#audio.play(dropOf(rank));
      } else if (type === 'sleeper-eaten') this.#eatSleeper(rank);
      else this.#audio.play(type === 'ghost-eaten' ? GULPS[rank] : CUES[type]);
    }
    this.#loop(game.state.phase === 'playing' ? backdropOf(game.state) : undefined);
  }

  /** Marks a new best score, which a game does not know of. */
  celebrate(): void {
    if (this.#audible && !this.#paused) this.#audio.play(CUES.record);
  }

  pause(): void {
    this.#paused = true;
    this.#audio.pauseAll();
  }

  resume(): void {
    this.#paused = false;
    this.#open();
    this.#audio.resumeAll();
  }

  stop(): void {
    this.#audio.stopAll();
    this.#backdrop = null;
  }

  /** Releases the audio device, until the next `wake`. */
  close(): void {
    this.stop();
    this.#woken = this.#audible = false;
    this.#speaker.close();
  }

  /** A shoal goes down as a rising scale, with a flourish for every fifth. */
  #eatSleeper(rank: number): void {
    this.#audio.play(rank % 5 === 4 ? GULPS[Math.min((rank + 1) / 5, GULPS.length - 1)] : dropOf(rank * 2));
  }

  #open(): void {
    this.#audible = this.#woken && !this.#silenced && this.#speaker.open();
  }

  #loop(name: SoundName | undefined): void {
    if (this.#backdrop?.name === name) return;
    this.#audio.stop(this.#backdrop?.handle ?? NO_HANDLE);
    this.#backdrop = name ? { name, handle: this.#audio.play(name, true) } : null;
  }
}
