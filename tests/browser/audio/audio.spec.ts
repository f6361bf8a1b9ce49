import type { Page } from '@playwright/test';
import { openModule } from '../support/modules.ts';
import type { Site } from '../support/server.ts';
import { expect, test } from '../support/test.ts';
import type * as Rig from './rig.ts';

// One worker, so that the rig is bundled once.
test.describe.configure({ mode: 'default' });

const open = (page: Page, site: Site) => openModule<typeof Rig>(page, site, 'tests/browser/audio/rig.ts');

test('rendered sounds', async ({ page, site }) => {
  const rig = await open(page, site);

  await test.step('each is audible, unclipped, silent at both ends and unlike the others', async () => {
    const sounds = await rig.evaluate((rig) => rig.measure());
    expect(sounds).toHaveLength(52);
    for (const { name, rms, peak, edge, likeness } of sounds) {
      expect(rms, name).toBeGreaterThan(0.01);
      expect(peak, name).toBeLessThan(0.5);
      expect(edge, name).toBeLessThan(0.002);
      expect(likeness, name).toBeLessThan(0.6);
    }
  });

  await test.step('eight at once, peak upon peak at full volume, do not clip', async () => {
    const peaks = await rig.evaluate(({ SOUND_NAMES, peakOfMix }) =>
      Promise.all(SOUND_NAMES.map((name) => peakOfMix(Array.from({ length: 8 }, () => name)))),
    );
    expect(Math.min(...peaks)).toBeGreaterThan(0.5);
    expect(Math.max(...peaks)).toBeLessThan(1);
  });

  await test.step('tunes and effects have their own volumes', async () => {
    const [tune, effect] = await rig.evaluate(({ peakOfMix }) => {
      const levels = { music: 0, effects: 0.5 };
      return Promise.all([peakOfMix(['opening'], levels), peakOfMix(['fruit'], levels)]);
    });
    expect(tune).toBe(0);
    expect(effect).toBeCloseTo(0.16, 1);
  });
});

test('the life of the audio device', async ({ page, site }) => {
  await page.clock.install();
  const rig = await open(page, site);
  // Or a slow machine could make a sound stale.
  await page.evaluate(() => void (performance.now = () => 0));
  const poll = <Value>(read: (rig: typeof Rig) => Value) =>
    expect.poll(() => rig.evaluate<Value, typeof Rig>(read), { intervals: [20] });
  const playsMusicOn = (device: number) =>
    expect
      .poll(() => rig.evaluate((rig, at) => rig.tickAndCountNotes(at), device), { intervals: [20] })
      .toBeGreaterThan(0);
  const states = () => poll(({ contexts }) => contexts.map(({ state }) => state));

  await test.step('there is none before a gesture', async () => {
    const made = await rig.evaluate(({ sound, game, contexts }) => {
      // `evaluate` counts as a gesture, so the browser's own answer has to be masked.
      const userActivation = { hasBeenActive: false };
      Object.defineProperties(navigator, {
        userActivation: { value: userActivation },
        audioSession: { value: { type: 'auto' } },
      });
      sound.wake();
      sound.begin(game);
      const before = contexts.length;
      userActivation.hasBeenActive = true;
      sound.wake();
      sound.begin(game);
      return [before, contexts.length];
    });
    expect(made).toEqual([0, 1]);
  });

  await test.step('a tune asked for before it is rendered still plays, in the page’s own audio session', async () => {
    await poll((rig) => rig.heard()).toEqual(['opening']);
    expect(await page.evaluate('navigator.audioSession.type')).toBe('auto');
  });

  await test.step('a pause lets it sleep, and the tune carries on from where it was', async () => {
    await rig.evaluate(async ({ sound, game, contexts: [context] }) => {
      sound.begin(game);
      const until = context.currentTime + 0.1;
      while (context.currentTime < until) await new Promise(requestAnimationFrame);
      sound.pause();
    });
    await poll(({ sources }) => sources.every(({ ended }) => ended)).toBe(true);
    await page.clock.fastForward(5000);
    await states().toEqual(['suspended']);
    await rig.evaluate(({ sound }) => sound.resume());
    await poll(({ sources }) => sources.at(-1)!.offset).toBeGreaterThan(0);
  });

  await test.step('the next gesture ends an interruption', async () => {
    await rig.evaluate(({ contexts }) => contexts[0].suspend());
    await rig.evaluate(({ sound }) => sound.wake());
    await states().toEqual(['running']);
  });

  await test.step('it can be closed and woken again', async () => {
    await rig.evaluate(({ sound }) => {
      sound.close();
      sound.wake();
    });
    await states().toEqual(['closed', 'running']);
    await playsMusicOn(1);
  });

  await test.step('one that runs with a frozen clock is replaced at a gesture, and the music comes back', async () => {
    await rig.evaluate(({ sound, contexts }) => {
      Object.defineProperty(contexts[1], 'currentTime', { value: contexts[1].currentTime });
      sound.wake();
      performance.now = () => 2000;
      sound.wake();
    });
    await states().toEqual(['closed', 'closed', 'running']);
    await playsMusicOn(2);
  });

  await test.step('so is one that refuses to resume, with music that began meanwhile', async () => {
    await rig.evaluate(({ sound, game, contexts }) => {
      contexts[2].resume = () => Promise.reject(new DOMException('No device', 'InvalidStateError'));
      sound.stop();
      sound.tick(game, []);
    });
    await rig.evaluate(({ sound }) => sound.wake());
    await states().toEqual(['closed', 'closed', 'closed', 'running']);
    await playsMusicOn(3);
  });

  await test.step('one that works is kept', async () => {
    await poll(({ contexts }) => contexts[3].currentTime).toBeGreaterThan(0.05);
    await rig.evaluate(({ sound }) => {
      performance.now = () => 4000;
      sound.wake();
    });
    await states().toHaveLength(4);
  });

  await test.step('it sleeps once the music has stopped', async () => {
    await rig.evaluate(({ sound }) => sound.stop());
    await expect(async () => {
      await page.clock.fastForward(5000);
      expect(await rig.evaluate(({ contexts }) => contexts[3].state)).toBe('suspended');
    }).toPass({ intervals: [100] });
  });
});
