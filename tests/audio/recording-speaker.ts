import type { Levels } from '../../src/audio/mixer.ts';
import type { Piece } from '../../src/audio/piece.ts';
import type { Cue } from '../../src/audio/sequencer.ts';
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
  pieces: Piece[] = [];
  /** The latest, while music plays. */
  cue?: Cue;
  /** For each time that music stopped, whether it rang out. */
  stops: boolean[] = [];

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

  prepareMusic(piece: Piece) {
    this.pieces.push(piece);
    return Promise.resolve();
  }

  playMusic(cue: Cue) {
    this.cue = cue;
  }

  stopMusic(ringsOut: boolean) {
    if (this.cue) this.stops.push(ringsOut);
    this.cue = undefined;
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
