// The meanings that the player is giving to a grid's marks, and the board that they make.
import type { Board } from '../../engine/board/board.ts';
import { checkBoard } from '../../engine/board/check.ts';
import { cellsOf, type Grid } from '../../engine/board/grid.ts';
import { guessLegend } from '../../engine/board/guess/guess-legend.ts';
import { readByLegend, type Legend, type TileKind } from '../../engine/board/legend.ts';
import type { Contents } from '../../engine/board/parse.ts';
import { named } from '../load-board.ts';
import { additionsFor, isAdvised, withAdditions, type Addition } from './additions.ts';
import { problemOf, type Problem } from './problems.ts';
import { textWarnings } from './text-warnings.ts';

interface Outcome {
  /** Missing if the meanings make no board. */
  board?: Board;
  /** What the maze lacks by itself. */
  additions: Addition[];
  /** Those that the board has been given. */
  wanted: Addition[];
  problems: Problem[];
}

export class LegendDraft {
  readonly contents: Contents;
  readonly grid: Grid;
  readonly cells: readonly string[];
  /** How many tiles have each mark, the commonest first. */
  readonly counts: ReadonlyMap<string, number>;
  readonly name: string;
  /** The marks that the next meaning goes to. */
  selected: ReadonlySet<string> = new Set();
  #legend: Legend;
  /** The additions that the player has ticked or unticked. */
  readonly #choices = new Map<Addition, boolean>();
  #outcome: Outcome | undefined;

  /** `index` says which of the text's grids it is. */
  constructor(contents: Contents, name: string, index = 0) {
    this.contents = contents;
    this.name = name;
    this.grid = contents.grids[index];
    this.cells = cellsOf(this.grid);
    this.#legend = guessLegend(this.grid, contents);
    const counts = new Map<string, number>();
    for (const mark of this.cells) counts.set(mark, (counts.get(mark) ?? 0) + 1);
    this.counts = new Map([...counts].sort(([, a], [, b]) => b - a));
  }

  get outcome(): Outcome {
    return (this.#outcome ??= this.#read());
  }

  kindOf(mark: string): TileKind {
    return this.#legend[mark];
  }

  toggle(mark: string): void {
    const selected = new Set(this.selected);
    if (!selected.delete(mark)) selected.add(mark);
    this.selected = selected;
  }

  /** Gives the selected marks a meaning, and lets go of them. */
  assign(kind: TileKind): void {
    this.#legend = { ...this.#legend, ...Object.fromEntries([...this.selected].map((mark) => [mark, kind])) };
    this.selected = new Set();
    this.#outcome = undefined;
  }

  setWanted(addition: Addition, isWanted: boolean): void {
    this.#choices.set(addition, isWanted);
    this.#outcome = undefined;
  }

  #read(): Outcome {
    const { contents, grid } = this;
    const warnings = textWarnings(contents, grid);
    const index = contents.grids.indexOf(grid);
    try {
      const bare = readByLegend(contents.text, grid, this.#legend);
      const additions = additionsFor(bare);
      const wanted = additions.filter((each) => this.#choices.get(each) ?? isAdvised(each, bare));
      const whole = withAdditions(bare, wanted);
      const board = named(whole, index > 0 ? `${this.name} ${index + 1}` : this.name);
      return { board, additions, wanted, problems: [...checkBoard(board), ...warnings] };
    } catch (error) {
      return { additions: [], wanted: [], problems: [problemOf(error), ...warnings] };
    }
  }
}
