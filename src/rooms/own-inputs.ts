// A phone's own inputs, which it plays at once and may have to move when the relay has placed them.
import type { Heading } from '../engine/api.ts';
import { headingOf } from '../engine/heading.ts';

export class OwnInputs {
  /** Sent, in order, and not yet back. Each tick is a guess. */
  #sent: { tick: number; code: number }[] = [];
  /** By tick: the relay's word, and what the timeline has been given. */
  readonly #placed = new Map<number, number>();
  #given = new Map<number, number>();

  send(tick: number, code: number): void {
    this.#sent.push({ tick, code });
  }

  /** The relay answers in order. */
  place(tick: number, code: number): void {
    this.#sent.shift();
    this.#placed.set(tick, code);
  }

  /** Whatever a lost connection delivered is in the relay's log. */
  dropSent(): void {
    this.#sent = [];
  }

  /**
   * What the timeline lacks, or has wrong. The relay will move anything still on its way to `settled` at the earliest.
   * Before `closed`, the timeline takes nothing.
   */
  changes(settled: number, closed: number): { tick: number; heading: Heading | undefined }[] {
    for (const map of [this.#placed, this.#given])
      for (const tick of map.keys()) if (tick < closed) map.delete(tick);
    const wanted = new Map(this.#placed);
    for (const { tick, code } of this.#sent) wanted.set(Math.max(tick, settled), code);
    const ticks = [...new Set([...wanted.keys(), ...this.#given.keys()])];
    const changed = ticks.filter((tick) => wanted.get(tick) !== this.#given.get(tick));
    this.#given = wanted;
    return changed.map((tick) => {
      const code = wanted.get(tick);
      return { tick, heading: code === undefined ? undefined : headingOf(code) };
    });
  }
}
