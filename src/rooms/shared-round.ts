// One round on one phone: a timeline that is fed by the relay and by this phone's player, and kept at the relay's time.
import type { Game, Heading } from '../engine/api.ts';
import { computerMove } from '../engine/autopilot/computer.ts';
import type { Board } from '../engine/board/board.ts';
import { BOARD_NAMES } from '../engine/board/names.ts';
import { readBoardText } from '../engine/board/text.ts';
import { encodeHeading, headingOf, NO_HEADING } from '../engine/heading.ts';
import type { Options } from '../engine/options.ts';
import { createSetup } from '../engine/setup.ts';
import { TICKS_PER_SECOND, type GameEvent } from '../engine/state.ts';
import { hashOf } from '../engine/timeline/hash.ts';
import { Timeline, type Input } from '../engine/timeline/timeline.ts';
import { winnerOf } from '../race.ts';
import { EventFilter } from './event-filter.ts';
import { OwnInputs } from './own-inputs.ts';
import {
  CHECK_TICKS,
  type Check,
  type PhoneMessage,
  type RoomGame,
  type RoundMessage,
  type Seat,
} from './protocol.ts';

/** Without the relay's word, it guesses no further than this. */
const MOST_GUESSED_TICKS = 3 * TICKS_PER_SECOND;
/** So far from the relay's clock, it still takes one tick at a time, which is what looks smooth. */
const SLACK_TICKS = 3;
/** A phone that has been away catches up by this much at a time, and stays responsive. */
const STRIDE_TICKS = 300;
/** What happened longer ago than this is not worth a sound. */
const RECENT_TICKS = 30;

export interface RoundLink {
  /** Returns whether there was a connection to send it on. */
  send(message: PhoneMessage): boolean;
  tickSince(startsAt: number): number;
  /** Called once, when its result is final. */
  onOver(): void;
}

export const boardOf = ({ board }: RoomGame): Board | string =>
  BOARD_NAMES.includes(board) ? board : readBoardText(board);

export class SharedRound {
  readonly number: number;
  readonly choice: RoomGame;
  readonly seats: readonly Seat[];
  /** This phone's. */
  readonly seat: number;
  /** Whether the game has ended for good. Until then, a late input may undo an ending. */
  isOver = false;
  hasDisagreed = false;
  /** The latest hash, for comparing with the other phones'. */
  check: Check;
  readonly #timeline: Timeline;
  readonly #link: RoundLink;
  readonly #startsAt: number;
  readonly #own = new OwnInputs();
  readonly #filter = new EventFilter();
  /** The other seats' inputs that have come since the last tick. */
  #due: Input[] = [];
  #received = 0;
  /** The relay's word. The timeline settles only what it has played. */
  #settled = 0;
  #lastCode = NO_HEADING;
  #unshown: GameEvent[] = [];
  #final: GameEvent[] = [];

  /** Throws for a game that cannot be played. */
  constructor({ round, game, seed, seats, startsAt }: RoundMessage, seat: number, link: RoundLink) {
    const players = seats.length as Options['players'];
    const steerComputers = (live: Game): void =>
      seats.forEach(({ sitter }, each) => {
        const heading = sitter === 'person' ? undefined : computerMove(live, each, sitter);
        if (heading !== undefined) live.steer(heading, each);
      });
    this.#timeline = new Timeline(
      createSetup({ ...game, board: boardOf(game), seed, players }),
      steerComputers,
    );
    [this.number, this.choice, this.seats, this.seat] = [round, game, seats, seat];
    [this.#link, this.#startsAt] = [link, startsAt];
  }

  get game(): Game {
    return this.#timeline.game;
  }

