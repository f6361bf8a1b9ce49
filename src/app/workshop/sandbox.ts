// One isolated worker, with up to two programs: asks it for work, and stops it if it fails or does not answer.
import * as v from 'valibot';
import { messageOf } from '../../engine/errors.ts';
import { t } from '../language.ts';
import { ProgramError } from './faults.ts';
import { firstEventOf, isolatedWorker } from './isolation.ts';
import { LEFT_OUT, LIMITS } from './limits.ts';
import { messageSchema, type Message, type MessageOf, type Request } from './messages.ts';
import { errorOf, linesIn, scriptFor } from './script.ts';
import { findMistake, findStrayCharacter } from './syntax.ts';

/** A line of the console, and the tick of a watched game that it belongs to. */
export type OnLog = (text: string, tick: number) => void;

/** Silence is counted in beats, so that a page that was frozen or asleep does not blame the program. */
const BEAT_MS = 100;
const BEATS_TO_ANSWER = 14;
/** A slow device takes a while to read the engine. */
const BEATS_TO_START = 150;

const withoutUncaught = (message: string): string => message.replace(/^Uncaught /, '').slice(0, LIMITS.text);

async function parses(text: string): Promise<boolean> {
  const worker = await isolatedWorker(`postMessage(0); () => { 'use strict'; ${text}\n}`);
  return (await firstEventOf(worker)).type === 'message';
}

async function findSyntaxError(text: string): Promise<ProgramError> {
  const lineAt = (offset: number): number => linesIn(text.slice(0, offset));
  const stray = findStrayCharacter(text);
  if (stray) return new ProgramError(stray.fault, lineAt(stray.from), null, stray);
  // Inside a function, a stray bracket is reported where the function ends. So the text is parsed alone, and never reached.
  const event = await firstEventOf(await isolatedWorker(`'use strict'; throw 'It cannot be run.'; ${text}`));
  const { message, lineno } = event as Partial<ErrorEvent>;
  // A browser that has words for the mistake says more than we can.
  if (message && lineno) return new ProgramError(withoutUncaught(message), Math.min(lineno, linesIn(text)));
  const typo = await findMistake(text, parses);
  return typo ? new ProgramError(typo.fault, lineAt(typo.from)) : new ProgramError({ code: 'not-started' });
}

export class Sandbox {
  /** Which program was last called, in a traced series. */
  culprit: number | undefined;
  /** Hears of each game of a series as it ends. */
  onGame: (message: MessageOf<'played' | 'lost'>) => void = () => undefined;
  readonly #texts: readonly string[];
  readonly #onLog: OnLog;
  /** Settles when the worker has begun to run. */
  readonly #started: Promise<unknown>;
  #worker: Worker | undefined;
  #awaited:
    | { type: Message['type']; resolve: (message: Message) => void; reject: (error: Error) => void }
    | undefined;
  #timer: ReturnType<typeof setInterval> | undefined;
  #beatsLeft = 0;
  #logsLeft = LIMITS.logs;
  /** Lines from a call for the overlay that has not returned yet. */
  #asides: string[] = [];
  /** Set once it has stopped. */
  #failure: Error | undefined;

  /** A bot comes before chasers. With neither, the built-in ones play. */
  constructor(texts: readonly string[], onLog: OnLog) {
    this.#texts = texts;
    this.#onLog = (line, tick) => onLog(line === LEFT_OUT ? t(LEFT_OUT) : line, tick);
    this.#started = this.#expect('ready');
    this.#started.catch(() => undefined);
    this.#start().catch((error: unknown) =>
      this.#fail(error instanceof ProgramError ? error : new ProgramError(messageOf(error))),
    );
  }

  /** One at a time. Rejects with a ProgramError, or with an AbortError after `stop`. */
  async ask<Asked extends Request>(request: Asked): Promise<MessageOf<Asked['type']>> {
    await this.#started;
    if (this.#failure) throw this.#failure;
    if (this.#texts.length > 0) this.#failAfter(BEATS_TO_ANSWER);
    // Lines that were sent before the worker hears of this request may be on their way too.
    this.#logsLeft = 2 * LIMITS.logs;
    this.#worker?.postMessage(request);
    return (await this.#expect(request.type)) as MessageOf<Asked['type']>;
  }

  stop(): void {
    this.#fail(new DOMException('The program was stopped.', 'AbortError'));
  }

  /** Stops it for a fault of that program's. */
  fail(error: ProgramError, program: number): void {
    this.culprit = program;
    this.#fail(error);
  }

  async #start(): Promise<void> {
    for (const text of this.#texts) {
      // None of it is reached, unless it declares a function of that name.
      const probe = await this.#own(`'use strict'; this.postMessage(0); throw 0; ${text}`);
      if (probe && (await firstEventOf(probe)).type !== 'message') throw await findSyntaxError(text);
    }
    const worker = await this.#own(scriptFor(this.#texts));
    if (!worker) return;
    worker.onmessage = ({ data }) => this.#hear(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(new ProgramError(event.message ? withoutUncaught(event.message) : { code: 'not-started' }));
    };
  }

  /** Starts a worker that `stop` ends, unless that has been called. */
  async #own(script: string): Promise<Worker | undefined> {
    const worker = await isolatedWorker(script);
    if (this.#failure) {
      worker.terminate();
      return undefined;
    }
    this.#failAfter(BEATS_TO_START);
    return (this.#worker = worker);
  }

  #failAfter(beats: number): void {
    this.#beatsLeft = beats;
    clearInterval(this.#timer);
    this.#timer = setInterval(() => {
      if (--this.#beatsLeft > 0) return;
      for (const text of this.#asides) this.#onLog(text, Infinity);
      this.#fail(new ProgramError({ code: 'too-slow' }));
    }, BEAT_MS);
  }

  #expect(type: Message['type']): Promise<Message> {
    return new Promise((resolve, reject) => (this.#awaited = { type, resolve, reject }));
  }

  #hear(data: unknown): void {
    const parsed = v.safeParse(messageSchema, data, { abortEarly: true });
    const message = parsed.success ? parsed.output : undefined;
    const awaited = this.#awaited;
    if (message?.type === 'log' && this.#logsLeft-- > 0) this.#onLog(message.text, message.tick);
    else if (message?.type === 'aside' && awaited) this.#noteAside(message.text);
    else if (message?.type === 'failure') this.#fail(errorOf(this.#texts, message.failure));
    else if (message?.type === 'calling') this.culprit = message.program;
    else if (message?.type === 'pulse') this.#beatsLeft = BEATS_TO_ANSWER;
    else if (message?.type === 'played' || message?.type === 'lost') {
      this.#beatsLeft = BEATS_TO_ANSWER;
      this.onGame(message);
    } else if (!awaited || message?.type !== awaited.type)
      this.#fail(new ProgramError({ code: 'not-understood' }));
    else {
      clearInterval(this.#timer);
      this.#awaited = undefined;
      awaited.resolve(message);
    }
  }

  #noteAside(text: string | null): void {
    if (text === null) this.#asides = [];
    else if (this.#asides.push(text) > LIMITS.logs) this.#fail(new ProgramError({ code: 'not-understood' }));
  }

  #fail(error: Error): void {
    this.#failure ??= error;
    clearInterval(this.#timer);
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#awaited?.reject(this.#failure);
    this.#awaited = undefined;
  }
}
