// Game options in the address, such as `?rules=lab&seed=1`, choose what Play starts.
import { BOARD_NAMES } from '../engine/board/names.ts';
import { oneOf } from '../engine/errors.ts';
import { checkField, choiceField, fromText, namesOf, type Fields } from '../engine/fields.ts';
import { BEHAVIOR_NAMES } from '../engine/ghosts/behavior-names.ts';
import { isBeyond } from '../engine/newer.ts';
import { dashedName, OPTIONS, type GameOptions } from '../engine/options.ts';
import { DAILY } from '../storage/daily-results.ts';
import { DEFAULT_SETTINGS, SETTINGS, type Settings } from '../storage/settings.ts';
import { RULE_SET_CARDS } from './rule-sets.ts';

export type LinkOptions = Omit<GameOptions, 'board' | 'stage'> & { board?: string; stage?: string };

/** A bad value is reported and left out. People type these, so a word that is not known may be a slip, or newer. */
export function readLinkOptions(
  search: string,
  onError: (error: unknown, mayBeNewer: boolean) => void,
): LinkOptions {
  const query = new URLSearchParams(search);
  const fields: Fields = { ...OPTIONS, board: choiceField([...BOARD_NAMES, DAILY]) };
  const given: Record<string, unknown> = {};
  for (const name of namesOf(fields)) {
    const value = fromText(fields[name], query.get(dashedName(name)));
    try {
      if (Array.isArray(value)) for (const entry of value) oneOf(name, entry, BEHAVIOR_NAMES);
      if (value !== undefined) given[name] = checkField(dashedName(name), fields[name], value);
    } catch (error) {
      onError(error, Array.isArray(value) || ('choices' in fields[name] && isBeyond(fields[name], value)));
    }
  }
  return given;
}

/** The settings that decide what game it is. Speed is not among them: it only sets how fast the reader sees it. */
const GAME_SETTINGS = [
  'rules',
  'board',
  'boardChosen',
  'players',
  'lives',
  'ghosts',
  'ghostsAtMost',
  'collisions',
  'hunter',
  'level',
] as const;

/**
 * Those of the options that the menus can show. A rule set without a board comes with its own. With `isWholeGame`,
 * what the link leaves out takes its default, so that it is one game for everyone.
 */
export function settingsFrom(options: LinkOptions, isWholeGame: boolean): Partial<Settings> {
  const fields: Partial<Fields> = SETTINGS;
  const { rules, board } = options;
  const shown = Object.entries(options).filter(([name, value]) => fields[name]?.accepts(value));
  const boardChoice = board
    ? { boardChosen: true }
    : rules && { board: RULE_SET_CARDS[rules].board, boardChosen: false };
  const usual = isWholeGame ? GAME_SETTINGS.map((name) => [name, DEFAULT_SETTINGS[name]] as const) : [];
  return { ...Object.fromEntries(usual), ...boardChoice, ...Object.fromEntries(shown) };
}
