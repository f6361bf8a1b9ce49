import { describe, expect, test } from 'vitest';
import { autopilot, createGame, type Behavior, type Game } from '../../src/engine/index.ts';
import { RULES_IDS } from '../../src/engine/revisions.ts';
import type { Choice, GhostState } from '../../src/engine/state.ts';
import { explainChoice, ghostNear } from '../../src/render/overlay/explain.ts';
import { pathsOf, validGuides } from '../../src/render/overlay/forecasts.ts';

function run(game: Game, ticks: number) {
  for (let tick = 0; tick < ticks; tick++) game.step();
  return game;
}

describe('explainChoice', () => {
  const [snap] = createGame().state.ghosts;
  const chose = (
    method: Choice['method'],
    direction: Choice['direction'],
    scores: Choice['scores'],
  ): GhostState => ({
    ...snap,
    behavior: 'lurker',
    choice: { method, direction, scores, tile: snap.tile, target: null, mode: 'chase' },
  });

  test.each([
    [
      chose('distance', 'left', [40, 25, null, null]),
      'Snap chose left. There the next tile is nearest its goal (in tiles: up 6.3; left 5).',
    ],
    [
      chose('distance', 'up', [25, 25, null, 36]),
      'Snap chose up. There the next tile is nearest its goal (in tiles: up 5; left 5; right 6). Ties go up, then left, down, right.',
    ],
    [
      chose('junction', 'down', [401, null, 400, null]),
      'Snap chose down. There the next junction is nearest its goal (in tiles: up 20.02; down 20).',
    ],
    [
      chose('path', 'right', [null, 9, null, 7]),
      'Snap chose right. That is the shortest way to the player (in steps: left 9; right 7).',
    ],
    [
      chose('dice', 'left', [6, 4, null, 1]),
      'Snap chose left. It rolled the dice, with a chance of 4 in 11 (up 6; left 4; right 1).',
    ],
    [chose('random', 'up', [1, 1, 1, null]), 'Snap chose up. It picked at random from up, left and down.'],
    [
      chose('behavior', 'up', [1, null, 1, null]),
      'Snap chose up. Its own rule, "lurker", picked from up and down.',
    ],
    [
      chose('reversal', 'up', [1, null, null, null]),
      'Snap had to turn back, as a lily was eaten or the mode changed.',
    ],
    [{ ...snap, choice: null }, 'Snap has had no choice to make yet.'],
    [{ ...snap, mode: 'dead' as const }, 'Snap is going home by the shortest way.'],
  ])('sentence %#', (ghost, sentence) => {
    expect(explainChoice(ghost)).toBe(sentence);
  });

  test.each(RULES_IDS)('names the way that was taken throughout a game under %s rules', (rules) => {
    const game = createGame({ rules });
    const sentences = new Set<string>();
    while (game.state.tick < 1500) {
      game.steer(autopilot(game));
      for (const ghost of run(game, 3).state.ghosts) {
        if (!ghost.choice || ghost.choice.method === 'reversal' || ghost.mode === 'dead') continue;
        const sentence = explainChoice(ghost);
        if (!sentences.has(sentence)) expect(sentence).toContain(`chose ${ghost.choice.direction}`);
        sentences.add(sentence);
      }
    }
    expect(sentences.size).toBeGreaterThan(10);
    expect([...sentences].join()).not.toMatch(/undefined|NaN|null/);
  });
});

test('a tap finds the nearest ghost, if one is within a fingertip', () => {
  const { state } = createGame();
  for (const ghost of state.ghosts) expect(ghostNear(state, { x: ghost.x + 0.4, y: ghost.y })).toBe(ghost);
  const [snap] = state.ghosts;
  expect(ghostNear(state, { x: snap.x, y: snap.y - 2 })).toBe(snap);
  expect(ghostNear(state, { x: snap.x, y: snap.y - 3 })).toBeUndefined();
  expect(ghostNear(createGame({ ghosts: 0 }).state, snap)).toBeUndefined();
});

test('paths are worked out again only when the game moves or is steered', () => {
  const game = run(createGame(), 130);
  const paths = pathsOf(game);
  expect(pathsOf(game)).toBe(paths);
  game.steer('right');
  expect(pathsOf(game)).not.toBe(paths);
  expect(pathsOf(run(game, 30))[0][0]).toEqual(game.state.ghosts[0].tile);
});

describe("an own behaviour's guides", () => {
  const origin = { x: 0, y: 0 };
  function guidesFrom(guides: () => unknown) {
    const behavior = { name: 'odd', scatter: () => origin, chase: () => origin, guides } as Behavior;
    return validGuides(run(createGame({ rules: 'free', behaviors: [behavior] }), 130), 0);
  }

  test('are kept only if they are lines or circles', () => {
    const sound = [
      { from: origin, to: { x: 3, y: 4 } },
      { centre: origin, radius: 2 },
    ];
    const rubbish = [
      null,
      7,
      'line',
      {},
      { from: origin },
      { centre: null },
      { centre: origin, radius: -1 },
      { centre: origin, radius: '2' },
      { from: origin, to: { x: NaN, y: 0 } },
      { from: origin, to: { x: 1e12, y: 0 } },
    ];
    expect(guidesFrom(() => [...rubbish, ...sound])).toEqual(sound);
    for (const answer of rubbish) expect(guidesFrom(() => answer)).toEqual([]);
  });

  test('are reported by name if they throw', () => {
    const guides = () => {
      throw new Error('no ruler');
    };
    expect(() => guidesFrom(guides)).toThrow(/"odd".*no ruler/);
  });
});
