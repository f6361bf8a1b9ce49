// How the model players fare: in Arcade, which the novice is fitted to, and in the Journey.
import { isMet } from '../../src/engine/journey/goals.ts';
import { createGame, STAGES, type GameState } from '../../src/engine/index.ts';

import { NOVICE, playAs, PRACTISED } from './model-player.ts';
import { median } from './statistics.ts';

const GAMES = Number(process.env.MODEL_GAMES ?? 100);
const SEEDS = Array.from({ length: GAMES }, (_, seed) => seed);
const MODELS = Object.entries({ novice: NOVICE, practised: PRACTISED });

const percent = (games: GameState[], holds: (state: GameState) => boolean) =>
  Math.round((100 * games.filter(holds).length) / games.length);

export function measureModels() {
  return MODELS.map(([model, limits]) => {
    const firstCatches: number[] = [];
    const games = SEEDS.map((seed) => {
      const game = createGame({ seed });
      playAs(limits, game, seed, { isDone: ({ phase }) => phase === 'dying' });
      firstCatches.push(game.state.tick / 60 - 2);
      return playAs(limits, game, seed + GAMES);
    });
    return {
      model,
      firstCaughtAfter: median(firstCatches),
      clearsLevel1: percent(games, ({ level }) => level > 1),
      bestLevel: Math.max(...games.map(({ level }) => level)),
    };
  });
}

/** `STAGES=3-8` measures some only. */
export function measureJourney() {
  const [first, last = first] = (process.env.STAGES ?? '1-30').split('-').map(Number);
  return STAGES.slice(first - 1, last).map(({ id }) => {
    const [novice, practised] = MODELS.map(([, limits]) =>
      SEEDS.map((seed) => playAs(limits, createGame({ stage: id, seed }), seed)),
    );
    const wins = practised.filter(({ stars }) => stars > 0);
    const goal = (index: number) => {
      const { kind, target } = practised[0].goals[index];
      const typical = median(wins.map(({ goals }) => goals[index].count));
      return `${kind} ${target}: ${percent(wins, ({ goals }) => isMet(goals[index]))}% (${typical})`;
    };
    return {
      id,
      novice: percent(novice, ({ stars }) => stars > 0),
      practised: percent(practised, ({ stars }) => stars > 0),
      seconds: Math.round(median(wins.map(({ tick }) => tick / 60))),
      goal1: goal(0),
      goal2: goal(1),
    };
  });
}
