// Turns what a program defines into the engine's behaviours or a bot, or says what is wrong with it.
import type { Game, Heading } from '../../../engine/api.ts';
import { autopilot } from '../../../engine/autopilot/autopilot.ts';
import type { Behavior, GhostView, Guide } from '../../../engine/behavior.ts';
import { isList } from '../../../engine/errors.ts';
import { DIRECTIONS, type Direction, type Point } from '../../../engine/geometry.ts';
import { rollFraction, type RandomState } from '../../../engine/random.ts';
import { GHOST_NAMES } from '../../../engine/state.ts';
import { LIMITS } from '../limits.ts';
import type { WorkerFault } from '../messages.ts';
import { clip, format } from './console.ts';
import { botView, ghostView } from './views.ts';

/** Runs the program's text from the top, and gives what it has defined. */
export type ProgramBody = () => Partial<Record<string, unknown>>;

/** Runs a piece of a program's code. */
export type Turn = <Answer>(run: () => Answer) => Answer;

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

/** The state of Math.random for whichever instance is running. A promise that settles between calls has none of theirs. */
let dice: RandomState | undefined;
const spareDice = { random: 0 };

export const seededRandom = (): number => rollFraction(dice ?? spareDice);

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
function behaviorFrom(own: Partial<Record<string, unknown>>, place: number, turn: Turn): Behavior {
  const call: Call = (method, ...given) => Reflect.apply(own[method] as Call, own, given) as unknown;
  const name = typeof own.name === 'string' && own.name ? own.name.slice(0, LIMITS.text) : `#${place}`;
  const has = (method: string): boolean => typeof own[method] === 'function';
  const guides = (view: GhostView): Guide[] =>
    turn(() => (has('guides') ? (call('guides', ghostView(view)) as Guide[]) : []));
  const goal =
    (method: string) =>
    (view: GhostView): Point =>
      turn(() => {
        const answer = call(method, ghostView(view));
        const point = pointFrom(answer);
        if (point) return point;
        throw new Mistake(
          { code: 'bad-goal', method, answer: describe(answer), example: '{ x: 3, y: 4 }' },
          own[method] as Call,
        );
      });
  const choose = (view: GhostView, ways: readonly Direction[], random: () => number): Direction =>
    turn(() => {
      let roll = random;
      const answer = call('choose', ghostView(view), [...ways], () => roll()) as Direction;
      // One that was kept for later must not move the game's dice.
      roll = seededRandom;
      if (ways.includes(answer)) return answer;
      throw new Mistake(badWay('choose', answer, ways), own.choose as Call);
    });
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

function instanceOf(defined: ReturnType<ProgramBody>, turn: Turn): ProgramInstance {
  const { pilot } = defined;
  const hasChasers = [defined.behaviors, defined.chase, defined.choose].some((part) => part !== undefined);
  if (typeof pilot === 'function') {
    if (hasChasers) throw new Mistake({ code: 'both-defined' });
    return {
      pilot: (game) => turn(() => headingFrom(Reflect.apply(pilot, defined, [botView(game), 0]), pilot)),
    };
  }
  if (!hasChasers) throw new Mistake({ code: 'nothing-defined' });
  // A lone behaviour takes each chaser's name, so that the overlay need not give two.
  const listed = defined.behaviors ?? GHOST_NAMES.map((name) => ({ ...defined, name }));
  if (!isList(listed)) throw new Mistake({ code: 'bad-list', example: '[first, second]' });
  const entries = [...(listed as unknown[])];
  // An entry that is listed twice is one behaviour.
  const made = new Map<unknown, string | Behavior>();
  for (const entry of new Set(entries))
    made.set(
      entry,
      typeof entry === 'string'
        ? entry.toLowerCase()
        : behaviorFrom(Object(entry) as object, made.size + 1, turn),
    );
  return { behaviors: entries.flatMap((entry) => made.get(entry) ?? []) };
}

/** Each game has an instance of its own, so that nothing that a program remembers reaches the next. */
export function instantiate(body: ProgramBody, seed: number, watch: Turn): ProgramInstance {
  const ownDice = { random: seed ^ DICE_OFFSET };
  const turn: Turn = (run) => {
    dice = ownDice;
    try {
      return watch(run);
    } finally {
      dice = undefined;
    }
  };
  return turn(() => instanceOf(body(), turn));
}

/** The bot's heading for the coming tick, or the autopilot's. Watch and Compare both ask this way, and so agree. */
export const headingFor = (game: Game, { pilot }: ProgramInstance): Heading | undefined =>
  !pilot ? autopilot(game) : game.canTurn() ? pilot(game) : undefined;
