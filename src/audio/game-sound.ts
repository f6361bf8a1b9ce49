import type { Game } from '../engine/api.ts';
import type { GameEvent, GameState } from '../engine/state.ts';
import { AudioSystem, NO_HANDLE, type Handle } from './audio-system.ts';
import { PULSES, SOUND_NAMES, type SoundName } from './sounds.ts';
import { WebAudioSpeaker, type Speaker } from './speaker.ts';

interface Volumes {
  /** 0 to 1. */
  music: number;
  effects: number;
  muted: boolean;
}

/** How long the eating loop outlasts a dot: a little more than a player takes from one to the next. */
const EATING_TICKS = 16;

const CUES: Partial<Record<GameEvent['type'], SoundName>> = {
  fruit: 'fruit',
  'ghost-eaten': 'ghost',
  'extra-life': 'life',
  caught: 'caught',
};

/** A place for one looping sound at a time. */
interface Loop {
  name: SoundName | null;
  handle: Handle;
}

const clamp = (volume: number): number => (volume > 0 ? Math.min(volume, 1) : 0);

function backdropOf({ ghosts, frightLeft, dotsLeft, dotsTotal }: GameState): SoundName {
  if (ghosts.some(({ mode }) => mode === 'dead')) return 'home';
  if (frightLeft > 0) return 'fright';
  return PULSES[PULSES.length - Math.max(1, Math.ceil((PULSES.length * dotsLeft) / dotsTotal))];
}

/** A game's sound. Loops follow the state, so they are right after a load, a seek or an unmute. */
export class GameSound {
  readonly #speaker: Speaker;
  readonly #audio: AudioSystem<SoundName>;
  readonly #eating: Loop = { name: null, handle: NO_HANDLE };
  readonly #backdrop: Loop = { name: null, handle: NO_HANDLE };
  #eatingLeft = 0;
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
  }

  /** Call after each step. */
  tick({ state }: Game, events: readonly GameEvent[]): void {
    if (!this.#audible || this.#paused) return;
    this.#eatingLeft--;
    for (const event of events) {
      const cue = event.type === 'phase' && event.phase === 'cleared' ? 'cleared' : CUES[event.type];
      if (cue) this.#audio.play(cue);
      if (event.type === 'dot' || event.type === 'power') this.#eatingLeft = EATING_TICKS;
    }
    const playing = state.phase === 'playing';
    this.#keep(this.#eating, playing && this.#eatingLeft > 0 ? 'dots' : null);
    this.#keep(this.#backdrop, playing ? backdropOf(state) : null);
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
    this.#eating.name = this.#backdrop.name = null;
    this.#eatingLeft = 0;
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

  #keep(loop: Loop, name: SoundName | null): void {
    if (loop.name === name) return;
    this.#audio.stop(loop.handle);
    loop.name = name;
    if (name) loop.handle = this.#audio.play(name, true);
  }
}
