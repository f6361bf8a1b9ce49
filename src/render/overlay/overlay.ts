import { ENGLISH, type Translator } from '../../language/translator.ts';
import type { Renderer } from '../renderer.ts';
import type { Forecaster } from './forecasts.ts';
import { drawGrid } from './grid.ts';
import { markerFor } from './marker.ts';
import { drawTargets } from './targets.ts';

interface OverlayParts {
  showTargets: boolean;
  showGrid: boolean;
}

/** What a renderer draws over the game. The parts share one marker, so that no text covers another's. */
export function overlayOf(
  { showTargets, showGrid }: OverlayParts,
  t: Translator = ENGLISH,
  forecast?: Forecaster,
): Renderer['overlay'] {
  if (!showTargets && !showGrid) return null;
  return (ctx, game, palette) => {
    const marker = markerFor(ctx, game.board, palette.ink);
    if (showGrid) drawGrid(ctx, game, palette, marker);
    const drawGoals = showTargets
      ? drawTargets(ctx, game, palette, marker, showGrid, t, forecast)
      : undefined;
    return () => {
      drawGoals?.();
      marker.finish();
    };
  };
}
