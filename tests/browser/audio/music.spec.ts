import { openModule } from '../support/modules.ts';
import { expect, test } from '../support/test.ts';
import type * as Rig from './music-rig.ts';

test('rendered music', async ({ page, site }) => {
  test.slow();
  const rig = await openModule<typeof Rig>(page, site, 'tests/browser/audio/music-rig.ts');

  await test.step('each piece at its fullest, and its layers, stay below their limiters', async () => {
    const shares = await rig.evaluate(async ({ PIECES, PEAKS, KNEE, record, peakOf }) => {
      const found = [];
      for (const piece of PIECES) {
        found.push(peakOf(await record({ piece, ringsOut: true })) / PEAKS.music / KNEE);
        const layers = await record({
          piece,
          seconds: 8,
          layers: (seconds) => [seconds < 6 ? 'fright' : 'warning', 'home'],
          levels: { music: 0, effects: 1 },
        });
        found.push(peakOf(layers) / PEAKS.effects / KNEE);
      }
      return found;
    });
    expect(Math.min(...shares)).toBeGreaterThan(0.3);
    expect(Math.max(...shares)).toBeLessThan(1);
  });

  await test.step('each step of the multiplier adds sound', async () => {
    const added = await rig.evaluate(async ({ record, energyOf, minus }) => {
      const takes: Float32Array[] = [];
      for (let step = 0; step < 8; step++)
        takes.push(await record({ from: 8, seconds: 8, tension: step / 7 }));
      return takes.slice(1).map((take, at) => energyOf(minus(take, takes[at])) / energyOf(takes[0]));
    });
    expect(Math.min(...added)).toBeGreaterThan(0.005);
  });

  await test.step('under a lily the piece is the same, sample for sample', async () => {
    const left = await rig.evaluate(async ({ record, peakOf, minus }) => {
      const lily = {
        seconds: 6,
        layers: (seconds: number) => (seconds > 1 && seconds < 4 ? ['fright' as const] : []),
      };
      const alone = await record({ ...lily, levels: { music: 0, effects: 1 } });
      const under = minus(await record(lily), alone);
      // Only while it plays: where the fade after a stop is cut off depends on when the main thread hears of it.
      return { lily: peakOf(alone), change: peakOf(minus(under, await record({ seconds: 6 })), 0, 6) };
    });
    expect(left.lily).toBeGreaterThan(0.05);
    expect(left.change).toBeLessThan(1e-5);
  });

  await test.step('a stop is silent at once, but for the last chord', async () => {
    const [stopped, chord, after] = await rig.evaluate(async ({ record, peakOf }) => {
      const ending = await record({ from: 178, seconds: 2, ringsOut: true });
      return [
        peakOf(await record({ from: 60, seconds: 2 }), 2.06),
        peakOf(ending, 2.06),
        peakOf(ending, 4.45),
      ];
    });
    expect(stopped).toBeLessThan(0.001);
    expect(chord).toBeGreaterThan(0.1);
    expect(after).toBeLessThan(0.001);
  });

  await test.step('at double speed, under a lily and ten fanfares a second, nothing clips', async () => {
    const peak = await rig.evaluate(async ({ record, peakOf }) =>
      peakOf(
        await record({ from: 160, seconds: 10, speed: 2, layers: () => ['fright', 'home'], effect: 'gulp' }),
      ),
    );
    expect(peak).toBeLessThan(1);
  });
});
