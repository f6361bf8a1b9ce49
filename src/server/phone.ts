// One connection. It hands on only messages that are sound, and within the phone's allowance.
import type { WebSocket } from 'ws';
import {
  phoneMessage,
  PROTOCOL,
  readMessage,
  type PhoneMessage,
  type Refusal,
  type RelayMessage,
} from '../rooms/protocol.ts';
import { Bucket, type Limits } from './limits.ts';

const BYTES_PER_MESSAGE = 500;
const CHEAP: readonly PhoneMessage['type'][] = ['steer', 'beat'];
/** The close code for a broken rule. */
const POLICY = 1008;
/** For the refusal to arrive, before the connection is cut. */
const CLOSING_MS = 1000;
/** Any release's hello begins like this. */
const HELLO = /^\{"type":"hello","protocol":(\d+)/;

export class Phone {
  onMessage: (message: PhoneMessage) => void = () => undefined;
  onClose: () => void = () => undefined;
  heardAt = performance.now();
  readonly #socket: WebSocket;
  readonly #limits: Limits;
  readonly #allowance: Bucket;
  #isClosed = false;
  #held = '';

  constructor(socket: WebSocket, limits: Limits) {
    this.#socket = socket;
    this.#limits = limits;
    this.#allowance = new Bucket(limits.messageBurst, limits.messagesPerSecond);
    socket.on('message', (data: Buffer, isBinary) => this.#hear(data, isBinary));
    socket.on('ping', () => this.#allowance.take() || this.refuse('too-fast'));
    socket.on('close', () => this.#close());
    // An oversized or broken frame, for which the library closes the connection.
    socket.on('error', () => this.#close());
  }

  /** Text is a message that has been written once for a whole room. */
  send(message: RelayMessage | string): void {
    const text = this.#held + (typeof message === 'string' ? message : JSON.stringify(message));
    this.#held = '';
    if (this.#socket.bufferedAmount > this.#limits.backlogBytes) this.#socket.terminate();
    else if (!this.#isClosed) this.#socket.send(text);
  }

  /** For what is no news. It goes ahead of the next message, since writing to a socket is most of the relay's work. */
  sendLater(text: string): void {
    this.#held += `${text}\n`;
  }

  /** Without a reason, the phone connects again. */
  refuse(reason?: Refusal): void {
    if (this.#isClosed) return;
    if (reason) this.send({ type: 'refusal', reason });
    this.#socket.close(reason && POLICY, reason);
    this.#close();
  }

  #close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    if (this.#socket.readyState !== this.#socket.CLOSED)
      setTimeout(() => this.#socket.terminate(), CLOSING_MS).unref();
    this.onClose();
  }

  #hear(data: Buffer, isBinary: boolean): void {
    // The rest of a flood is not even read.
    if (this.#isClosed) {
      if (!this.#allowance.take()) this.#socket.pause();
      return;
    }
    this.heardAt = performance.now();
    const text = isBinary ? '' : data.toString();
    const message = readMessage(phoneMessage, text);
    const cost =
      (message && !CHEAP.includes(message.type) ? this.#limits.lobbyCost : 1) +
      data.length / BYTES_PER_MESSAGE;
    if (!message)
      this.refuse(Number(HELLO.exec(text)?.[1] ?? PROTOCOL) === PROTOCOL ? 'malformed' : 'release');
    else if (this.#allowance.take(Math.floor(cost))) this.onMessage(message);
    else this.refuse('too-fast');
  }
}
