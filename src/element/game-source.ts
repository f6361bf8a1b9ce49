// Makes games from the element's attributes, fetching first whatever they need.
import type { Game, GameOptions } from '../engine/api.ts';
import type { Board } from '../engine/board/board.ts';
import { createMatch } from '../engine/match.ts';
import { asNumber, asText, asWord } from './attributes.ts';
import { extrasSource, loadExtras } from './extras-source.ts';

interface GameAttributes extends GameOptions {
  src?: string;
  demo: boolean;
  showTargets: boolean;
}

interface Download {
  url: string;
  request: AbortController;
  result?: Board | Error;
}

const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

export class GameSource {
  readonly #onSettled: () => void;
  #download: Download | undefined;
  #extrasError: Error | undefined;

  /** `onSettled` is called when something that `create` was waiting for has arrived or failed. */
  constructor(onSettled: () => void) {
    this.#onSettled = onSettled;
  }

  /** null while waiting. Throws for a bad attribute or a failed download. */
  create(from: GameAttributes): Game | null {
    const url = asText(from.src);
    const extras = extrasSource.loaded;
    let board = asWord(from.board);
    if (url !== this.#download?.url) this.#forget();

    if (
      !extras &&
      (url || from.demo || from.showTargets || (typeof board === 'string' && board !== 'classic'))
    ) {
      if (this.#extrasError) throw this.#extrasError;
      void loadExtras()
        .catch(
          (cause: unknown) =>
            (this.#extrasError = new Error('Part of the game could not be loaded.', { cause })),
        )
        .then(this.#onSettled);
      return null;
    }
    if (url && extras) {
      const { result } = (this.#download ??= this.#fetch(url, extras.fetchBoard));
      if (result instanceof Error) throw result;
      if (!result) return null;
      board = result;
    }

    return (extras?.createGame ?? createMatch)({
      board,
      rules: asWord(from.rules),
      seed: asNumber(from.seed) ?? freshSeed(),
      players: asNumber(from.players),
      ghosts: asNumber(from.ghosts),
      lives: asNumber(from.lives),
      level: asNumber(from.level),
      collisions: asWord(from.collisions),
      behaviors: from.behaviors ?? undefined,
    });
  }

  /** Drops what has failed or is still on its way, so that the next `create` asks again. */
  retry({ pendingToo = false } = {}): void {
    const result = this.#download?.result;
    if (result ? result instanceof Error : pendingToo) this.#forget();
    this.#extrasError = undefined;
  }

  #forget(): void {
    this.#download?.request.abort();
    this.#download = undefined;
  }

  #fetch(url: string, fetchBoard: (url: string, request: AbortController) => Promise<Board>): Download {
    const download: Download = { url, request: new AbortController() };
    void fetchBoard(url, download.request)
      .catch((error: unknown) => error as Error)
      .then((result) => {
        download.result = result;
        if (download === this.#download) this.#onSettled();
      });
    return download;
  }
}
