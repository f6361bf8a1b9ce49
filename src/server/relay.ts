// The rooms, and who may open or enter one.
import type { WebSocket } from 'ws';
import type { Hello, Refusal } from '../rooms/protocol.ts';
import { Bucket, type Limits } from './limits.ts';
import { Phone } from './phone.ts';
import { Room } from './room.ts';

const SWEEP_MS = 10_000;

/** What one address is using. */
interface Usage {
  connections: number;
  rooms: number;
  knocks: Bucket;
}

export class Relay {
  readonly #limits: Limits;
  readonly #rooms = new Map<string, Room>();
  readonly #usage = new Map<string, Usage>();
  /** Those that have yet to say hello. */
  readonly #waiting = new Set<Phone>();
  readonly #sweep = setInterval(() => this.#forgetAddresses(), SWEEP_MS).unref();
  #connections = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  hasRoomFor(address: string): boolean {
    const { connections, connectionsPerAddress } = this.#limits;
    return (
      this.#connections < connections && (this.#usage.get(address)?.connections ?? 0) < connectionsPerAddress
    );
  }

  accept(socket: WebSocket, code: string, address: string): void {
    const { knockBurst, knocksPerSecond, helloMs } = this.#limits;
    const usage = this.#usage.get(address) ?? {
      connections: 0,
      rooms: 0,
      knocks: new Bucket(knockBurst, knocksPerSecond),
    };
    this.#usage.set(address, usage);
    const count = (change: number): void => {
      this.#connections += change;
      usage.connections += change;
    };
    count(1);
    socket.on('close', () => count(-1));

    const phone = new Phone(socket, this.#limits);
    const patience = setTimeout(() => phone.refuse('idle'), helloMs);
    const stopWaiting = (): void => {
      clearTimeout(patience);
      this.#waiting.delete(phone);
    };
    this.#waiting.add(phone);
    phone.onClose = stopWaiting;
    phone.onMessage = (message) => {
      stopWaiting();
      const refusal = message.type === 'hello' ? this.#admit(phone, message, code, usage) : 'malformed';
      if (refusal) phone.refuse(refusal);
    };
  }

  close(): void {
    clearInterval(this.#sweep);
    for (const room of [...this.#rooms.values()]) room.close('closing');
    for (const phone of [...this.#waiting]) phone.refuse('closing');
  }

  #admit(phone: Phone, hello: Hello, code: string, usage: Usage): Refusal | undefined {
    const room = this.#rooms.get(code);
    if (room?.hasSeatFor(hello.token)) return room.admit(phone, hello);
    // A right code is refused too, or the answer would tell a guesser that it was right.
    if (usage.knocks.left < 1) return 'busy';
    if (room && !hello.game && !hello.token) return room.admit(phone, hello);
    usage.knocks.take();
    if (hello.token) return room ? 'no-seat' : 'no-room';
    if (!hello.game) return 'no-room';
    if (room || this.#rooms.size >= this.#limits.rooms || usage.rooms >= this.#limits.roomsPerAddress)
      return 'busy';
    const opened = new Room(hello.release, hello.game, this.#limits, () => {
      if (this.#rooms.delete(code)) usage.rooms--;
    });
    usage.rooms++;
    this.#rooms.set(code, opened);
    return opened.admit(phone, hello);
  }

  #forgetAddresses(): void {
    for (const [address, { connections, rooms, knocks }] of this.#usage)
      if (connections + rooms === 0 && knocks.left === knocks.size) this.#usage.delete(address);
  }
}
