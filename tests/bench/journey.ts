// How the model players fare: in Arcade, which the novice is fitted to, and in the Journey.
import { isMet } from '../../src/engine/journey/goals.ts';
import { createGame, STAGES, type GameState } from '../../src/engine/index.ts';
import { stageOf } from '../../src/engine/journey/stage.ts';
import { NOVICE, playAs, PRACTISED, type Aim } from './model-player.ts';
import { median } from './statistics.ts';

const GAMES = Number(process.env.MODEL_GAMES ?? 100);
const SEEDS = Array.from({ length: GAMES }, (_, seed) => Number(process.env.MODEL_SEED ?? 0) + seed);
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

/** Dodges as well as ever and eats pearls, but makes for nothing that the stage points to. */
export const ignoringTheIdea: Aim = (seen) => ({ ...seen, aim: seen.aim && { ...seen.aim, targets: [] } });

/** `STAGES=3-8,12` measures some only, and `MODEL_SEED` is the first seed. The stages were tuned on seeds from 1000. */
function chosenStages() {
  return (process.env.STAGES ?? `1-${STAGES.length}`).split(',').flatMap((range) => {
    const [first, last = first] = range.split('-').map(Number);
    return STAGES.slice(first - 1, last);
  });
}

const isWon = ({ stars }: GameState) => stars > 0;

export function measureJourney() {
  return chosenStages().map(({ id }) => {
    let [ticks, lastTenth] = [0, 0];
    const novice = SEEDS.map((seed) => playAs(NOVICE, createGame({ stage: id, seed }), seed));
    const practised = SEEDS.map((seed) => {
      let before = 0;
      function isDone({ aim, dotsLeft, dotsTotal, tick }: GameState) {
        if (dotsLeft > dotsTotal / 10) before = aim!.ticks;
        return tick > 36_000;
      }
      const state = playAs(PRACTISED, createGame({ stage: id, seed }), seed, { isDone });
      if (isWon(state))
        [ticks, lastTenth] = [ticks + state.aim!.ticks, lastTenth + state.aim!.ticks - before];
      return state;
    });
    const wins = practised.filter(isWon);
    const goal = (index: number) => {
      const { kind, target } = practised[0].goals[index];
      const counts = wins.map(({ goals }) => goals[index].count).sort((a, b) => a - b);
      const quartiles = [1, 2, 3].map((quarter) => counts[(counts.length * quarter) >> 2]);
      return `${kind} ${target}: ${percent(wins, ({ goals }) => isMet(goals[index]))}% (${quartiles.join(' ')})`;
    };
    return {
      id,
      novice: percent(novice, isWon),
      practised: percent(practised, isWon),
      seconds: Math.round(ticks / wins.length / 60),
      lastTenth: stageOf(id).aim === 'pearls' ? Math.round((100 * lastTenth) / ticks) : null,
      goal1: goal(0),
      goal2: goal(1),
    };
  });
}

/** How many games the lazy plans win, in ten minutes each, where the aim is not the pearls. */
export function measureLazy() {
  return chosenStages()
    .filter(({ id }) => stageOf(id).aim !== 'pearls')
    .map(({ id }) => {
      const still = SEEDS.map((seed) => {
        const game = createGame({ stage: id, seed });
        while (game.state.phase !== 'over' && game.state.tick < 36_000) game.step();
        return game.state;
      });
      const ignoring = SEEDS.map((seed) =>
        playAs(PRACTISED, createGame({ stage: id, seed }), seed, { aim: ignoringTheIdea }),
      );
      return { id, games: GAMES, still: still.filter(isWon).length, ignoring: ignoring.filter(isWon).length };
    });
}
