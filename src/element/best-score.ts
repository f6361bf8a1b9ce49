const storageKey = (key: string): string => `pacman-game:${key}`;

/** 0 when there is none, or it cannot be read. */
function readBest(key: string): number {
  try {
    const { best } = JSON.parse(localStorage.getItem(storageKey(key)) ?? '{}') as { best?: number };
    return Number.isSafeInteger(best) ? Number(best) : 0;
  } catch {
    return 0;
  }
}

/** Returns false when storage is blocked or full. */
function keepBest(key: string, best: number): boolean {
  try {
    // Read again: another element or tab may have done better meanwhile.
    if (best > readBest(key)) localStorage.setItem(storageKey(key), JSON.stringify({ version: 1, best }));
    return true;
  } catch {
    return false;
  }
}

/** The best score of an element's games, kept in storage if it has a `persist` key. */
export class BestScore {
  best = 0;
  /** The best as it stood when the current game began. */
  toBeat = 0;
  /** False once storage has refused a score. */
  isKept = true;
  #key: string | undefined;

  use(key: string | undefined): void {
    if (key === this.#key) return;
    this.#key = key;
    this.toBeat = this.best = key ? readBest(key) : 0;
    this.isKept = true;
  }

  /** Unless it is kept in storage. */
  forget(): void {
    if (!this.#key) this.toBeat = this.best = 0;
  }

  beginGame(): void {
    if (this.#key) this.best = Math.max(this.best, readBest(this.#key));
    this.toBeat = this.best;
  }

  note(score: number): void {
    this.best = Math.max(this.best, score);
    if (this.#key) this.isKept = keepBest(this.#key, this.best);
  }
}
