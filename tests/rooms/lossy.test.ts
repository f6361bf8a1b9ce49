import { afterAll, describe, expect, test } from 'vitest';
import { verify } from '../../src/engine/index.ts';
import { RULES_IDS } from '../../src/engine/revisions.ts';
import { BOARDS, playLossyRound } from './lossy-round.ts';
import { startRelay } from './phones.ts';

const relay = await startRelay();
afterAll(() => relay.close());

describe.each(['levels', 'frenzy', 'tag'] as const)('%s through delay, stalls and drops', (objective) => {
  test.concurrent.for(RULES_IDS)(
    'ends alike on four phones under %s',
    { timeout: 180_000 },
    async (rules) => {
      const game = { objective, rules, board: BOARDS[objective], timeLimit: 15 };
      const seed = 10 * objective.length + RULES_IDS.indexOf(rules);
      const { rounds, counts, endings } = await playLossyRound(relay.port, game, seed, true);
      const [first] = rounds.map(({ game }) => game);
      const recording = first.recording();

      expect(counts.mishaps).toBeGreaterThan(0);
      expect(endings).toEqual(Array(4).fill(undefined));
      expect(new Set(recording.inputs.filter((_, at) => at % 3 === 1)).size).toBeGreaterThan(1);
      expect(first.state.outcome).not.toBe('ended');
      for (const { game, hasDisagreed } of rounds) {
        expect(hasDisagreed).toBe(false);
        expect(game.state).toEqual(first.state);
        expect(game.recording()).toEqual(recording);
      }
      expect(verify(recording, { ...game, seed, players: 4 })).toMatchObject({
        ok: true,
        scores: recording.result.scores,
      });
    },
  );
});
