// The worker's programs: a bot, chasers, both or neither. It knows which of them is running, and so whose a fault is.
import { messageOf, partsOf } from '../../../engine/errors.ts';
import { LIMITS } from '../limits.ts';
import type { Failure, Message } from '../messages.ts';
import { clip } from './console.ts';
import { instantiate, Mistake, type ProgramBody, type ProgramInstance, type Turn } from './program.ts';

/** Gives a program's body, which has `this` for its global object. */
export type Script = (this: object) => ProgramBody;

/** The page hears at least this often, so that silence means a call that has not returned. */
const PULSE_MS = 60;

export class Cast {
  /** Whether the page is told before each call, to find which program hangs. */
  isTraced = false;
  /** For each program, in ms, since it was last instantiated. */
  readonly spent: number[] = [];
  readonly #scripts: readonly Script[];
  readonly #globals: object;
  readonly #send: (message: Message) => void;
  /** It stays set if the call throws. */
  #running: number | undefined;
  #heardAt = 0;

  constructor(scripts: readonly Script[], globals: object, send: (message: Message) => void) {
    [this.#scripts, this.#globals, this.#send] = [scripts, globals, send];
  }

  pulse(now = performance.now()): void {
    if (now - this.#heardAt < PULSE_MS) return;
    this.#heardAt = now;
    this.#send({ type: 'pulse' });
  }

  /** With `areBots`, a program must be the kind that it was, or it could play on the other side. */
  instanceFor(seed: number, areBots?: readonly boolean[]): ProgramInstance {
    const instances = this.#scripts.map((script, program) => {
      const scope: Record<string, unknown> = { ...this.#globals };
      this.spent[program] = 0;
      const instance = instantiate(
        script.call(Object.assign(scope, { globalThis: scope, self: scope })),
        seed,
        this.#turnOf(program),
      );
      if (areBots && areBots[program] !== !!instance.pilot)
        this.fail(program, new Mistake({ code: 'both-defined' }));
      return instance;
    });
    return Object.assign({}, ...instances) as ProgramInstance;
  }

  fail(program: number, mistake: Mistake): never {
    this.#running = program;
    throw mistake;
  }

  /** What goes wrong between calls comes of the last program's list of behaviours, since a bot has only its answers. */
  failureOf(thrown: unknown): Failure {
    const program = this.#running ?? Math.max(this.#scripts.length - 1, 0);
    this.#running = undefined;
    try {
      return { program, ...describe(thrown) };
    } catch {
      // Describing what was thrown runs the program's own getters.
      return { program, problem: { code: 'not-understood' }, lines: [], source: '' };
    }
  }

  #turnOf(program: number): Turn {
    return (run) => {
      const began = performance.now();
      if (this.isTraced) this.#send({ type: 'calling', program });
      this.#running = program;
      const answer = run();
      const now = performance.now();
      this.#running = undefined;
      this.spent[program] += now - began;
      this.pulse(now);
      return answer;
    };
  }
}

function describe(thrown: unknown): Omit<Failure, 'program'> {
  // The engine wraps what a behaviour throws.
  const error = thrown instanceof Error && thrown.cause !== undefined ? thrown.cause : thrown;
  const places = String(partsOf(error as Error).stack).matchAll(/:(\d{1,9}):\d+\)?$/gm);
  const hasKind = error instanceof Error && error.name !== 'Error';
  return {
    problem: error instanceof Mistake ? error.fault : clip(String(hasKind ? error : messageOf(error))),
    lines: [...places].slice(0, LIMITS.stackLines).map(([, line]) => Number(line)),
    source:
      error instanceof Mistake && error.culprit
        ? Function.prototype.toString.call(error.culprit).slice(0, LIMITS.text)
        : '',
  };
}
