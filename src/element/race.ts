// A recorded game, kept level with the one being played, and the gap between the two.
import type { Game, Playback, Recording } from '../engine/api.ts';
import type { Board } from '../engine/board/board.ts';
import { partsOf, throwInvalid } from '../engine/errors.ts';
import { replay } from '../engine/game.ts';
import type { GameState } from '../engine/state.ts';
import { finishIn, type Finish, topScore } from '../race.ts';
import type { ShownRival } from '../render/rival-track.ts';

export interface Rival {
  recording: Recording;
  name?: string;
}

/** Positive while the player leads. */
export type Gap = { points: number } | { ticks: number };

export interface RaceView {
  name: string;
  finish: Finish;
  gap: Gap;
}

/** A stage's clock stands still between two lives, and so does its rival. */
const clockOf = ({ aim, tick }: GameState): number => aim?.ticks ?? tick;

/** When a swimmer first got to each step of a stage's aim. */
class Splits {
  readonly reached = [0];

  note({ aim, stars }: GameState): void {
    const done = aim && stars > 0 ? aim.total + 1 : (aim?.done ?? 0);
    while (aim && this.reached.length <= done) this.reached.push(aim.ticks);
  }
}

/** As in a road race: how long ago the leader was where the other is now. */
function timeGap(mine: readonly number[], theirs: readonly number[], now: number): number {
  if (mine.length < theirs.length) return -timeGap(theirs, mine, now);
  const last = theirs.length - 1;
  const atLast = theirs[last] - mine[last];
  return mine.length > theirs.length ? Math.max(atLast, now - mine[last + 1]) : atLast;
}

const isSameWater = (a: Board, b: Board): boolean =>
  a.width === b.width &&
  a.tiles.length === b.tiles.length &&
  a.tiles.every((tile, cell) => tile === b.tiles[cell]);

export class Race {
  readonly name: string;
  readonly seed: number;
  /** What there is to beat. */
  readonly finish: Finish;
  readonly #playback: Playback;
  readonly #shown: ShownRival;
  #followed: { game: Game; clock: number; mine: Splits; theirs: Splits } | undefined;
  #compared: { boards: Board[]; isSame: boolean } | undefined;

  /** Throws for a recording that cannot be played. */
  constructor(rival: Rival) {
    const { recording, name = '' } = partsOf(rival);
    if (!recording || typeof name !== 'string')
      throwInvalid('rival', rival, 'null, or an object with a recording and a name');
    this.#playback = replay(recording);
    this.name = name.trim();
    this.seed = recording.options.seed;
    this.finish = finishIn(recording);
    const { game } = this.#playback;
    const { scores } = recording.result;
    const seat = Math.min(Math.max(scores.indexOf(Math.max(...scores)), 0), game.state.players.length - 1);
    this.#shown = { game, seat, name: this.name };
  }

  /** Call after every tick, and after a jump. */
  follow(game: Game): void {
    const playback = this.#playback;
    const { state } = playback.game;
    const clock = clockOf(game.state);
    if (game !== this.#followed?.game || clock < this.#followed.clock) {
      playback.seek(0);
      this.#followed = { game, clock, mine: new Splits(), theirs: new Splits() };
    }
    const followed = this.#followed;
    followed.clock = clock;
    followed.mine.note(game.state);
    while (clockOf(state) < clock && !this.#hasEnded) {
      playback.step();
      followed.theirs.note(state);
    }
  }

  /** null once its run is over, and while it is in another maze. */
  shownBeside({ board }: Game): ShownRival | null {
    const boards = [board, this.#playback.game.board];
    if (!this.#compared?.boards.every((each, at) => each === boards[at]))
      this.#compared = { boards, isSame: isSameWater(boards[0], boards[1]) };
    return this.#compared.isSame && !this.#hasEnded ? this.#shown : null;
  }

  /** In ticks on a stage, unless the two are level in time. */
  gapTo({ state }: Game): Gap {
    const rival = this.#playback.game.state;
    const points = topScore(state) - topScore(rival);
    if (!this.#followed || !state.aim || !rival.aim) return { points };
    const { mine, theirs, clock } = this.#followed;
    const goal = state.stars > 0 ? this.finish.ticks : undefined;
    const ticks = goal ? goal - clock : timeGap(mine.reached, theirs.reached, clock);
    // One that is survived takes everyone as long.
    return ticks === 0 && state.aim.kind === 'survive' ? { points } : { ticks };
  }

  get #hasEnded(): boolean {
    const { tick, phase, stars } = this.#playback.game.state;
    return tick >= this.#playback.length || phase === 'over' || stars > 0;
  }
}
