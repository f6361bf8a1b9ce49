// What docs/contributing.md says it takes to add an option, a revision or a mechanic is all that it takes.
import { expect, test, vi } from 'vitest';
import { wholeField } from '../../src/engine/fields.ts';
import { MECHANICS } from '../../src/engine/mechanics/all.ts';
import { OBJECTIVES } from '../../src/engine/objectives/all.ts';
import { OPTIONS, type GameOptions } from '../../src/engine/options.ts';
import { LATEST } from '../../src/engine/revisions.ts';
import { RULE_SETS } from '../../src/engine/rules/all.ts';
import type { Mechanic } from '../../src/engine/sim.ts';

// Stands for one more entry in `revisions.json`.
vi.mock('../../src/engine/journey/stage.ts', async (original) => {
  const { stageOf } = await original<typeof import('../../src/engine/journey/stage.ts')>();
  return {
    stageOf: (id: string, revision: number) =>
      revision === 3 ? { ...stageOf(id, 2), pace: 50 } : stageOf(id, revision),
  };
});

/** On a board called Toll, a ghost that stands where it started, and a point for every move. */
const toll: Mechanic = {
  start({ world, layout }) {
    if (layout.board.name !== 'Toll') return;
    world.parts.toll = 0;
    world.ghosts.push({ ...world.ghosts[0], kind: 'keeper', index: world.ghosts.length });
  },
  afterMove({ world }) {
    if ('toll' in world.parts) world.parts.toll = Number(world.parts.toll) + 1;
  },
  ghostKinds: {
    keeper: { speed: () => 0, steer() {}, recover() {}, revive() {}, startOf: (_, { home }) => home },
  },
};

Object.assign(OPTIONS, { tideHeight: wholeField(0, 9, 0) });
(MECHANICS as Mechanic[]).push(toll);
const { createGame, parseBoard, replay, restoreGame, verify } = await import('../../src/engine/index.ts');
const { readFragment, replayFragment } = await import('../../src/storage/links.ts');
const { readLinkOptions } = await import('../../src/app/link-options.ts');
const { PacmanGame } = await import('../../src/element/pacman-game.ts');

const run = (game: { step(): unknown }, ticks: number) => Array.from({ length: ticks }, () => game.step());

test('an entry in OPTIONS is checked, recorded, shared, and read from a link and an attribute', async () => {
  expect(() => createGame({ tideHeight: 10 } as GameOptions)).toThrow('tideHeight is 10; it must be');
  expect(createGame().recording().options).not.toHaveProperty('tideHeight');
  expect(createGame().recording().version).toBe(1);

  const game = createGame({ tideHeight: 4 } as GameOptions);
  const recording = restoreGame(game.snapshot()).recording();
  expect(recording).toMatchObject({ version: 2, options: { tideHeight: 4 } });
  const link = await replayFragment({ recording });
  expect(link).toMatch(/^#replay=2\./);
  expect(await readFragment(link)).toEqual({ kind: 'replay', recording });
  expect(readLinkOptions('?tide-height=4', expect.unreachable)).toEqual({ tideHeight: 4 });
  expect(PacmanGame.observedAttributes).toContain('tide-height');
});

test('a line in MECHANICS adds ghosts and state, which are saved and replayed', () => {
  const game = createGame({
    collisions: 'off',
    board: parseBoard('name: Toll\n#########\n#P.....G#\n#########'),
  });
  run(game, 150);
  const restored = restoreGame(game.snapshot());
  for (const each of [game, restored]) run(each, 20);
  const [chaser, keeper] = game.state.ghosts;
  expect(chaser.x).toBeLessThan(7);
  expect(keeper).toMatchObject({ kind: 'keeper', x: 7 });
  expect(restored.state).toEqual(game.state);
  expect(restored.state).toMatchObject({ parts: { toll: 50 } });
});

test.each<[string, GameOptions, number, () => void]>([
  [
    'rules',
    { rules: 'lab' },
    3,
    () => {
      Object.assign(RULE_SETS, { lab: [...RULE_SETS.lab, { ...RULE_SETS.lab[1], ghostSpeed: () => 1 }] });
      Object.assign(LATEST.rules, { lab: 3 });
    },
  ],
  [
    'objective',
    { objective: 'frenzy' },
    3,
    () => {
      Object.assign(OBJECTIVES, {
        frenzy: [...OBJECTIVES.frenzy, { ...OBJECTIVES.frenzy[1], ghostPace: () => 5 }],
      });
      Object.assign(LATEST.objective, { frenzy: 3 });
    },
  ],
  ['stage', { stage: 'ambush' }, 3, () => void Object.assign(LATEST.stage, { ambush: 3 })],
])('a new revision of the %s leaves old saves and replays exact', async (part, options, revision, revise) => {
  const old = createGame(options);
  run(old, 200);
  const saved = old.snapshot();
  run(old, 200);
  expect(verify(old.recording(), options).ok).toBe(true);

  revise();
  const fresh = createGame(options);
  run(fresh, 400);
  const recording = fresh.recording();
  expect(recording).toMatchObject({ version: 2, revisions: { [part]: revision } });
  expect(fresh.state).not.toEqual(old.state);
  expect(await readFragment(await replayFragment({ recording }))).toEqual({ kind: 'replay', recording });

  const restored = restoreGame(saved);
  run(restored, 200);
  const playback = replay(old.recording());
  playback.seek(playback.length);
  expect(playback.verifiable).toBe(true);
  for (const game of [restored, playback.game]) expect(game.snapshot()).toEqual(old.snapshot());
  // Version 1 has no place for a revision of the objective or the stage.
  expect(old.recording().version).toBe(part === 'rules' ? 1 : 2);

  expect(verify(recording, options).ok).toBe(true);
  expect(verify(old.recording(), options).reason).toBe(
    `It was played under revision ${revision - 1} of its ${part}, and today’s is ${revision}.`,
  );
  expect(verify(old.recording(), options, { allowOlder: true }).ok).toBe(true);
});
