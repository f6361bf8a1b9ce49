import type { Backend, StopSound } from './audio-system.ts';
import { clipOf } from './clips.ts';
import { Mixer, type Levels } from './mixer.ts';
import type { SoundName } from './sounds.ts';

export interface Speaker extends Backend<SoundName> {
  /** Opens the device, or revives it after an interruption. Returns whether it is open. */
  open(): boolean;
  setLevels(levels: Levels): void;
  close(): void;
}

/** Silence after which the device is let go, in ms. It outlasts the gaps within a game. */
const IDLE_MS = 4000;
/** A sound played once is dropped if the device keeps it waiting this long, in ms. */
const STALE_MS = 1500;

/** The parts of `navigator` that not every browser has. */
type Extras = Partial<Navigator> & { audioSession?: { type: string } };

const ignore = (): void => undefined;

/** The backend on Web Audio, and the life of its AudioContext. */
export class WebAudioSpeaker implements Speaker {
  #device: { context: AudioContext; mixer: Mixer } | undefined;
  #levels: Levels = { music: 1, effects: 1 };
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  prepare(name: SoundName): Promise<unknown> {
    return clipOf(name).catch(ignore);
  }

  open(): boolean {
    try {
      if (!this.#device) {
        const { userActivation, audioSession } = navigator as Extras;
        if (userActivation?.hasBeenActive === false) return false;
        // Mix with the player's own music, unless the host page has chosen otherwise.
        if (audioSession?.type === 'auto') audioSession.type = 'ambient';
        const context = new AudioContext();
        this.#device = { context, mixer: new Mixer(context, this.#levels) };
      }
    } catch {
      // No Web Audio, or no device: the game plays silently.
      return false;
    }
    this.#device.context.resume().catch(ignore);
    this.#suspendWhenIdle();
    return true;
  }

  setLevels(levels: Levels): void {
    this.#levels = levels;
    this.#device?.mixer.setLevels(levels);
  }

  start(name: SoundName, loop: boolean, offset: number, onEnd: () => void): StopSound {
    const device = this.#device;
    const asked = performance.now();
    let wanted = true;
    let stop = (): number => offset;
    const end = (): void => {
      if (wanted) onEnd();
      this.#suspendWhenIdle();
    };
    // Both are ready at once, except for the first opening tune and during an interruption.
    Promise.all([clipOf(name), device?.context.resume()])
      .then(([clip]) => {
        const timely = loop || performance.now() - asked < STALE_MS;
        if (device && wanted && timely) stop = device.mixer.play(clip, loop, offset, end);
        else end();
      })
      .catch(end);
    return () => {
      wanted = false;
      return stop();
    };
  }

  close(): void {
    clearTimeout(this.#idleTimer);
    this.#device?.context.close().catch(ignore);
    this.#device = undefined;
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