  /** Takes the relay's whole log, at the start and after each reconnection. */
  rejoin({ inputs, settled }: RoundMessage): void {
    this.#own.dropSent();
    for (let at = 3 * this.#received; at < inputs.length; at += 3)
      this.receive(inputs[at], inputs[at + 1], inputs[at + 2], 0);
    this.#settled = Math.max(this.#settled, settled);
    // The relay lets go of a stick when its phone goes.
    if (this.game.rules.steering === 'stick') this.steer(headingOf(this.#lastCode));
    if (this.isOver) this.#report();
  }

  receive(tick: number, seat: number, code: number, settled: number): void {
    this.#received++;
    this.#settled = Math.max(this.#settled, settled);
    if (seat === this.seat) this.#own.place(tick, code);
    else this.#due.push({ tick, seat, heading: headingOf(code) });
  }

  /** A page that is hidden has no frames, so this also plays up to that tick. */
  settle(settled: number): void {
    this.#settled = Math.max(this.#settled, settled);
    this.correct();
    this.#playTo(Math.min(this.#settled, this.#timeline.tick + STRIDE_TICKS));
  }

  /** Ends it at that tick, unless it has ended by then. Without one, as far as is certain. */
  stop(tick = this.#settled): void {
    if (this.isOver) return;
    this.#own.dropSent();
    this.#settled = tick;
    this.correct();
    this.#playTo(tick);
    this.#timeline.end(tick);
    this.#finish();
  }

  steer(heading: Heading): void {
    const code = (this.#lastCode = encodeHeading(heading, this.game.rules.steering === 'stick'));
    const { tick } = this.#timeline;
    if (this.isOver || !this.#link.send({ type: 'steer', round: this.number, tick, code })) return;
    this.#own.send(tick, code);
    this.correct();
  }

  /** For each tick of the phone's clock. Returns what has happened that has not been shown. */
  step(): readonly GameEvent[] {
    this.correct();
    const { tick } = this.#timeline;
    const limit = this.#settled + MOST_GUESSED_TICKS;
    const behind = Math.floor(this.#link.tickSince(this.#startsAt)) - tick;
    const steps =
      behind > SLACK_TICKS
        ? Math.min(behind, STRIDE_TICKS)
        : Number(behind > -SLACK_TICKS && behind + tick > 0);
    this.#playTo(Math.min(tick + steps, limit));
    return this.#unshown.splice(0);
  }

  /** The events that have become certain since the last call. */
  takeFinal(): readonly GameEvent[] {
    return this.#final.splice(0);
  }

  /** Brings the game into line with all that the relay has said. */
  correct(): void {
    if (this.isOver) return;
    const timeline = this.#timeline;
    const own = this.#own
      .changes(this.#settled, timeline.settled)
      .map((input) => ({ ...input, seat: this.seat }));
    const { undone, redone } = timeline.add([...this.#due.splice(0), ...own]);
    this.#filter.undo(undone, timeline.tick);
    this.#unshown.push(...this.#filter.pass(redone, timeline.tick));
  }

  #playTo(goal: number): void {
    const timeline = this.#timeline;
    if (goal - timeline.tick > RECENT_TICKS) [this.#unshown, this.#final] = [[], []];
    this.#close();
    while (timeline.tick < goal && !this.isOver) {
      const events = this.#filter.pass(timeline.step(), timeline.tick);
      if (goal - timeline.tick < RECENT_TICKS) this.#unshown.push(...events);
      this.#close();
    }
  }

  /** Settles what is both certain and played. */
  #close(): void {
    const timeline = this.#timeline;
    const goal = Math.min(this.#settled, timeline.tick);
    while (timeline.settled < goal && !this.isOver) {
      const check = timeline.settled - (timeline.settled % CHECK_TICKS) + CHECK_TICKS;
      this.#final.push(...timeline.settle(Math.min(goal, check)));
      // Those of the distant past are compared with nothing.
      if (timeline.settled === check && this.#settled - check < CHECK_TICKS)
        this.check = { round: this.number, tick: check, hash: timeline.hash() };
    }
    const { phase, tick } = this.game.state;
    if (phase === 'over' && tick <= timeline.settled) this.#finish();
  }

  #finish(): void {
    if (this.isOver) return;
    this.isOver = true;
    this.#report();
    this.#link.onOver();
  }

  #report(): void {
    const { state } = this.game;
    const winner = state.outcome === 'ended' ? null : winnerOf(state);
    this.#link.send({
      type: 'done',
      round: this.number,
      hash: hashOf([state, this.game.recording().inputs]),
      winner,
    });
  }
}
