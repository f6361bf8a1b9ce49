// A program's set-up, from the address and the form, and as a game's options.
import { formatBoard, readBoardText } from '../../engine/board/text.ts';
import type { GameOptions } from '../../engine/options.ts';
import type { OwnBoard } from '../../storage/boards.ts';
import { received } from '../../storage/checks.ts';
import { isKept } from '../../storage/creations.ts';
import {
  isOwnBoard,
  isUsualSetup,
  setupSchema,
  USUAL_SETUP,
  type Setup,
} from '../../storage/program-setup.ts';
import type { Store } from '../../storage/store.ts';
import { t } from '../language.ts';
import type { LinkOptions } from '../link-options.ts';
import { readOwnBoard } from '../load-board.ts';
import { RULE_SET_CARDS } from '../rule-sets.ts';
import { optionsFrom, valuesOf, type Choices, type FormName, type FormValues } from '../study/option-form.ts';

/** Throws if it is a later release's, as one from a backup may be. */
export const checkSetup = (values: object): Setup => received(setupSchema, values, 'program');

/** What the address chooses for a program that has no set-up of its own, unless that is the usual one. */
export function linkedSetup({ board, ghosts, ...options }: LinkOptions): Setup | undefined {
  const names = Object.keys(USUAL_SETUP).filter((name) => name in options) as FormName[];
  const setup = checkSetup({
    ...valuesOf(options, names),
    board: board ?? (options.rules ? RULE_SET_CARDS[options.rules].board : ''),
    // A link to a maze with no ghosts would leave a chaser's code unused.
    ghosts: ghosts || '',
  });
  return isUsualSetup(setup) ? undefined : setup;
}

/** The copy of an own board follows that board for as long as it is here. */
export function withLatestBoard<Values extends FormValues>(
  values: Values,
  boards: readonly OwnBoard[],
): Values {
  const own = boards.find((board) => board.id === values.board && isKept(board));
  return own ? { ...values, boardText: formatBoard(readOwnBoard(own)) } : values;
}

/** `before` has the copy of a board that is not here. */
export function chosenSetup(values: FormValues, before: Setup, boards: readonly OwnBoard[]): Setup {
  const copy = values.board === before.board && isOwnBoard(before.board) && { boardText: before.boardText };
  return checkSetup(withLatestBoard({ ...values, ...copy }, boards));
}

/** `choices`, with the set-up's own board among them. */
export const boardsFor = ({ board, boardText }: Setup, choices: Choices): Choices =>
  boardText === undefined || board in choices
    ? choices
    : { [board]: readBoardText(boardText).name || t('Shared board'), ...choices };

export async function gameOf(store: Store, { boardText, ...values }: Setup): Promise<GameOptions> {
  if (boardText === undefined) return optionsFrom(store, values);
  return { ...(await optionsFrom(store, { ...values, board: undefined })), board: readBoardText(boardText) };
}
