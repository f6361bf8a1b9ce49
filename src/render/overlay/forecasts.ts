// What the overlay asks of the engine: cached where it is dear, and checked where a behaviour supplies it.
import type { Game } from '../../engine/api.ts';
import type { Guide } from '../../engine/behavior.ts';
import type { Point } from '../../engine/geometry.ts';

export const FORECAST_TICKS = 120;
/** In tiles. Dashing a line far longer than this would stall the page. */
const FARTHEST = 1000;

const forecasts = new WeakMap<Game, [moment: string, paths: Point[][]]>();

export type Forecaster = (game: Game, ticks: number) => Point[][];

const ownForecast: Forecaster = (game, ticks) => game.forecast(ticks);

export function pathsOf(game: Game, forecast = ownForecast): Point[][] {
  // The tick alone will not do: a paused player can steer, and a rewound game can go another way.
  const { tick, players, ghosts } = game.state;
  const moment = JSON.stringify([tick, players, ghosts.map(({ tile }) => tile)]);
  let known = forecasts.get(game);
  if (known?.[0] !== moment) forecasts.set(game, (known = [moment, forecast(game, FORECAST_TICKS)]));
  return known[1];
}

type UncheckedGuide = Partial<Record<'from' | 'to' | 'centre', Partial<Point>> & { radius: number }>;

function isValid(guide: unknown): boolean {
  const { from, to, centre, radius = 0 } = Object(guide) as UncheckedGuide;
  const numbers =
    'centre' in Object(guide)
      ? [centre?.x, centre?.y, radius > 0 && radius]
      : [from?.x, from?.y, to?.x, to?.y];
  return numbers.every((value) => typeof value === 'number' && Math.abs(value) < FARTHEST);
}

/** Whatever is not a line or a circle is left out. */
export const validGuides = (game: Game, index: number): Guide[] =>
  [game.guides(index)].flat().filter(isValid);
