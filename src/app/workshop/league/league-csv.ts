// A league as a spreadsheet.
import type { Division, Match } from './entrants.ts';
import { isPlayed, secondsOf, standingsOf } from './standings.ts';

/** Spreadsheets pass over spaces and unseen marks at the start of a cell, and take full-width signs for plain ones. */
const FORMULA = /^[\s\p{C}"']*[=+\-@＝＋－＠]/u;

/** One that splits at semicolons or tabs, or ends a row inside quotes, would begin a cell in the middle of a name. */
function textCell(text: string): string {
  const line = text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ');
  const parts = line.split(/(?<=[,;])/).map((part) => (FORMULA.test(part) ? `'${part}` : part));
  return `"${parts.join('').replaceAll('"', '""')}"`;
}

const COLUMNS = 'name,rules,board,seed,score,survival_seconds,clears,kind,rank,opponent,fault,opponent_rank';

interface Played {
  divisions: readonly Division[];
  matches: readonly Match[];
  seeds: readonly number[];
  /** The programs that could not be run. */
  broken: readonly Match['bot'][];
}

/**
 * A row for each game. One that counts in both tables is written once, under its chaser, with the bot's rank beside it.
 * The byte-order mark has Excel read it as UTF-8.
 */
export function toCsv(
  { divisions, matches, seeds, broken }: Played,
  rules: string,
  boardName: string,
): string {
  const row = (name: string, rest: unknown[]): string =>
    [textCell(name), rules, textCell(boardName), ...rest].join();
  const ranked = new Map<
    Match,
    { side: Division['side']; rank: number | null; opponentRank?: number | null }
  >();
  for (const division of divisions)
    for (const { rank, matches: own } of standingsOf(division, matches))
      for (const match of own) {
        const first = ranked.get(match);
        ranked.set(match, first ? { ...first, opponentRank: rank } : { side: division.side, rank });
      }
  const games = [...ranked].flatMap(([match, { side, rank, opponentRank }]) =>
    match.games.map((game, at) => {
      const figures = isPlayed(game) ? [game.score, secondsOf(game).toFixed(2), game.clears] : ['', '', ''];
      const fault = isPlayed(game) ? '' : textCell(`${match[game.loser].name}: ${game.error.message}`);
      const opponent = textCell(match[side === 'bot' ? 'chaser' : 'bot'].name);
      return row(match[side].name, [seeds[at], ...figures, side, rank, opponent, fault, opponentRank]);
    }),
  );
  const unplayed = broken.map(({ name, failure }) =>
    row(name, [...Array<string>(7).fill(''), textCell(failure?.message ?? ''), '']),
  );
  return `\uFEFF${[COLUMNS, ...games, ...unplayed].join('\r\n')}\r\n`;
}
