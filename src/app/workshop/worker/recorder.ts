// Plays a game with a program, and notes in frames what the program did.
import type { Heading } from '../../../engine/api.ts';
import type { Behavior, ChoiceBehavior, GhostView, GoalBehavior, Guide } from '../../../engine/behavior.ts';
import { LiveGame } from '../../../engine/game.ts';
import type { Point } from '../../../engine/geometry.ts';
import type { GameOptions } from '../../../engine/options.ts';
import { createSetup } from '../../../engine/setup.ts';
import { FORECAST_TICKS, validGuides } from '../../../render/overlay/forecasts.ts';
import { LIMITS } from '../limits.ts';
import type { Answer, CastMember, Frame, FramesRequest, MessageOf } from '../messages.ts';
import type { Cast } from './cast.ts';
import { silently } from './console.ts';
import { headingFor, Mistake, type ProgramInstance } from './program.ts';

/** Frames go to the page at least this often. */
const SLICE_MS = 60;
/** A step in Classroom. The page shortens the paths in between. */
const FORECAST_EVERY_TICKS = 10;
/** A forecast asks a program dozens of times, so a slow one goes without. */
const LONGEST_FORECAST_MS = 100;

type AnyMethods = GoalBehavior & ChoiceBehavior;

const outlineOf = (behavior: Behavior): Exclude<CastMember, string> => ({
  name: behavior.name,
  chooses: 'choose' in behavior,
});

const plain = ({ x, y }: Point): Point => ({ x, y });

const plainGuide = (guide: Guide): Guide =>
  'centre' in guide
    ? { centre: plain(guide.centre), radius: guide.radius }
    : { from: plain(guide.from), to: plain(guide.to) };

export class Recorder {
  readonly #frames: Frame[] = [];
  readonly #options: GameOptions;
  readonly #cast: Cast;
  #instance!: ProgramInstance;
  #game!: LiveGame;
  /** Those of the tick being played. */
  #answers: Answer[] = [];
  /** Set during a forecast: when it must end. */
  #forecastEnds: number | undefined;
  /** How many forecasts in a row have run out of time. One may be the machine's fault. */
  #slowForecasts = 0;
  /** What stopped the game. The frames before it are sent first. */
  #failure: Error | undefined;

  constructor({ options }: FramesRequest, cast: Cast) {
    [this.#options, this.#cast] = [options, cast];
    this.#begin();
    this.#addFrame(undefined);
  }

  /** The tick whose frame is being made. */
  get tick(): number {
    return this.#frames.length;
  }

  next({ from, count, heading, isPlayed }: FramesRequest): MessageOf<'frames'> {
    const frames = this.#frames;
    if (from > 0 && (from < frames.length || (this.#failure && heading !== undefined)))
      this.#goBackTo(from - 1);
    const game = this.#game;
    const end = performance.now() + SLICE_MS;
    try {
      while (frames.length < from + count && game.state.phase !== 'over' && !this.#failure) {
        const given = frames.length === from ? heading : undefined;
        this.#play(isPlayed ? given : headingFor(game, this.#instance));
        if (performance.now() > end) break;
      }
    } catch (error) {
      this.#failure = error instanceof Error ? error : new Error(String(error));
    }
    if (this.#failure && frames.length === from) throw this.#failure;
    const cast = this.#instance.behaviors?.map((each) => (typeof each === 'string' ? each : outlineOf(each)));
    return {
      type: 'frames',
      frames: frames.slice(from),
      cast: cast ?? null,
      isOver: game.state.phase === 'over',
    };
  }

  #begin(): void {
    const { seed = 0 } = this.#options;
    const { behaviors } = (this.#instance = this.#cast.instanceFor(seed));
    // The overlay asks a second instance, so that showing it changes nothing that the first remembers.
    const spares = behaviors && silently(() => this.#cast.instanceFor(seed).behaviors);
    const noted = new Map<Behavior, Behavior>();
    behaviors?.forEach((real, index) => {
      if (typeof real !== 'string')
        noted.set(real, this.#noting(real, (spares?.[index] ?? real) as Behavior));
    });
    const dealt = behaviors?.map((real) => noted.get(real as Behavior) ?? real) ?? this.#options.behaviors;
    this.#game = new LiveGame(createSetup({ ...this.#options, behaviors: dealt }));
  }

  /** From the start, which is the only way to take a program's variables back too. */
  #goBackTo(tick: number): void {
    this.#failure = undefined;
    this.#frames.length = tick + 1;
    silently(() => {
      this.#begin();
      for (const { heading } of this.#frames.slice(1)) {
        if (heading !== undefined) this.#game.steer(heading);
        this.#game.step();
        this.#cast.pulse();
      }
    });
    this.#answers = [];
  }

  #play(heading: Heading | undefined): void {
    if (heading !== undefined) this.#game.steer(heading);
    this.#game.step();
    this.#addFrame(heading);
  }

  #addFrame(heading: Heading | undefined): void {
    const game = this.#game;
    const frame: Frame = { heading, answers: this.#answers.splice(0) };
    // Without chasers of the program's, the page can work out both of these.
    if (this.#instance.behaviors) {
      const guides = silently(() => game.state.ghosts.map((_, index) => validGuides(game, index)));
      if (guides.flat().length > 0)
        frame.guides = guides.map((own) => own.slice(0, LIMITS.guides).map(plainGuide));
      if (game.state.tick % FORECAST_EVERY_TICKS === 0) frame.paths = silently(() => this.#forecast());
    }
    this.#frames.push(frame);
  }

  #forecast(): Point[][] {
    if (this.#slowForecasts > 2) return [];
    this.#forecastEnds = performance.now() + LONGEST_FORECAST_MS;
    try {
      const paths = this.#game.forecast(FORECAST_TICKS);
      this.#slowForecasts = 0;
      return paths;
    } catch {
      // If the game itself comes to that, the error is shown then.
      return [];
    } finally {
      this.#forecastEnds = undefined;
    }
  }

  /** Asks the program and notes its answer. */
  #noting(real: Behavior, spare: Behavior): Behavior {
    const outline = outlineOf(real);
    const askedFor = (): AnyMethods => {
      if (this.#forecastEnds === undefined) return real as AnyMethods;
      if (performance.now() < this.#forecastEnds) return spare as AnyMethods;
      this.#slowForecasts++;
      throw new Error('The forecast is taking too long.');
    };
    const goal =
      (method: 'scatter' | 'chase') =>
      (view: GhostView): Point => {
        const asked = askedFor();
        const point = asked[method](view);
        if (asked === real) this.#answers.push(point);
        return point;
      };
    const choose: ChoiceBehavior['choose'] = (view, ways, random) => {
      const asked = askedFor();
      let rolls = 0;
      const direction = asked.choose(view, ways, () => {
        if (++rolls > LIMITS.rolls) throw new Mistake({ code: 'too-many-rolls', most: LIMITS.rolls });
        return random();
      });
      if (asked === real) this.#answers.push({ direction, rolls });
      return direction;
    };
    const shared = { name: outline.name, guides: spare.guides };
    return outline.chooses
      ? { ...shared, choose }
      : { ...shared, scatter: goal('scatter'), chase: goal('chase') };
  }
}
