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
import { boardTitle, dailyName } from '../ui/descriptions.ts';

/** What a table's maze is called today. The isolates keep a right-to-left name from reordering the words around it. */
export function tableName(table: NamedTable, boards: readonly OwnBoard[] = []): string {
  const { rules, players, maze, boardId, boardName, timeLimit, twist, stage } = table;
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
  const objective = styleOf(table).name;
  const game = [
    players > 1 && t('{players}P', { players }),
    (!objective || rules !== 'arcade') && t(RULE_SET_CARDS[rules].name),
    objective && t(objective),
    twist && `(${t(TWIST_NAMES[twist])})`,
    timeLimit && t('{seconds} s', { seconds: timeLimit }),
    earlier,
  ];
  const board = `\u2068${name}\u2069`;
  const version =
    isEarlier && !BOARD_NAMES.includes(maze) ? t('{board} (earlier version)', { board }) : board;
  return `${game.filter(Boolean).join(' ')} · ${version}`;
}
