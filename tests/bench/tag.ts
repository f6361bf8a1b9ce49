// Whether Tag is fair, rewards skill, keeps changing hands, and has no lazy way to win.
import { TAG_BOARDS } from '../../src/engine/board/names.ts';
import { count } from './frenzy.ts';
import { median } from './statistics.ts';
import { playTag, type TagPlayerName } from './tag-players.ts';

const ROUNDS = Number(process.env.MODEL_GAMES ?? 300);

/** The three mazes take turns, and so does the seat that swims first. The rules were tuned on seeds from 5000. */
const play = (names: readonly TagPlayerName[], rounds = ROUNDS) =>
  count(rounds).map((seed) => ({
    ...playTag(names, { seed, board: TAG_BOARDS[Math.floor(seed / 4) % TAG_BOARDS.length] }),
    first: seed % names.length,
  }));

type Round = ReturnType<typeof play>[number];

const percent = (rounds: Round[], of: (round: Round) => number) =>
  Math.round((100 * rounds.reduce((sum, round) => sum + of(round), 0)) / rounds.length);

/** The share of the others that a seat finished ahead of. A draw is a half. */
const beaten = ({ scores }: Round, seat: number) =>
  scores.reduce((sum, other, at) => sum + (at === seat ? 0 : (Math.sign(scores[seat] - other) + 1) / 2), 0) /
  (scores.length - 1);

export function measureTagEquals() {
  return (['practised', 'novice'] as const).flatMap((model) =>
    [2, 3, 4].map((players) => {
      const rounds = play(Array<TagPlayerName>(players).fill(model));
      const swaps = rounds.map((round) => round.swaps);
      return {
        ...{ model, players },
        bySeat: count(players)
          .map((seat) => percent(rounds, (round) => beaten(round, seat)))
          .join(),
        firstSwimmer: percent(rounds, (round) => beaten(round, round.first)),
        swaps: median(swaps),
        from4To12: percent(rounds, (round) => Number(round.swaps >= 4 && round.swaps <= 12)),
      };
    }),
  );
}

const MATCHES: TagPlayerName[][] = [
  ['practised', 'novice'],
  ...(['hiding', 'camping', 'still'] as const).flatMap((plan): TagPlayerName[][] => [
    [plan, 'practised'],
    [plan, 'practised', 'practised', 'practised'],
  ]),
  ['easy', 'novice'],
  ['medium', 'novice'],
  ['medium', 'practised'],
  ['hard', 'practised'],
];

export const measureTagMatches = () =>
  MATCHES.map((names) => {
    const rounds = play(names, Math.ceil(ROUNDS / 3));
    return {
      player: names[0],
      against: names.slice(1).join(),
      ahead: percent(rounds, (round) => beaten(round, 0)),
    };
  });
