// `?rules=`, `?board=`, `?players=` and `?seed=` choose what Play starts.
import { RULES_IDS } from '../engine/api.ts';
import { BUILT_IN_BOARDS } from '../engine/board/catalog.ts';
import { messageOf, oneOf, wholeNumber } from '../engine/errors.ts';
import type { Settings } from '../storage/settings.ts';
import { MODES } from './modes.ts';

export type AddressChoices = Partial<Pick<Settings, 'rules' | 'board' | 'players'>> & { seed?: number };

const BOARD_IDS = [...BUILT_IN_BOARDS.map(({ id }) => id), 'endless', 'daily'];

/** A bad value is reported and left out. */
export function readAddressChoices(onError: (message: string) => void): AddressChoices {
  const query = new URLSearchParams(location.search);
  const choices: AddressChoices = {};
  const read = (name: string, take: (value: string | number) => void): void => {
    const text = query.get(name)?.trim().toLowerCase();
    try {
      if (text) take(/^\d+$/.test(text) ? Number(text) : text);
    } catch (error) {
      onError(`In this link, ${messageOf(error)}`);
    }
  };
  read('rules', (value) => {
    choices.rules = oneOf('rules', value, RULES_IDS);
    choices.board = MODES[choices.rules].board;
  });
  read('board', (value) => (choices.board = oneOf('board', value, BOARD_IDS)));
  read('players', (value) => (choices.players = oneOf<1 | 2>('players', value, [1, 2])));
  read('seed', (value) => (choices.seed = wholeNumber('seed', value, 0, 0xffffffff)));
  return choices;
}
