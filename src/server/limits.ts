// How much the relay takes. Each is well above real use, where a class of 30 shares one address.
export const LIMITS = {
  messageBytes: 96_000,
  /** From one phone. A held stick sends up to 60 a second. A message counts once more for each 500 bytes. */
  messagesPerSecond: 200,
  messageBurst: 600,
  /** What one that changes the lobby counts as, since everyone is told. */
  lobbyCost: 10,
  /** What may wait to be sent to one phone. */
  backlogBytes: 8_000_000,
  rooms: 2000,
  roomsPerAddress: 100,
  connections: 10_000,
  connectionsPerAddress: 400,
  /** New rooms and wrong codes from one address. */
  knocksPerSecond: 1,
  knockBurst: 200,
  /** For a new connection to say hello. */
  helloMs: 10_000,
  /** A host whose page is hidden may only be sending the invitation. */
  hostAwayMs: 20_000,
  /** A room with nobody connected. */
  emptyMs: 10 * 60_000,
  /** A room in which nobody does anything. */
  idleMs: 30 * 60_000,
};

export type Limits = typeof LIMITS;

/** An allowance that refills steadily. */
export class Bucket {
  #left: number;
  #filledAt = performance.now();

  constructor(
    readonly size: number,
    readonly perSecond: number,
  ) {
    this.#left = size;
  }

  get left(): number {
    const now = performance.now();
    this.#left = Math.min(this.size, this.#left + ((now - this.#filledAt) * this.perSecond) / 1000);
    this.#filledAt = now;
    return this.#left;
  }

  /** Returns whether there was enough. */
  take(amount = 1): boolean {
    const isEnough = this.left >= amount;
    if (isEnough) this.#left -= amount;
    return isEnough;
  }
}
