import { resolveBoard } from '../../engine/board/catalog.ts';
import { BOARD_NAMES, ENDLESS } from '../../engine/board/names.ts';
import { isOwnStage } from '../../engine/journey/stage-file.ts';
import { TWIST_NAMES } from '../../language/twist-names.ts';
import { styleOf } from '../../objectives.ts';
import type { OwnBoard } from '../../storage/boards.ts';
import { dayOfMaze, mazeOf } from '../../storage/mazes.ts';
import { isClosed, type NamedTable } from '../../storage/scores.ts';
import { stageTitle } from '../../ui/stage-goals.ts';
import { t } from '../language.ts';
import { RULE_SET_CARDS } from '../rule-sets.ts';
import { boardTitle, dailyName, formatDay } from '../ui/descriptions.ts';

function gameName(table: NamedTable): string {
  const { rules, players, timeLimit, twist } = table;
  const objective = styleOf(table).name;
  const game = [
    players > 1 && t('{players}P', { players }),
    (!objective || rules !== 'arcade') && t(RULE_SET_CARDS[rules].name),
    objective && t(objective),
    twist && `(${t(TWIST_NAMES[twist])})`,
    timeLimit && t('{seconds} s', { seconds: timeLimit }),
    isClosed(table) && t('(earlier rules)'),
  ];
  return game.filter(Boolean).join(' ');
}

/** What a table's maze is called today. The isolates keep a right-to-left name from reordering the words around it. */
export function tableName(table: NamedTable, boards: readonly OwnBoard[] = []): string {
  const { maze, boardId, boardName, stage } = table;
  const earlier = isClosed(table) && t('(earlier rules)');
  if (isOwnStage(stage)) return `${t('Stage')} · \u2068${boardName}\u2069`;
  if (stage) return [t('Journey'), '·', stageTitle(t, stage), earlier].filter(Boolean).join(' ');
  const day = dayOfMaze(maze);
  const own = boards.find(({ id }) => id === boardId);
  const isEarlier = own && mazeOf({ board: own.text }) !== maze;
  const name = day
    ? dailyName(day)
    : maze !== ENDLESS && BOARD_NAMES.includes(maze)
      ? t.known(resolveBoard(maze).name)
      : (own?.name ?? boardTitle({ boardId, boardName }));
  const board = `\u2068${name}\u2069`;
  const version =
    isEarlier && !BOARD_NAMES.includes(maze) ? t('{board} (earlier version)', { board }) : board;
  return `${gameName(table)} · ${version}`;
}

/** For a picker, which cuts off the end of a long name. Dailies differ by their date, so that comes first. */
export function pickerName(table: NamedTable, boards: readonly OwnBoard[]): string {
  const day = dayOfMaze(table.maze);
  return day ? `${formatDay(day)} · ${gameName(table)}` : tableName(table, boards);
}
