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

const COLUMNS = 'name,rules,board,seed,score,survival_seconds,clears,kind,rank,opponent,fault';

interface Played {
  divisions: readonly Division[];
  matches: readonly Match[];
  seeds: readonly number[];
  /** The programs that could not be run. */
  broken: readonly Match['bot'][];
}

/** A row for each game of each ranked entrant. The byte-order mark has Excel read it as UTF-8. */
export function toCsv(
  { divisions, matches, seeds, broken }: Played,
  rules: string,
  boardName: string,
): string {
  const row = (name: string, rest: unknown[]): string =>
    [textCell(name), rules, textCell(boardName), ...rest].join();
  const games = divisions.flatMap((division) =>
    standingsOf(division, matches).flatMap(({ entrant, rank, matches: own }) =>
      own.flatMap((match) =>
        match.games.map((game, at) => {
          const figures = isPlayed(game)
            ? [game.score, secondsOf(game).toFixed(2), game.clears]
            : ['', '', ''];
          const fault = isPlayed(game) ? '' : textCell(`${match[game.loser].name}: ${game.error.message}`);
          const opponent = match[division.side === 'bot' ? 'chaser' : 'bot'];
          return row(entrant.name, [
            seeds[at],
            ...figures,
            division.side,
            rank,
            textCell(opponent.name),
            fault,
          ]);
        }),
      ),
    ),
  );
  const unplayed = broken.map(({ name, failure }) =>
    row(name, [...Array<string>(7).fill(''), textCell(failure?.message ?? '')]),
  );
  return `\uFEFF${[COLUMNS, ...games, ...unplayed].join('\r\n')}\r\n`;
}
