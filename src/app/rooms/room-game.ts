// Between a game as the host picks it, and as it goes to the other phones.
import type { Board } from '../../engine/board/board.ts';
import { BOARD_NAMES } from '../../engine/board/names.ts';
import { formatBoard } from '../../engine/board/text.ts';
import { createSetup } from '../../engine/setup.ts';
import type { RoomGame } from '../../rooms/protocol.ts';
import { boardOf } from '../../rooms/shared-round.ts';
import { DEFAULT_SETTINGS } from '../../storage/settings.ts';
import type { AppState } from '../app-state.ts';
import { SUITED, type PickedGame } from '../friends/game-picker.ts';
import { loadBoard, named } from '../load-board.ts';
import { RULE_SET_CARDS } from '../rule-sets.ts';

/** Without its name, since a player's name is the only free text in a room. */
export const boardToSend = (board: Board): string => formatBoard(named(board, ''));

/** `options` are the rest of it. Rejects with a message for the player, so that no phone is sent what it cannot play. */
export async function roomGameOf(
  { store }: AppState,
  picked: PickedGame,
  options: Partial<RoomGame> = {},
): Promise<RoomGame> {
  const isBuiltIn = BOARD_NAMES.includes(picked.board);
  const board = isBuiltIn ? picked.board : boardToSend((await loadBoard(store, picked.board)).board);
  const game = { ...options, ...picked, board };
  createSetup({ ...game, board: boardOf(game), players: 2 });
  return game;
}

/** The address's game, or else the one that was last played with friends. */
export async function firstGame(app: AppState): Promise<RoomGame> {
  const { partyObjective, partyRules, partyBoard } = app.settings;
  const { linkOptions: link } = app;
  if (Object.keys(link).length === 0) {
    const last = { objective: partyObjective, rules: partyRules, board: partyBoard };
    // Its board may have been deleted.
    return roomGameOf(app, last).catch(() => roomGameOf(app, { ...last, board: SUITED[partyObjective][0] }));
  }
  const { seed, ghosts, lives, level, collisions, behaviors, timeLimit, twist } = link;
  const given = Object.entries({ seed, ghosts, lives, level, collisions, behaviors, timeLimit, twist });
  const objective = link.objective ?? (twist ? 'frenzy' : (link.rules ?? link.board) ? 'levels' : 'tag');
  const rules = link.rules ?? DEFAULT_SETTINGS.partyRules;
  const board = link.board ?? (objective === 'levels' ? RULE_SET_CARDS[rules].board : SUITED[objective][0]);
  const options = Object.fromEntries(given.filter(([, value]) => value !== undefined));
  return roomGameOf(app, { objective, rules, board }, options);
}
