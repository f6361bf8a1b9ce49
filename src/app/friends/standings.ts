// Who leads a table of friends' results, and each name's tally. A race is one game on one seed, run by two or more.
import { byFinish } from '../../race.ts';
import { nameKey, senderName, type RaceEntry } from '../../storage/races.ts';
import { pairKey, type ScoreEntry } from '../../storage/scores.ts';

export interface Standing {
  best: RaceEntry;
  results: number;
  races: number;
  wins: number;
}

export interface Duel {
  own: RaceEntry;
  /** Negative if the player leads. */
  order: number;
}

/** Friends who gave no name cannot be told apart, so each such result stands alone. */
const runnerOf = ({ name, isMine, id }: RaceEntry): string =>
  name ? `name:${nameKey(name)}` : isMine ? 'me' : id;

/** Negative if `a` is the better. A game with help comes after any without. */
const byResult = (a: RaceEntry, b: RaceEntry): number =>
  Number(a.assisted) - Number(b.assisted) || byFinish(a, b);

function groupsOf(entries: readonly RaceEntry[], keyOf: (entry: RaceEntry) => string): RaceEntry[][] {
  const groups = new Map<string, RaceEntry[]>();
  for (const entry of entries) {
    const key = keyOf(entry);
    if (!groups.get(key)?.push(entry)) groups.set(key, [entry]);
  }
  return [...groups.values()];
}

/** A high score, as it stands among friends' results. Nobody has raced it, so it has no seed that one shares. */
export const asResult = (entry: ScoreEntry): RaceEntry => ({
  ...entry,
  name: senderName(entry.names, entry.players),
  isMine: true,
  seed: -1,
});

/** A game's results, and among them the player's best without help, which may be one of the high `scores`. */
export function withOwnBest(
  raced: readonly RaceEntry[],
  scores: readonly ScoreEntry[],
): { best: RaceEntry | undefined; results: readonly RaceEntry[] } {
  const own = [
    ...raced.filter(({ isMine }) => isMine),
    ...scores.filter(({ contradicted }) => !contradicted).map(asResult),
  ];
  const best = own
    .filter((entry) => !entry.assisted && entry.stars !== 0)
    .sort(byFinish)
    .at(0);
  return { best, results: best && !raced.includes(best) ? [...raced, best] : raced };
}

/** The player's best against that of whoever sent `entry`. */
export function duelWith(entry: RaceEntry, standings: readonly Standing[]): Duel | undefined {
  const bests = standings.map(({ best }) => best);
  const own = bests.find(({ isMine }) => isMine);
  const theirs = bests.find((best) => runnerOf(best) === runnerOf(entry));
  return own && theirs && !entry.isMine && !theirs.isMine ? { own, order: byResult(own, theirs) } : undefined;
}

/** One for each name, the best result first. The player's own results without a name go under `ownName`. */
export function standingsOf(all: readonly RaceEntry[], ownName: string): Standing[] {
  const entries = all
    .map((entry) => (entry.isMine && !entry.name ? { ...entry, name: ownName } : entry))
    .sort((a, b) => byResult(a, b) || a.date - b.date);
  const standings = new Map(
    groupsOf(entries, runnerOf).map((own) => [
      runnerOf(own[0]),
      { best: own[0], results: own.length, races: 0, wins: 0 },
    ]),
  );
  for (const race of groupsOf(entries, (entry) => `${entry.seed},${pairKey(entry)}`)) {
    const bests = groupsOf(race, runnerOf).map(([best]) => best);
    for (const best of bests.length > 1 ? bests : []) {
      const standing = standings.get(runnerOf(best)) as Standing;
      standing.races++;
      if (best === bests[0] && byResult(best, bests[1]) < 0) standing.wins++;
    }
  }
  return [...standings.values()];
}

/** The entries of each game that a friend has sent a result of, the latest game first. */
export function gamesOf(entries: readonly RaceEntry[]): RaceEntry[][] {
  const latestFirst = entries.toSorted((a, b) => b.date - a.date);
  return groupsOf(latestFirst, pairKey).filter((game) => game.some(({ isMine }) => !isMine));
}
