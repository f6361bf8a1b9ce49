// Whether greed pays in a Frenzy, and whether the Daily's medals mean the same on every day.
import { FRENZY_BOARDS } from '../../src/engine/board/names.ts';
import { addDays } from '../../src/engine/daily/days.ts';
import { checkBoard, createGame, daily, type GameState } from '../../src/engine/index.ts';
import { buildingShoals, LAZY_PLANS } from './frenzy-plans.ts';
import { NOVICE, playAs, PRACTISED, type Aim } from './model-player.ts';
import { median } from './statistics.ts';

export const count = (length: number) => Array.from({ length }, (_, index) => index);

export const MODELS = {
  novice: { limits: NOVICE, shoals: buildingShoals(15) },
  practised: { limits: PRACTISED, shoals: buildingShoals(22) },
};

/** The rules were tuned on seeds from 1000. */
export function measureFrenzy() {
  const seeds = count(Number(process.env.MODEL_GAMES ?? 21));
  return FRENZY_BOARDS.flatMap((board) =>
    Object.entries(MODELS).map(([model, { limits, shoals }]) => {
      function play(aim: Aim) {
        let [ticks, edible] = [0, 0];
        function isDone({ phase, ghosts }: GameState) {
          if (phase === 'playing') ticks++;
          if (phase === 'playing' && ghosts.some(({ mode }) => mode === 'frightened')) edible++;
          return false;
        }
        const games = seeds.map((seed) =>
          playAs(limits, createGame({ objective: 'frenzy', board, seed }), seed, { aim, isDone }),
        );
        return {
          score: median(games.map(({ players }) => players[0].score)),
          edible: (100 * edible) / ticks,
        };
      }
      const greedy = play(shoals);
      const lazy = Object.entries(LAZY_PLANS).map(([plan, aim]) => ({ plan, ...play(aim) }));
      const best = lazy.reduce((a, b) => (b.score > a.score ? b : a));
      return {
        ...{ board, model, shoals: greedy.score, bestLazy: best.score, plan: best.plan },
        ratio: greedy.score / best.score,
        mostEdible: Math.max(...[greedy, ...lazy].map(({ edible }) => edible)),
      };
    }),
  );
}

/** In percent of tries. The tries' seeds are not those that the medals were fitted on. `DAYS=0-27` measures some only. */
export function measureMedals() {
  const [first, last] = (process.env.DAYS ?? '0-55').split('-').map(Number);
  const tries = Number(process.env.MODEL_GAMES ?? 100);
  return count(last + 1)
    .slice(first)
    .map((index) => {
      const day = addDays('2027-01-01', index);
      const { options, twist, medals } = daily(day);
      function shares({ limits, shoals }: typeof MODELS.novice, games: number) {
        const scores = count(games).map(
          (seed) => playAs(limits, createGame(options), seed, { aim: shoals }).players[0].score,
        );
        return medals.map((medal) =>
          Math.round((100 * scores.filter((score) => score >= medal).length) / games),
        );
      }
      const [, silver, gold, diamond] = shares(MODELS.practised, tries);
      const [noviceBronze] = shares(MODELS.novice, Math.ceil(tries / 4));
      return { day, twist, noviceBronze, silver, gold, diamond };
    });
}

/** Five years of them, in a process that has made none before. */
export function measureDailies() {
  const made = count(1826).map((index) => {
    const start = performance.now();
    const { board } = daily(addDays('2027-01-01', index)).options;
    return { ms: performance.now() - start, problems: checkBoard(board).length };
  });
  const times = made.map(({ ms }) => ms);
  const faulty = made.filter(({ problems }) => problems > 0).length;
  return [{ days: made.length, faulty, medianMs: median(times), slowestMs: Math.max(...times) }];
}
