import type { Backend, StopSound } from './audio-system.ts';
import { Band } from './band.ts';
import { clipOf } from './clips.ts';
import { Mixer, type Levels } from './mixer.ts';
import { instrumentsOf, type Piece } from './piece.ts';
import { prepareSamples } from './samples.ts';
import type { Cue } from './sequencer.ts';
import type { SoundName } from './sounds.ts';

export interface Speaker extends Backend<SoundName> {
  /** Opens the device, or revives it after an interruption. Returns whether it is open. */
  open(): boolean;
  setLevels(levels: Levels): void;
  /** Gets a piece ready, so that playing it later costs nothing. */
  prepareMusic(piece: Piece): Promise<void>;
  /** Plays the next moment of music. Call it on every tick. */
  playMusic(cue: Cue): void;
  /** With `ringsOut`, its last chord is left to die away, unless this is called again. */
  stopMusic(ringsOut: boolean): void;
  close(): void;
}

/** Silence after which the device is let go, in ms. It outlasts the gaps within a game. */
const IDLE_MS = 4000;
/** A sound played once is dropped if the device keeps it waiting this long, in ms. */
const STALE_MS = 1500;

/** A device whose clock has not moved for this long since it was opened never will, in ms. */
const FROZEN_MS = 1000;

interface Device {
  context: AudioContext;
  mixer: Mixer;
  /** While music plays. */
  band?: Band;
  /** One whose last chord may still be ringing. */
  ringing?: Band;
  /** Its clock when it was last seen to have moved, and when that was. */
  seen: { time: number; at: number };
  hasRefused: boolean;
}

const ignore = (): void => undefined;

/** After a call, iOS may refuse to resume a context for good, or call it running while its clock stands still. */
function isDead({ context, seen, hasRefused }: Device): boolean {
  const isStuck = context.currentTime === seen.time || context.state === 'interrupted';
  return hasRefused || (isStuck && performance.now() - seen.at > FROZEN_MS);
}

/** The backend on Web Audio, and the life of its AudioContext. */
export class WebAudioSpeaker implements Speaker {
  #device: Device | undefined;
  /** For each sound that has neither ended nor been stopped, what plays it on the present device. */
  readonly #sounds = new Set<() => void>();
  #levels: Levels = { music: 1, effects: 1 };
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  prepare(name: SoundName): Promise<unknown> {
    return clipOf(name).catch(ignore);
  }

  async prepareMusic(piece: Piece): Promise<void> {
    for (const instrument of instrumentsOf(piece)) await prepareSamples(instrument).catch(ignore);
  }

  playMusic(cue: Cue): void {
    const device = this.#device;
    if (!device) return;
    if (!device.band) {
      device.band = new Band(device.context, device.mixer, () => this.#suspendWhenIdle());
      void this.#resume();
    }
    if (device.context.state === 'running') device.band.follow(cue);
  }

  stopMusic(ringsOut: boolean): void {
    const device = this.#device;
    if (!device) return;
    device.ringing?.stop(false);
    device.band?.stop(ringsOut);
    device.ringing = ringsOut ? device.band : undefined;
    device.band = undefined;
  }

  open(): boolean {
    let device = this.#device;
    if (!device || isDead(device)) {
      try {
        if ((navigator as Partial<Navigator>).userActivation?.hasBeenActive === false) return false;
        device = this.#newDevice();
      } catch {
        // No Web Audio, or no device: the game plays silently.
        return false;
      }
    }
    const time = device.context.currentTime;
    if (time !== device.seen.time) device.seen = { time, at: performance.now() };
    void this.#resume();
    this.#suspendWhenIdle();
    return true;
  }

  setLevels(levels: Levels): void {
    this.#levels = levels;
    this.#device?.mixer.setLevels(levels);
  }

  start(name: SoundName, loop: boolean, offset: number, onEnd: () => void): StopSound {
    const asked = performance.now();
    let stop = (): number => offset;
    const end = (): void => {
      if (this.#sounds.delete(play)) onEnd();
      this.#suspendWhenIdle();
    };
    const play = (): void => {
      const device = this.#device;
      // Both are ready at once, except for the first opening tune and during an interruption.
      Promise.all([clipOf(name), this.#resume()])
        .then(([clip, isRunning]) => {
          if (device !== this.#device || !this.#sounds.has(play)) return;
          const onSilent = (): void => {
            if (device === this.#device) end();
          };
          const timely = loop || performance.now() - asked < STALE_MS;
          if (device && isRunning && timely) stop = device.mixer.play(clip, loop, offset, onSilent);
          // A loop waits for the next device.
          else if (!loop) end();
        })
        .catch(end);
    };
    this.#sounds.add(play);
    play();
    return () => {
      this.#sounds.delete(play);
      return stop();
    };
  }

  close(): void {
    clearTimeout(this.#idleTimer);
    this.#device?.context.close().catch(ignore);
    this.#device = undefined;
  }

  #newDevice(): Device {
    this.close();
    const context = new AudioContext();
    const seen = { time: context.currentTime, at: performance.now() };
    const device = { context, mixer: new Mixer(context, this.#levels), seen, hasRefused: false };
    this.#device = device;
    for (const play of this.#sounds) play();
    return device;
  }

  /** Gives whether the device runs. */
  async #resume(): Promise<boolean> {
    const device = this.#device;
    if (!device) return false;
    await device.context.resume().catch(() => (device.hasRefused = true));
    return !device.hasRefused;
  }

  #suspendWhenIdle(): void {
    const device = this.#device;
    clearTimeout(this.#idleTimer);
    if (!device) return;
    this.#idleTimer = setTimeout(() => {
      if (device.mixer.idle) device.context.suspend().catch(ignore);
    }, IDLE_MS);
  }
}
