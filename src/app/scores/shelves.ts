// The tables, by the game that they belong to.
import type { OwnBoard } from '../../storage/boards.ts';
import { dayOfMaze } from '../../storage/mazes.ts';
import { pairKey, type NamedTable } from '../../storage/scores.ts';
import type { Text } from '../language.ts';
import { formatWhen } from '../ui/descriptions.ts';
import { pickerName } from './table-name.ts';

export type Shelf = 'classic' | 'journey' | 'frenzy' | 'daily';

export const SHELF_NAMES: Record<Shelf, Text> = {
  classic: 'Classic',
  journey: 'Journey',
  frenzy: 'Frenzy',
  daily: 'Daily',
};

/** Any earlier day is reached from the calendar. */
const LATEST_DAYS = 7;

export const shelfOf = ({ stage, maze, objective }: NamedTable): Shelf =>
  stage ? 'journey' : dayOfMaze(maze) ? 'daily' : objective === 'frenzy' ? 'frenzy' : 'classic';

export interface DatedTable extends NamedTable {
  /** The date of its newest entry. */
  latest: number;
}

/** One for each table and its assisted twin, the latest first. */
export function distinct(tables: readonly DatedTable[]): DatedTable[] {
  const oldestFirst = tables.toSorted((a, b) => a.latest - b.latest);
  return [...new Map(oldestFirst.map((table) => [pairKey(table), table])).values()].sort(
    (a, b) => b.latest - a.latest,
  );
}

/** Those to offer beside the chosen one. Any that would share a name are told apart by when each was last played. */
export function neighbours(
  chosen: NamedTable,
  tables: readonly DatedTable[],
  boards: readonly OwnBoard[],
): [NamedTable, string][] {
  const shelved = tables.filter((table) => shelfOf(table) === shelfOf(chosen));
  const days = [...new Set(shelved.map(({ maze }) => dayOfMaze(maze)))].slice(0, LATEST_DAYS);
  const offered = shelved.filter(({ maze }) => [...days, dayOfMaze(chosen.maze)].includes(dayOfMaze(maze)));
  const names = offered.map((table) => pickerName(table, boards));
  const named = offered.map((table, index): [NamedTable, string] => {
    const name = names[index];
    return [
      table,
      names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} · ${formatWhen(table.latest)}`,
    ];
  });
  const isListed = offered.some((table) => pairKey(table) === pairKey(chosen));
  return isListed ? named : [[chosen, pickerName(chosen, boards)], ...named];
}
