// A game of Practice as what follows `#practice=`: a link's options, and under `maze` a board that has no name.
import type { Board } from '../../engine/board/board.ts';
import { BOARD_NAMES, ENDLESS } from '../../engine/board/names.ts';
import { formatBoard, readBoardText } from '../../engine/board/text.ts';
import { OPTIONS, type GameOptions } from '../../engine/options.ts';
import { pack, unpack } from '../../storage/link-codec.ts';
import type { Store } from '../../storage/store.ts';
import { t } from '../language.ts';
import { readLinkOptions } from '../link-options.ts';
import { loadBoard, named } from '../load-board.ts';
import { RULE_SET_CARDS } from '../rule-sets.ts';
import { boardTitle } from '../ui/descriptions.ts';
import { FORM_NAMES, queryOf, valuesOf } from './option-form.ts';

/** The id of a board that is in no list: one being tried out from the editor, or from an address. */
export const UNLISTED = 'unlisted';

export interface PracticeGame {
  options: GameOptions;
  /** Its id, and its name as it is shown. */
  board: { id: string; name: string };
}

/** The Daily goes as text too, since its name means another maze tomorrow. */
export async function addressOf({ options, board }: PracticeGame): Promise<string> {
  const { rules, ...values } = valuesOf(options, FORM_NAMES);
  const isNamed = BOARD_NAMES.includes(board.id);
  const query = queryOf({ rules, board: isNamed ? board.id : '', ...values }).slice(1);
  if (isNamed) return query;
  const text = formatBoard(named(options.board as Board, board.name));
  return `${query}&maze=${await pack(new TextEncoder().encode(text))}`;
}

/** What it leaves out takes the defaults, and never the reader's settings. */
export async function readAddress(
  store: Store,
  address: string,
  onError: (error: unknown, mayBeNewer: boolean) => void,
): Promise<PracticeGame> {
  const linked = { ...readLinkOptions(address, onError), stage: undefined };
  const maze = new URLSearchParams(address).get('maze');
  if (maze !== null) {
    const board = readBoardText(new TextDecoder().decode(await unpack(maze)));
    return { options: { ...linked, board }, board: { id: UNLISTED, name: board.name || t('Shared board') } };
  }
  const id = linked.board ?? RULE_SET_CARDS[linked.rules ?? OPTIONS.rules.default].board;
  const { name, board, daily } = await loadBoard(store, id);
  return {
    options: { seed: daily?.seed, ...linked, board: id === ENDLESS ? id : board },
    board: { id, name: boardTitle({ boardId: id, boardName: name }) },
  };
}
