// Keeps the next game ready: made from the element's options, and made again only when one of them changes.
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Game } from '../engine/api.ts';
import type { Board } from '../engine/board/board.ts';
import { readFields } from '../engine/fields.ts';
import { createGame } from '../engine/game.ts';
import { stageOfBoard } from '../engine/journey/own-stage.ts';
import { OPTIONS, type GameOptions } from '../engine/options.ts';
import { fetchBoard } from '../storage/fetch-board.ts';
import type { ErrorController } from './error-controller.ts';
import { asText } from './properties.ts';
import type { WakeController } from './wake-controller.ts';

type SetupHost = ReactiveControllerHost & GameOptions & { src?: string; isConnected: boolean };

interface Download {
  url: string;
  request: AbortController;
  result?: Board | Error;
}

/** A stage needs a name, which a board may lack. */
const stageIn = (board: Board): GameOptions['stage'] =>
  stageOfBoard({ ...board, name: board.name || 'Stage' });

const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

export class SetupController implements ReactiveController {
  /** The game that `take` will give. null while its board loads, if it cannot be made, and once it is taken. */
  next: Game | null = null;
  /** Whether the game for the present options has been taken. */
  isTaken = false;
  readonly #host: SetupHost;
  readonly #errors: ErrorController;
  readonly #waking: Pick<WakeController, 'isAwake'>;
  readonly #rivalSeed: () => number | undefined;
  /** The values that `next` was made from. null has it made again. */
  #madeFrom: unknown[] | null = null;
  #download: Download | undefined;

  /** `rivalSeed` stands in for a fresh one, since a race is fair only on the same dice. */
  constructor(
    host: SetupHost,
    errors: ErrorController,
    waking: Pick<WakeController, 'isAwake'> = { isAwake: true },
    rivalSeed: () => number | undefined = () => undefined,
  ) {
    this.#rivalSeed = rivalSeed;
    this.#host = host;
    this.#errors = errors;
    this.#waking = waking;
    host.addController(this);
  }

  /** Makes sure that there is a next game, unless it must wait or cannot be made. */
  prepare(): void {
    if (this.isTaken) this.#madeFrom = null;
    this.#refresh();
  }

  take(): Game | null {
    this.prepare();
    const game = this.next;
    this.next = null;
    this.isTaken = game !== null;
    return game;
  }

  /** Forgets a failure, so that it is tried, and reported, again. */
  retry(): void {
    if (!this.#errors.has('setup')) return;
    this.#errors.clear('setup');
    if (this.#download?.result instanceof Error) this.#download = undefined;
    this.#madeFrom = null;
  }

  hostUpdate(): void {
    if (this.#host.isConnected && this.#waking.isAwake) this.#refresh();
  }

  hostDisconnected(): void {
    this.retry();
    if (this.#download && !this.#download.result) this.#dropDownload();
  }

  #refresh(): void {
    const url = asText(this.#host.src);
    const given = readFields(OPTIONS, this.#host);
    given.seed ??= this.#rivalSeed();
    const values = [url, ...Object.values(given).flat()];
    const before = this.#madeFrom;
    if (before?.length === values.length && values.every((value, at) => Object.is(value, before[at]))) return;

    if (url !== this.#download?.url) this.#dropDownload();
    this.#madeFrom = values;
    this.next = null;
    this.isTaken = false;
    try {
      const board = url
        ? (this.#download ??= this.#fetch(url)).result
        : (given.board ?? OPTIONS.board.default);
      if (board instanceof Error) throw board;
      if (board !== undefined) {
        const stage = given.stage ?? (url ? stageIn(board as Board) : undefined);
        this.next = createGame({ ...given, board, stage, seed: given.seed ?? freshSeed() } as GameOptions);
      }
      this.#errors.clear('setup');
    } catch (error) {
      this.#errors.report('setup', error);
    }
  }

  #dropDownload(): void {
    this.#download?.request.abort();
    this.#download = undefined;
    this.#madeFrom = null;
  }

  #fetch(url: string): Download {
    const download: Download = { url, request: new AbortController() };
    void fetchBoard(url, download.request)
      .catch((error: unknown) => error as Error)
      .then((result) => {
        download.result = result;
        if (download !== this.#download) return;
        this.#madeFrom = null;
        this.#host.requestUpdate();
      });
    return download;
  }
}
