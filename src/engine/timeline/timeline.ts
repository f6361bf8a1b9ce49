// A game that takes its inputs late and in any order. It stands above the game, which only marks, rewinds and steps.
import type { Game, Heading } from '../api.ts';
import { wholeNumber } from '../errors.ts';
import { LiveGame, type Mark } from '../game.ts';
import { encodeHeading } from '../heading.ts';
import type { Setup } from '../sim.ts';
import type { GameEvent } from '../state.ts';
import { hashOf } from './hash.ts';

/** Between marks. More makes a correction dearer, and fewer every tick. */
const MARK_TICKS = 8;

const markBefore = (tick: number): number => tick - (tick % MARK_TICKS);

export interface Input {
  tick: number;
  seat: number;
  /** undefined takes back what the seat gave for that tick. */
  heading: Heading | undefined;
}

/** A tick that is not settled, or lies between the last mark and one that is not. */
interface Entry {
  /** By seat. All are kept: one that changes nothing now may matter after a correction. */
  headings: (Heading | undefined)[];
  /** The game before this tick's inputs. */
  mark?: Mark;
  /** Of the step from this tick to the next. */
  events?: readonly GameEvent[];
}

export class Timeline {
  readonly #game: LiveGame;
  readonly #pilot: ((game: Game) => void) | undefined;
  readonly #entries = new Map<number, Entry>();
  #tick = 0;
  #settled = 0;

  /** `pilot` steers other seats before each tick. It must go by the game alone, since a tick may be played many times. */
  constructor(setup: Setup, pilot?: (game: Game) => void) {
    this.#pilot = pilot;
    this.#game = new LiveGame(setup);
    this.#entryAt(0).mark = this.#game.mark();
  }

  /** As it stands with every input known so far. Read it, but steer and step it only through the timeline. */
  get game(): Game {
    return this.#game;
  }

  /** It runs on after the game is over, since a late input may undo the ending. */
  get tick(): number {
    return this.#tick;
  }

  /** No input can be given for a tick before this one. */
  get settled(): number {
    return this.#settled;
  }

  /**
   * Takes inputs for past, present and future ticks, and plays the past again once for them all. A seat has one input
   * for each tick, and the last given counts. If any is bad, none is taken. Returns the events of the ticks that it
   * played again, as they were and as they now are.
   */
  add(inputs: readonly Input[]): Record<'undone' | 'redone', GameEvent[]> {
    for (const { tick, seat, heading } of inputs) {
      wholeNumber('tick', tick, this.#settled, Number.MAX_SAFE_INTEGER);
      wholeNumber('seat', seat, 0, this.game.state.players.length - 1);
      encodeHeading(heading ?? null, false);
    }
    let earliest = Infinity;
    for (const { tick, seat, heading } of inputs) {
      this.#entryAt(tick).headings[seat] = typeof heading === 'object' && heading ? { ...heading } : heading;
      earliest = Math.min(earliest, tick);
    }
    const undone = this.#eventsIn(earliest, this.#tick);
    if (earliest <= this.#tick) this.#visit(earliest, () => undefined);
    return { undone, redone: this.#eventsIn(earliest, this.#tick) };
  }

  /** Advances one tick. Its events may yet be undone, and a correction does not give them again. */
  step(): readonly GameEvent[] {
    const events = this.#advance(this.#tick++);
    this.#steer(this.#tick);
    return events;
  }

  /** Declares that every input before this tick is in. Returns the events that are now final, each only once. */
  settle(tick: number): GameEvent[] {
    wholeNumber('tick', tick, this.#settled, this.#tick);
    const events = this.#eventsIn(this.#settled, tick);
    for (let each = markBefore(this.#settled); each < markBefore(tick); each++) this.#entries.delete(each);
    this.#settled = tick;
    return events;
  }

  /** Of the state at a tick from the settled one on, before that tick's inputs. Equal games give equal hashes. */
  hash(tick = this.#settled): number {
    wholeNumber('tick', tick, this.#settled, this.#tick);
    const { mark } = this.#entryAt(tick);
    return mark ? hashOf(mark.world) : this.#visit(tick, () => hashOf(this.game.state));
  }

  /** Ends the game at a tick from the settled one on, before that tick's inputs. The timeline is then spent. */
  end(tick: number): void {
    if (this.game.state.phase === 'over' && this.game.state.tick <= tick) return;
    this.#playFrom(markBefore(wholeNumber('tick', tick, this.#settled, this.#tick)), tick, true);
    this.#game.end();
  }

  #eventsIn(from: number, to: number): GameEvent[] {
    const events: GameEvent[] = [];
    for (let each = from; each < to; each++) events.push(...(this.#entryAt(each).events ?? []));
    return events;
  }

  #playFrom(start: number, end: number, rewinds: boolean): void {
    const { mark } = this.#entryAt(start);
    if (mark && rewinds) this.#game.rewind(mark);
    for (let at = start; at < end; at++) {
      this.#steer(at);
      this.#advance(at);
    }
  }

  /** Goes back to a tick, looks at the game before its inputs, and plays forward to the present again. */
  #visit<Seen>(tick: number, look: () => Seen): Seen {
    this.#playFrom(markBefore(tick), tick, true);
    const seen = look();
    this.#playFrom(tick, this.#tick, false);
    this.#steer(this.#tick);
    return seen;
  }

  #steer(tick: number): void {
    this.#entries.get(tick)?.headings.forEach((heading, seat) => {
      if (heading !== undefined) this.#game.steer(heading, seat);
    });
  }

  #advance(from: number): readonly GameEvent[] {
    this.#pilot?.(this.#game);
    const events = (this.#entryAt(from).events = this.#game.step());
    if ((from + 1) % MARK_TICKS === 0) this.#entryAt(from + 1).mark = this.#game.mark();
    return events;
  }

  #entryAt(tick: number): Entry {
    let entry = this.#entries.get(tick);
    if (!entry) this.#entries.set(tick, (entry = { headings: [] }));
    return entry;
  }
}
