// Turns what a program defines into the engine's behaviours or a bot, or says what is wrong with it.
import type { Game, Heading } from '../../../engine/api.ts';
import { autopilot } from '../../../engine/autopilot/autopilot.ts';
import type { Behavior, GhostView, Guide } from '../../../engine/behavior.ts';
import { isList } from '../../../engine/errors.ts';
import type { LiveGame } from '../../../engine/game.ts';
import { DIRECTIONS, type Direction, type Point } from '../../../engine/geometry.ts';
import { rollFraction } from '../../../engine/random.ts';
import { GHOST_NAMES } from '../../../engine/state.ts';
import { LIMITS } from '../limits.ts';
import type { WorkerFault } from '../messages.ts';
import { clip, format } from './console.ts';
import { botView, ghostView } from './views.ts';

/** Runs the program's text from the top, and gives what it has defined. */
export type ProgramBody = () => Partial<Record<string, unknown>>;

/** One run of a program's text. With neither member, the built-in chasers meet the autopilot. */
export interface ProgramInstance {
  behaviors?: (string | Behavior)[];
  pilot?: (game: Game) => Heading | undefined;
}

/** `culprit` gave a bad answer. It has returned by then, and so has no line on the stack. */
export class Mistake extends Error {
  constructor(
    readonly fault: WorkerFault,
    readonly culprit?: Call,
  ) {
    super(fault.code);
  }
}

/** The state of the program's Math.random, which is that of whichever instance is running. */
let dice = { random: 0 };

export const seededRandom = (): number => rollFraction(dice);

/** Keeps a program's Math.random from repeating the game's own rolls. */
const DICE_OFFSET = 0x5eed5eed;

type Call = (method: string, ...given: unknown[]) => unknown;

function pointFrom(value: unknown): Point | undefined {
  const { x, y } = Object(value) as Point;
  return Number.isFinite(x) && Number.isFinite(y) ? { x, y } : undefined;
}

/** As it would be written in code. */
const describe = (answer: unknown): string => clip(format(answer, 1));

const badWay = (method: string, answer: unknown, ways: readonly Direction[]): WorkerFault => ({
  code: 'bad-way',
  method,
  answer: describe(answer),
  ways: ways.map(describe).join(', '),
});

/** `place` is in the program's list, from 1, and names one that has no name. */
function behaviorFrom(own: Partial<Record<string, unknown>>, place: number, call: Call): Behavior {
  const name = typeof own.name === 'string' && own.name ? own.name.slice(0, LIMITS.text) : `#${place}`;
  const has = (method: string): boolean => typeof own[method] === 'function';
  const guides = (view: GhostView): Guide[] =>
    has('guides') ? (call('guides', ghostView(view)) as Guide[]) : [];
  const goal =
    (method: string) =>
    (view: GhostView): Point => {
      const answer = call(method, ghostView(view));
      const point = pointFrom(answer);
      if (point) return point;
      throw new Mistake(
        { code: 'bad-goal', method, answer: describe(answer), example: '{ x: 3, y: 4 }' },
        own[method] as Call,
      );
    };
  const choose = (view: GhostView, ways: readonly Direction[], random: () => number): Direction => {
    const answer = call('choose', ghostView(view), [...ways], random) as Direction;
    if (ways.includes(answer)) return answer;
    throw new Mistake(badWay('choose', answer, ways), own.choose as Call);
  };
  if (has('choose')) return { name, guides, choose };
  if (has('chase'))
    return { name, guides, chase: goal('chase'), scatter: goal(has('scatter') ? 'scatter' : 'chase') };
  throw new Mistake({ code: 'bad-entry' });
}

function headingFrom(answer: unknown, pilot: unknown): Heading | undefined {
  if (answer === undefined || answer === null || DIRECTIONS.includes(answer as Direction))
    return answer as Heading | undefined;
  const vector = pointFrom(answer);
  if (vector) return vector;
  throw new Mistake(badWay('pilot', answer, DIRECTIONS), pilot as Call);
}

/** Each game has an instance of its own, so that nothing that a program remembers reaches the next. */
export function instantiate(body: ProgramBody, seed: number): ProgramInstance {
  const ownDice = (dice = { random: seed ^ DICE_OFFSET });
  const defined = body();
  const callOn =
    (own: object): Call =>
    (method, ...given) => {
      dice = ownDice;
      return Reflect.apply(Reflect.get(own, method) as Call, own, given) as unknown;
    };
  const hasChasers = [defined.behaviors, defined.chase, defined.choose].some((part) => part !== undefined);
  if (typeof defined.pilot === 'function') {
    if (hasChasers) throw new Mistake({ code: 'both-defined' });
    const call = callOn(defined);
    return { pilot: (game) => headingFrom(call('pilot', botView(game), 0), defined.pilot) };
  }
  if (!hasChasers) throw new Mistake({ code: 'nothing-defined' });
  // A lone behaviour takes each chaser's name, so that the overlay need not give two.
  const listed = defined.behaviors ?? GHOST_NAMES.map((name) => ({ ...defined, name }));
  if (!isList(listed)) throw new Mistake({ code: 'bad-list', example: '[first, second]' });
  // An entry that is listed twice is one behaviour.
  const made = new Map<unknown, string | Behavior>();
  for (const entry of new Set(listed as unknown[])) {
    const own = Object(entry) as object;
    made.set(
      entry,
      typeof entry === 'string' ? entry.toLowerCase() : behaviorFrom(own, made.size + 1, callOn(own)),
    );
  }
  return { behaviors: (listed as unknown[]).flatMap((entry) => made.get(entry) ?? []) };
}

/** The bot's heading for the coming tick, or the autopilot's. Watch and Compare both ask this way, and so agree. */
export const headingFor = (game: LiveGame, { pilot = autopilot }: ProgramInstance): Heading | undefined =>
  game.canTurn(0) ? pilot(game) : undefined;
