// After a correction, lets through what has not yet been seen and heard, and nothing twice.
import type { GameEvent } from '../engine/state.ts';

/** What was undone counts as shown for this long, since a correction often only puts it off. */
const CREDIT_TICKS = 40;

/** The same for one happening, though a correction has moved it a little or given a pearl to another player. */
function keyOf(event: GameEvent): string {
  const { type, tile, player, ghost, ...rest } = event as Partial<Record<string, unknown>>;
  const isOfTile = type === 'dot' || type === 'power' || type === 'food-shown';
  return JSON.stringify([type, ...(isOfTile ? [tile] : [player, ghost, rest.mode, rest.phase, rest.chaser])]);
}

export class EventFilter {
  #credits: { key: string; tick: number }[] = [];

  /** These have been shown, and then undone. */
  undo(events: readonly GameEvent[], tick: number): void {
    this.#credits.push(...events.map((event) => ({ key: keyOf(event), tick })));
  }

  /** Those that are news. */
  pass(events: readonly GameEvent[], tick: number): readonly GameEvent[] {
    if (this.#credits.length === 0) return events;
    this.#credits = this.#credits.filter((credit) => tick - credit.tick <= CREDIT_TICKS);
    return events.filter((event) => {
      const key = keyOf(event);
      const at = this.#credits.findIndex((credit) => credit.key === key);
      if (at >= 0) this.#credits.splice(at, 1);
      return at < 0;
    });
  }
}
