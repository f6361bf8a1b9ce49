import type { Game } from '../engine/api.ts';
import type { GameEvent } from '../engine/state.ts';
import type { Moment } from '../moments/moment.ts';
import { MomentTracker } from '../moments/tracker.ts';
import { AudioSystem, NO_HANDLE } from './audio-system.ts';
import { cueOf, pieceOf } from './cue.ts';
import { DROPS, GULPS, MORSELS, SOUND_NAMES, type SoundName } from './sounds.ts';
import { WebAudioSpeaker, type Speaker } from './speaker.ts';

interface Volumes {
  /** 0 to 1. */
  music: number;
  effects: number;
  muted: boolean;
}

const CUES: Record<
  Exclude<Moment['type'], 'dot' | 'ghost-eaten' | 'sleeper-eaten' | 'aim-pulled'>,
  SoundName
> = {
  power: 'power',
  'sleeper-woken': 'wake',
  burrow: 'burrow',
  switch: 'switch',
  multiplier: 'multiplier',
  'run-ended': 'lapse',
  'bud-swelled': 'surface',
  'lily-grown': 'bloom',
  wilted: 'lapse',
  moonrise: 'power',
  gulp: 'gulp',
  'shoal-lost': 'scatter',
  countdown: 'countdown',
  'time-up': 'time',
  'fruit-shown': 'surface',
  fruit: 'fruit',
  'extra-life': 'life',
  'near-miss': 'miss',
  caught: 'caught',
  swap: 'swap',
  cleared: 'cleared',
  record: 'record',
  'aim-gained': 'fruit',
  'aim-lost': 'scatter',
  'aim-signalled': 'alarm',
  'aim-landed': 'crash',
  'aim-opened': 'bloom',
  'aim-dazed': 'power',
  'aim-hit': 'gulp',
  'aim-rush': 'rush',
};

/** What a long run plays at the top of the scale, as steps down from the highest note. */
const TOP_OF_RUN = [1, 0, 2, 1, 3, 2, 1, 0];

/** A run of dots climbs a note with every second dot, and then plays round the top. */
function dropOf(run: number): SoundName {
  const highest = DROPS.length - 1;
  const beyond = run - DROPS.length * 2;
  return DROPS[beyond < 0 ? run >> 1 : highest - TOP_OF_RUN[beyond % TOP_OF_RUN.length]];
}

const WAVE = 8;

/** A shoal goes down in waves: rising scales of eight, each from a note higher than the last, and crowned by a flourish. */
export function shoalSounds(rank: number): SoundName[] {
  const wave = Math.min(Math.floor(rank / WAVE), MORSELS.length - WAVE);
  const note = MORSELS[wave + (rank % WAVE)];
  return rank % WAVE === WAVE - 1 ? [note, GULPS[wave >> 1]] : [note];
}

const clamp = (volume: number): number => (volume > 0 ? Math.min(volume, 1) : 0);

/** A game's sound. The music follows the state, so it is right after a load, a seek or an unmute. */
export class GameSound {
  readonly #speaker: Speaker;
  readonly #audio: AudioSystem<SoundName>;
  readonly #moments = new MomentTracker();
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
    if (!this.#woken) void this.#audio.prepare(SOUND_NAMES);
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
    // Muted or not, as in `wake`.
    if (this.#woken) void this.#speaker.prepareMusic(pieceOf(state));
  }

  /** Call after each step. `speed` is how many times as fast as normal the steps come. */
  tick(game: Game, events: readonly GameEvent[], speed = 1): void {
    const moments = this.#moments.next(game, events);
    if (!this.#audible || this.#paused) return;
    for (const { type, rank } of moments) {
      if (type === 'dot') {
        // A run keeps to one channel, so it never pushes a tune out.
        this.#audio.stop(this.#drop);
        this.#drop = this.#audio.play(dropOf(rank));
      } else if (type === 'sleeper-eaten') for (const name of shoalSounds(rank)) this.#audio.play(name);
      // A pearl that is pulled in is heard as a dot.
      else if (type !== 'aim-pulled') this.#audio.play(type === 'ghost-eaten' ? GULPS[rank] : CUES[type]);
    }
    const { state } = game;
    if (state.phase === 'playing') this.#speaker.playMusic(cueOf(state, speed));
    else this.#speaker.stopMusic(state.outcome === 'time' && pieceOf(state).ending !== undefined);
  }

  /** Marks a new best score, which a game does not know of. */
  celebrate(): void {
    if (this.#audible && !this.#paused) this.#audio.play(CUES.record);
  }

  pause(): void {
    this.#paused = true;
    this.#audio.pauseAll();
    this.#speaker.stopMusic(false);
  }

  resume(): void {
    this.#paused = false;
    this.#open();
    this.#audio.resumeAll();
  }

  stop(): void {
    this.#audio.stopAll();
    this.#speaker.stopMusic(false);
  }

  /** Releases the audio device, until the next `wake`. */
  close(): void {
    this.stop();
    this.#woken = this.#audible = false;
    this.#speaker.close();
  }

  #open(): void {
    this.#audible = this.#woken && !this.#silenced && this.#speaker.open();
  }
}
