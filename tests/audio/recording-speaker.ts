import type { Levels } from '../../src/audio/mixer.ts';
import type { Speaker } from '../../src/audio/speaker.ts';

interface Voice {
  name: string;
  loop: boolean;
  offset: number;
  onEnd: () => void;
}

/** A backend that makes no noise and notes what it is asked. Every sound is stopped one second further in. */
export class RecordingSpeaker implements Speaker {
  prepared: string[] = [];
  started: string[] = [];
  voices: Voice[] = [];
  levels?: Levels;
  isOpen = false;

  get sounding() {
    return this.voices.map(({ name }) => name);
  }

  get loops() {
    return this.voices
      .filter(({ loop }) => loop)
      .map(({ name }) => name)
      .sort();
  }

  prepare(name: string) {
    return Promise.resolve(this.prepared.push(name));
  }

  start(name: string, loop: boolean, offset: number, onEnd: () => void) {
    const voice = { name, loop, offset, onEnd };
    this.started.push(name);
    this.voices.push(voice);
    return () => {
      this.voices = this.voices.filter((other) => other !== voice);
      return offset + 1;
    };
  }

  /** Lets the oldest instance of a sound run out. */
  finish(name: string) {
    this.voices.splice(this.sounding.indexOf(name), 1)[0].onEnd();
  }

  open() {
    return (this.isOpen = true);
  }

  setLevels(levels: Levels) {
    this.levels = levels;
  }

  close() {
    this.isOpen = false;
  }
}
