import { cellsOf } from './grid.ts';
import { guessLegend } from './guess/guess-legend.ts';
import type { Legend } from './legend.ts';
import { findContents, firstGrid } from './parse.ts';

/** The grid in a text, whatever its marks. `cells` are row by row; `legend` is a guess, with every mark in it. */
export function readGrid(text: string): { width: number; height: number; cells: string[]; legend: Legend } {
  const contents = findContents(text);
  const grid = firstGrid(contents);
  return {
    width: grid.width,
    height: grid.height,
    cells: cellsOf(grid),
    legend: guessLegend(grid, contents),
  };
}
