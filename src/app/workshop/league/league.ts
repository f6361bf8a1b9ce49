// Plays a comparison: finds what each program is, and then has each match played in a worker of its own.
import type { GameOptions } from '../../../engine/options.ts';
import { ProgramError } from '../faults.ts';
import { Sandbox, type OnLog } from '../sandbox.ts';
import { errorOf } from '../script.ts';
import { divisionsOf, seedsFor, type Division, type Entrant, type Field, type Match } from './entrants.ts';

/** More workers than cores would each be slow enough to be taken for a hang. */
const MOST_WORKERS = 8;

interface LeagueHandlers {
  onChange: () => void;
  /** The console is the first program's. */
  onLog: OnLog;
}

const programsIn = ({ bot, chaser }: Match): Entrant[] =>
  [bot, chaser].filter(({ text }) => text !== undefined);
export const textsOf = (match: Match): string[] => programsIn(match).map(({ text = '' }) => text);
const hasCode = ({ problem }: ProgramError, ...codes: string[]): boolean =>
  typeof problem === 'object' && codes.includes(problem.code);

async function inParallel<Job>(jobs: readonly Job[], work: (job: Job) => Promise<void>): Promise<void> {
  const waiting = jobs.values();
  const lane = async (): Promise<void> => {
    for (const job of waiting) await work(job);
  };
  await Promise.all(Array.from({ length: Math.min(navigator.hardwareConcurrency, MOST_WORKERS) }, lane));
}

export class League {
  status: 'running' | 'done' | 'stopped' = 'running';
  divisions: Division[] = [];
  readonly matches: Match[] = [];
  readonly seeds: number[];
  readonly #on: LeagueHandlers;
  readonly #sandboxes = new Set<Sandbox>();

  constructor(
    readonly field: Field,
    readonly options: GameOptions,
    games: number,
    on: LeagueHandlers,
  ) {
    this.seeds = seedsFor(options.seed ?? 0, games);
    this.#on = on;
  }

  /** Over all the matches. */
  get played(): number {
    return this.matches.reduce((sum, { games }) => sum + games.length, 0);
  }

  get planned(): number {
    return this.seeds.length * (this.matches.length || 1);
  }

  get broken(): Entrant[] {
    return this.field.programs.filter(({ failure }) => failure);
  }

  optionsOf({ chaser }: Match): GameOptions {
    return { ...this.options, behaviors: chaser.behaviors };
  }

  /**
   * `earlier` spares playing its games again. Rejects with an AbortError after `stop`. A program that is alone is being
   * worked on, so its first fault ends the comparison, which rejects with that.
   */
  async run(earlier?: League): Promise<void> {
    try {
      await inParallel(this.field.programs, (program) => this.#findKind(program));
      this.divisions = divisionsOf(this.field);
      for (const { side, entrants, opponents } of this.divisions)
        for (const entrant of entrants)
          for (const other of opponents)
            this.#addMatch(side === 'bot' ? [entrant, other] : [other, entrant], earlier);
      await inParallel(this.matches, (match) => this.#play(match));
      this.status = 'done';
    } finally {
      this.stop();
    }
  }

  stop(): void {
    if (this.status === 'running') this.status = 'stopped';
    for (const sandbox of this.#sandboxes) sandbox.stop();
    this.#on.onChange();
  }

  get #isAlone(): boolean {
    return this.field.programs.length === 1;
  }

  #keyOf(match: Match): string {
    return JSON.stringify([match.bot.text, match.chaser.text, this.optionsOf(match)]);
  }

  #addMatch([bot, chaser]: Entrant[], earlier: League | undefined): void {
    if (this.matches.some((match) => match.bot === bot && match.chaser === chaser)) return;
    const match: Match = { bot, chaser, games: [] };
    const isLike = (old: Match): boolean => old.bot.text === bot.text && old.chaser.text === chaser.text;
    const known = earlier?.matches.find((old) => isLike(old) && earlier.#keyOf(old) === this.#keyOf(match));
    if (known?.games.every((game) => 'score' in game)) match.games = known.games.slice(0, this.seeds.length);
    this.matches.push(match);
  }

  async #inWorker<Answer>(
    programs: readonly Entrant[],
    work: (sandbox: Sandbox) => Promise<Answer>,
  ): Promise<Answer> {
    if (this.status !== 'running') throw new DOMException('The comparison was stopped.', 'AbortError');
    const isHeard = programs.length === 1 && programs[0] === this.field.programs[0];
    const sandbox = new Sandbox(
      programs.map(({ text = '' }) => text),
      isHeard ? this.#on.onLog : () => undefined,
    );
    this.#sandboxes.add(sandbox);
    try {
      return await work(sandbox);
    } finally {
      sandbox.stop();
      this.#sandboxes.delete(sandbox);
      this.#on.onChange();
    }
  }

  /** Throws what is not one program's own fault. */
  #faultIn(error: unknown): ProgramError {
    if (error instanceof ProgramError && !this.#isAlone && !hasCode(error, 'forbidden', 'not-isolated'))
      return error;
    throw error;
  }

  async #findKind(program: Entrant): Promise<void> {
    try {
      const { isBot } = await this.#inWorker([program], (sandbox) =>
        sandbox.ask({ type: 'kind', seed: this.seeds[0] }),
      );
      program.isBot = isBot;
    } catch (error) {
      program.failure = this.#faultIn(error);
    }
  }

  /** A program that throws loses that game. One that hangs, or is too slow, loses the rest of the match. */
  async #play(match: Match, isTraced = false): Promise<void> {
    const { games } = match;
    const programs = programsIn(match);
    const seeds = this.seeds.slice(games.length, isTraced ? games.length + 1 : undefined);
    const lose = (program: number, error: ProgramError, count: number): void => {
      error.seed ??= this.seeds[games.length];
      const loser = programs.at(program)?.isBot ? 'bot' : 'chaser';
      games.push(...Array.from({ length: count }, () => ({ loser, error }) as const));
    };
    if (seeds.length === 0) return;
    await this.#inWorker(programs, async (sandbox) => {
      sandbox.onGame = (message) => {
        this.#on.onChange();
        if (message.type === 'played') return void games.push(message.result);
        const error = errorOf(textsOf(match), message.failure);
        if (this.#isAlone || hasCode(error, 'slow-thinker')) sandbox.fail(error, message.failure.program);
        else lose(message.failure.program, error, 1);
      };
      try {
        const areBots = programs.map(({ isBot }) => !!isBot);
        await sandbox.ask({ type: 'results', options: this.optionsOf(match), seeds, areBots, isTraced });
      } catch (error) {
        if (error instanceof ProgramError) error.seed = this.seeds[games.length];
        const fault = this.#faultIn(error);
        // Of two, that game is played again with each call announced, to find which it is.
        if (programs.length === 2 && sandbox.culprit === undefined && !isTraced) isTraced = true;
        else lose(sandbox.culprit ?? 0, fault, this.seeds.length - games.length);
        return;
      }
      isTraced = false;
    });
    await this.#play(match, isTraced);
  }
}
