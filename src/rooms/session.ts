// A phone's place in a room: its connection, which it mends by itself, and what the relay has told it.
import ReconnectingSocket from 'partysocket/ws';
import {
  PROTOCOL,
  readMessage,
  relayMessage,
  RELEASE,
  SILENCE_MS,
  type Hello,
  type Member,
  type PhoneMessage,
  type Refusal,
  type RelayMessage,
  type RoomGame,
  type RoundMessage,
} from './protocol.ts';
import { RelayClock } from './relay-clock.ts';
import { SharedRound } from './shared-round.ts';

const WATCH_MS = 500;
/** After this long without a connection, the player is told that it may not come back. */
const PATIENCE_MS = 8000;
/** A slow network gets this long to open a connection. */
const CONNECTING_MS = 8000;

/** `lost` is `reconnecting` for a long time. It still tries. */
export type Connection = 'connecting' | 'open' | 'reconnecting' | 'lost' | 'closed';

/** Why it is closed. `gone`: the relay no longer knows the room. */
export type Ending = Refusal | 'unreachable' | 'gone' | 'left';

export interface SessionOptions extends Pick<Hello, 'name' | 'hat' | 'game' | 'token'> {
  /** The relay's address, ending in a slash. */
  relay: string;
  code: string;
  isHidden?: () => boolean;
  /** For Node, which has none of its own. */
  WebSocket?: unknown;
}

export class RoomSession {
  readonly code: string;
  connection: Connection = 'connecting';
  ending: Ending | undefined;
  /** Takes this seat back. */
  token: string | undefined;
  members: readonly Member[] = [];
  game: RoomGame | undefined;
  /** The latest that this phone has a seat in. */
  round: SharedRound | undefined;
  readonly #options: SessionOptions;
  readonly #socket: ReconnectingSocket;
  readonly #clock = new RelayClock();
  readonly #listeners = new Set<() => void>();
  readonly #watch = setInterval(() => this.#checkSilence(), WATCH_MS);
  #id = -1;
  #host = -1;
  #heardAt = performance.now();
  #greetedAt = 0;

  constructor(options: SessionOptions) {
    this.code = options.code;
    this.token = options.token;
    this.#options = options;
    this.#socket = new ReconnectingSocket(
      `${options.relay.replace(/^http/, 'ws')}rooms/${options.code}`,
      [],
      {
        WebSocket: options.WebSocket,
        minReconnectionDelay: 300,
        maxReconnectionDelay: 2000,
        connectionTimeout: CONNECTING_MS,
        maxEnqueuedMessages: 0,
      },
    );
    this.#socket.addEventListener('open', () => this.#greet());
    this.#socket.addEventListener('message', ({ data }) => {
      for (const line of String(data).split('\n')) if (!this.ending) this.#hear(line);
    });
    this.#socket.addEventListener('close', () => this.#onDrop());
  }

  get me(): Member | undefined {
    return this.members.find(({ id }) => id === this.#id);
  }

  get host(): Member | undefined {
    return this.members.find(({ id }) => id === this.#host);
  }

  get isHost(): boolean {
    return this.connection === 'open' && this.#id === this.#host;
  }

  /** Returns the teardown. It is not called for what happens within a round. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Returns whether there was a connection to send it on. */
  send(message: PhoneMessage): boolean {
    if (this.connection === 'open') this.#socket.send(JSON.stringify(message));
    return this.connection === 'open';
  }

  /** Call when the page is hidden or shown, and when the network changes. iOS leaves a dead socket looking open. */
  wake(): void {
    const isHidden = this.#options.isHidden?.() ?? false;
    if (!isHidden && (this.connection === 'reconnecting' || this.connection === 'lost'))
      this.#socket.reconnect();
    else if (isHidden) this.send({ type: 'beat', isHidden });
    else this.#checkSilence();
  }

  leave(): void {
    this.send({ type: 'leave' });
    this.#close('left');
  }

  #changed(): void {
    for (const listener of [...this.#listeners]) listener();
  }

  #close(ending: Ending): void {
    if (this.connection === 'closed') return;
    [this.connection, this.ending] = ['closed', ending];
    clearInterval(this.#watch);
    this.#socket.close();
    try {
      this.round?.stop();
    } catch {
      // It was given inputs that no game has, and there is nothing of it to keep.
      this.round = undefined;
    }
    this.#changed();
  }

  #greet(): void {
    const { name, hat, game } = this.#options;
    const { token } = this;
    this.#greetedAt = performance.now();
    const hello: Hello = {
      type: 'hello',
      protocol: PROTOCOL,
      release: RELEASE,
      name,
      hat,
      ...(token ? { token } : game && { game }),
    };
    this.#socket.send(JSON.stringify(hello));
  }

  #onDrop(): void {
    // A seat is worth waiting for.
    if (this.connection === 'connecting' && !this.token) this.#close('unreachable');
    if (this.connection !== 'open' && this.connection !== 'connecting') return;
    this.connection = 'reconnecting';
    this.#changed();
  }

  #checkSilence(): void {
    const now = performance.now();
    const isOpen = this.#socket.readyState === ReconnectingSocket.OPEN;
    if (isOpen && now - Math.max(this.#heardAt, this.#greetedAt) > SILENCE_MS) this.#socket.reconnect();
    if (this.connection !== 'reconnecting' || now - this.#heardAt < PATIENCE_MS) return;
    this.connection = 'lost';
    this.#changed();
  }

  #hear(line: string): void {
    const message = readMessage(relayMessage, line);
    this.#heardAt = performance.now();
    try {
      if (message) this.#take(message);
      else this.#close('malformed');
    } catch {
      // Sound in form, but no game can follow it.
      this.#close('malformed');
    }
  }

  #take(message: RelayMessage): void {
    switch (message.type) {
      case 'input':
        this.round?.receive(message.tick, message.seat, message.code, message.settled);
        return;
      case 'beat':
        this.send({ type: 'beat', isHidden: this.#options.isHidden?.() ?? false, check: this.round?.check });
        this.#clock.note(message.time, message.roundTrip);
        this.round?.settle(message.settled);
        return;
      case 'refusal':
        this.#close(message.reason === 'no-room' && this.token ? 'gone' : message.reason);
        return;
      case 'welcome':
        [this.#id, this.token, this.connection] = [message.id, message.token, 'open'];
        this.#clock.reset();
        this.#clock.note(message.time, performance.now() - this.#greetedAt);
        break;
      case 'members':
        [this.members, this.#host] = [message.members, message.host];
        break;
      case 'game':
        this.game = message.game;
        break;
      case 'round':
        this.#enter(message);
        break;
      case 'stop':
        this.round?.stop(message.tick);
        break;
      case 'disagreement':
        if (this.round) this.round.hasDisagreed = true;
    }
    this.#changed();
  }

  #enter(message: RoundMessage): void {
    const seat = message.seats.findIndex(({ id }) => id === this.#id);
    if (seat < 0) throw new Error('This phone has no seat in the round.');
    if (this.round?.number !== message.round) {
      this.round = new SharedRound(message, seat, {
        send: (each) => this.send(each),
        tickSince: (startsAt) => this.#clock.tickSince(startsAt),
        onOver: () => this.#changed(),
      });
    }
    this.round.rejoin(message);
  }
}
