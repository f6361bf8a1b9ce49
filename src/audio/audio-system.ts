/** Stops a sound and returns how many seconds into it that was. */
export type StopSound = () => number;

/** What makes the noise. */
export interface Backend<Name> {
  prepare(name: Name): Promise<unknown>;
  /** Plays from `offset` seconds. `onEnd` is called later, if the sound runs out before it is stopped. */
  start(name: Name, loop: boolean, offset: number, onEnd: () => void): StopSound;
}

/** Never reused, so a spent handle cannot reach the sound that took its channel. */
export type Handle = number;
export const NO_HANDLE: Handle = 0;

type SoundState = 'stopped' | 'playing' | 'paused';

interface Playing<Name> {
  readonly handle: Handle;
  readonly name: Name;
  readonly loop: boolean;
  offset: number;
  /** null while paused. */
  stop: StopSound | null;
}

/** Shares a fixed number of channels among sounds. An unknown or spent handle does nothing. */
export class AudioSystem<Name> {
  readonly #backend: Backend<Name>;
  readonly #channels: (Playing<Name> | undefined)[];
  #lastHandle = NO_HANDLE;

  constructor(backend: Backend<Name>, channels = 8) {
    if (!Number.isInteger(channels) || channels < 1) {
      throw new RangeError(`channels is ${channels}; it must be a whole number from 1.`);
    }
    this.#backend = backend;
    this.#channels = Array.from({ length: channels });
  }

  /** Gets sounds ready one after another, so that playing them later costs nothing. */
  async prepare(names: readonly Name[]): Promise<void> {
    for (const name of names) await this.#backend.prepare(name);
  }

  play(name: Name, loop = false): Handle {
    if (!this.#channels.includes(undefined)) this.stop(this.#victim(name));
    const handle = ++this.#lastHandle;
    this.#channels[this.#channels.indexOf(undefined)] = { handle, name, loop, offset: 0, stop: null };
    this.resume(handle);
    return handle;
  }

  stop(handle: Handle): void {
    this.pause(handle);
    const channel = this.channelOf(handle);
    if (channel >= 0) this.#channels[channel] = undefined;
  }

  /** A paused sound keeps its channel. */
  pause(handle: Handle): void {
    const sound = this.#find(handle);
    if (!sound?.stop) return;
    sound.offset = sound.stop();
    sound.stop = null;
  }

  resume(handle: Handle): void {
    const sound = this.#find(handle);
    if (!sound || sound.stop) return;
    sound.stop = this.#backend.start(sound.name, sound.loop, sound.offset, () => {
      sound.stop = null;
      this.stop(handle);
    });
  }

  state(handle: Handle): SoundState {
    const sound = this.#find(handle);
    if (!sound) return 'stopped';
    return sound.stop ? 'playing' : 'paused';
  }

  /** Counted from 0; -1 once the sound has stopped. */
  channelOf(handle: Handle): number {
    return this.#channels.findIndex((sound) => sound?.handle === handle);
  }

  stopAll(): void {
    for (const { handle } of this.#oldestFirst()) this.stop(handle);
  }

  pauseAll(): void {
    for (const { handle } of this.#oldestFirst()) this.pause(handle);
  }

  resumeAll(): void {
    for (const { handle } of this.#oldestFirst()) this.resume(handle);
  }

  #find(handle: Handle): Playing<Name> | undefined {
    return this.#channels.find((sound) => sound?.handle === handle);
  }

  #oldestFirst(): Playing<Name>[] {
    return this.#channels.filter((sound) => sound !== undefined).sort((a, b) => a.handle - b.handle);
  }

  #victim(name: Name): Handle {
    const sounds = this.#oldestFirst();
    return (sounds.find((old) => old.name === name) ?? sounds.find((old) => !old.loop) ?? sounds[0]).handle;
  }
}
