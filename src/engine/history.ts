// What it takes to reach any tick of a game: its inputs, and copies of its state along the way.
import type { Recording } from './api.ts';
import { MAX_PLAYERS } from './options.ts';
import type { World } from './world.ts';

/** The numbers at the end of a log that may yet be replaced: the last input of each seat. */
export const OPEN_INPUTS = 3 * MAX_PLAYERS;

const KEYFRAME_TICKS = 600;
/** A game being played keeps five minutes of keyframes. Seeking further back plays it from the start. */
const LIVE_KEYFRAMES = 30;
const RECORDED_KEYFRAMES = 200;

/** The state at a tick, before that tick's inputs. */
interface Keyframe {
  tick: number;
  /** As JSON. */
  world: string;
  /** How much of `inputs` came before. */
  read: number;
}

export class GameHistory {
  /** Tick, seat and heading code of each input that changed anything. */
  inputs: number[] = [];
  /** The last tick. */
  length = 0;
  /** Whether the game is over at the last tick, by its rules or by `end`. */
  isOver = false;
  /** A recording's history is never added to. */
  isRecorded = false;
  #keyframes: Keyframe[] = [];
  /** The checksum of the inputs that can no longer change, so that a save need not read them again. */
  #summed = { read: 0, hash: 0 };

  static of({ inputs, result }: Recording, isRecorded: boolean): GameHistory {
    const { ticks: length, over: isOver } = result;
    return Object.assign(new GameHistory(), { inputs: [...inputs], length, isOver, isRecorded });
  }

  /** The history of a game that goes another way from this tick: this one cut short or, if it is a recording's, a copy. */
  branchAt(tick: number, read: number): GameHistory {
    const branch = this.isRecorded
      ? Object.assign(new GameHistory(), { inputs: this.inputs.slice(0, read) })
      : this;
    branch.inputs.length = read;
    branch.length = tick;
    branch.isOver = false;
    branch.#keyframes = this.#keyframes.filter((keyframe) => keyframe.tick <= tick).slice(-LIVE_KEYFRAMES);
    if (branch.#summed.read > read - OPEN_INPUTS) branch.#summed = { read: 0, hash: 0 };
    return branch;
  }

  /** Only a seat's last input of a tick counts, so the log holds no more than that. */
  log(tick: number, seat: number, code: number): void {
    const { inputs } = this;
    let at = inputs.length - 3;
    while (inputs[at] === tick && inputs[at + 1] !== seat) at -= 3;
    if (inputs[at] === tick) inputs[at + 2] = code;
    else inputs.push(tick, seat, code);
  }

  /** Call after every tick. */
  noteState(world: World, read: number): void {
    const { tick } = world;
    const stride = this.isRecorded ? Math.ceil(this.length / RECORDED_KEYFRAMES / KEYFRAME_TICKS) : 1;
    if (tick % (KEYFRAME_TICKS * stride) !== 0 || this.keyframeFor(tick)?.tick === tick) return;
    const count = this.#keyframes.push({ tick, world: JSON.stringify(world), read });
    if (!this.isRecorded && count > LIVE_KEYFRAMES) this.#keyframes.shift();
  }

  /** The latest one that is not after the tick. */
  keyframeFor(tick: number): Keyframe | undefined {
    let best: Keyframe | undefined;
    for (const each of this.#keyframes) if (each.tick <= tick && each.tick > (best?.tick ?? 0)) best = each;
    return best;
  }

  /** Of the first `read` numbers of `inputs`. */
  checksum(read: number): number {
    const sumTo = (end: number): number => {
      let { read: at, hash } = this.#summed.read <= end ? this.#summed : { read: 0, hash: 0 };
      while (at < end) hash = Math.imul(hash ^ (this.inputs[at++] + 1), 0x01000193);
      return hash;
    };
    const settled = Math.max(0, read - OPEN_INPUTS);
    this.#summed = { read: settled, hash: sumTo(settled) };
    return sumTo(read);
  }
}
