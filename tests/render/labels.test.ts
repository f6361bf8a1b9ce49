import { describe, expect, test } from 'vitest';
import type { Game } from '../../src/engine/api.ts';
import { autopilot, createGame, replay, STAGES } from '../../src/engine/index.ts';
import type { GameOptions } from '../../src/engine/options.ts';
import { terrainOf } from '../../src/render/ground/shore.ts';
import { EffectLog, labelsOf } from '../../src/render/scene/effect-log.ts';
import { actorBoxes, shownLabels, type Box } from '../../src/render/scene/labels.ts';
import { buildingShoals } from '../bench/frenzy-plans.ts';
import { playAs, PRACTISED } from '../bench/model-player.ts';

const TICKS = 3000;

const overlaps = (a: Box, b: Box) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 - 1e-9 &&
  Math.abs(a.y - b.y) < (a.height + b.height) / 2 - 1e-9;

function byAutopilot(options: GameOptions) {
  const game = createGame({ seed: 2, ...options });
  while (game.state.tick < TICKS && game.state.phase !== 'over') {
    game.state.players.forEach((_, seat) => game.steer(autopilot(game, seat), seat));
    game.step();
  }
  return game;
}

function greedily(options: GameOptions) {
  const game = createGame({ objective: 'frenzy', seed: 2, ...options });
  playAs(PRACTISED, game, 1, { aim: buildingShoals(20), isDone: ({ tick }) => tick >= TICKS });
  return game;
}

/** Watches a game again. The counts are of one label in one tick. */
function watch(played: Game) {
  const playback = replay(played.recording());
  const { game } = playback;
  const { board, state } = game;
  const { figure } = terrainOf(board);
  const view = [
    { x: -0.5, y: -0.5 },
    { x: board.width - 0.5, y: board.height - 0.5 },
  ];
  const log = new EffectLog();
  const counts = { all: 0, clear: 0, onLabel: 0, onPlayer: 0 };
  while (state.tick < playback.length) {
    log.record(game, playback.step());
    const labels = shownLabels(labelsOf(log.current(game)), state.tick, view, actorBoxes(state, figure));
    const seen = labels.filter(({ opacity }) => opacity > 0);
    const players = state.players.map(({ x, y }) => ({ x, y, width: figure, height: figure }));
    counts.all += labels.length;
    counts.clear += seen.filter(({ opacity }) => opacity > 0.5).length;
    counts.onLabel += seen.filter((a) => seen.some((b) => a !== b && overlaps(a, b))).length;
    counts.onPlayer += seen.filter((label) => players.some((player) => overlaps(label, player))).length;
  }
  return counts;
}

describe('numbers land neither on each other nor on a player, and most of the time can be read', () => {
  const check = (games: Game[]) => {
    const counts = games.map(watch);
    const total = (key: keyof (typeof counts)[number]) => counts.reduce((sum, each) => sum + each[key], 0);
    expect([total('onLabel'), total('onPlayer')]).toEqual([0, 0]);
    expect(total('all')).toBeGreaterThan(300);
    // Each spends a tenth of its life fading, whatever is near.
    expect(total('clear') / total('all')).toBeGreaterThan(0.7);
  };

  test('in a Frenzy', () =>
    check([greedily({ board: 'shoals' }), greedily({ board: 'mill', twist: 'poachers' })]));
  test('in a Frenzy of four', () => check([byAutopilot({ objective: 'frenzy', board: 'mere', players: 4 })]));
  test('in an arcade game', () => check([byAutopilot({})]));
  test('in stages', () =>
    check(STAGES.filter((_, index) => index % 3 === 2).map(({ id }) => byAutopilot({ stage: id }))));
});
