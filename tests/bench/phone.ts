// The built app's speed, in Chromium posing as a phone.
import { setTimeout as sleep } from 'node:timers/promises';
import { autopilot, createGame } from '../../src/engine/index.ts';
import type { ObjectiveId } from '../../src/engine/revisions.ts';
import type { Direction, Heading, PacmanGame } from '../../src/index.ts';
import { fingers } from '../browser/support/fingers.ts';
import { onPhone, press, type Phone } from './browser.ts';
import { buildingShoals } from './frenzy-plans.ts';
import { playAs, PRACTISED } from './model-player.ts';
import { median } from './statistics.ts';

const SEED = 1;
const LONGEST_SCRIPT = 9000;
const FRAMES_SLOWDOWN = Number(process.env.FRAMES_SLOWDOWN ?? 4);
const FRAME_MS = 1000 / 60;
const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 200_000 };

type LinkedGame = { board?: string; stage?: string; objective?: ObjectiveId; players?: 4 };

async function addRival({ page }: Phone, options: LinkedGame) {
  const game = createGame({ seed: SEED, ...options });
  playAs(PRACTISED, game, SEED + 1);
  const rival = { recording: game.recording(), name: 'Sam' };
  await page
    .locator('pacman-game')
    .evaluate((element: PacmanGame, rival) => void (element.rival = rival), rival);
}

/** Starts a game that is steered as the autopilot would, from a script, so that the page does not pay for it. */
async function playWell({ page, site }: Phone, options: LinkedGame = { board: 'classic' }) {
  const rehearsal = createGame({ seed: SEED, ...options });
  const script: Heading[] = [];
  const others: Heading[][] = rehearsal.state.players.slice(1).map(() => []);
  let longestShoal = 0;
  if (options.objective === 'frenzy') {
    const steer = rehearsal.steer.bind(rehearsal);
    rehearsal.steer = (heading) => steer((script[rehearsal.state.tick] = heading));
    playAs(PRACTISED, rehearsal, SEED, {
      aim: buildingShoals(30),
      isDone({ ghosts, tick }) {
        const following = ghosts.filter(({ isSleeper, mode }) => isSleeper && mode === 'chase');
        longestShoal = Math.max(longestShoal, following.length);
        return tick >= LONGEST_SCRIPT;
      },
    });
  }
  while (rehearsal.state.tick < LONGEST_SCRIPT && rehearsal.state.phase !== 'over') {
    script.push(autopilot(rehearsal));
    rehearsal.steer(script.at(-1)!);
    others.forEach((moves, at) => {
      moves.push(autopilot(rehearsal, at + 1));
      rehearsal.steer(moves.at(-1)!, at + 1);
    });
    rehearsal.step();
  }
  if (!page.url().startsWith(site.url))
    await page.goto(`${site.url}?seed=${SEED}&${new URLSearchParams(options as Record<string, string>)}`);
  await press(page, 'Play');
  await page.locator('pacman-game .playing').waitFor();
  await page.locator('pacman-game').evaluate(
    (element: PacmanGame, [script, ...others]) => {
      element.pilot = (game) => {
        others.forEach((moves, at) => game.steer(moves[game.state.tick], at + 1));
        return script[game.state.tick];
      };
    },
    [Array.from(script), ...others],
  );
  return { longestShoal };
}

export async function measureColdStart() {
  const runs = [];
  for (let run = 0; run < 5; run++) {
    const times = await onPhone(async ({ page, devtools, site }) => {
      await sleep(1000);
      await devtools.send('Network.enable');
      await devtools.send('Network.emulateNetworkConditions', SLOW_LINK);
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      await page.goto(site.url);
      await sleep(3000);
      return page.evaluate(() => ({
        painted: performance.getEntriesByName('first-contentful-paint')[0].startTime,
        arrived: (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
          .filter(({ name }) => /\/play[^/]*\.js$/.test(name))
          .map(({ responseEnd }) => responseEnd)[0],
      }));
    });
    runs.push(times);
  }
  return [
    {
      firstScreenMs: median(runs.map((run) => run.painted)),
      gameCodeArrivedMs: median(runs.map((run) => run.arrived)),
    },
  ];
}

export function measureMainThread() {
  return onPhone(async (phone) => {
    const { page, devtools, site } = phone;
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    const busy = async () =>
      (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!
        .value;
    const msPerSecond = async (seconds: number) => {
      // Long enough for the one garbage collection that a browser runs when a page falls idle.
      await sleep(15_000);
      const before = await busy();
      await sleep(seconds * 1000);
      return (((await busy()) - before) * 1000) / seconds;
    };
    await page.goto(`${site.url}?seed=${SEED}`);
    const menu = await msPerSecond(5);
    await playWell(phone);
    const playing = await msPerSecond(15);
    await page.keyboard.press('Escape');
    return [{ unit: 'ms a second', menu, playing, paused: await msPerSecond(5) }];
  });
}

/** The same game with and without a rival, by turns, each in a browser of its own. */
export async function measureRace() {
  const scriptMsPerFrame = (board: string, objective: ObjectiveId, hasRival: boolean) =>
    onPhone(async (phone) => {
      await playWell(phone, { board, objective });
      if (hasRival) await addRival(phone, { board, objective });
      await phone.devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
      const element = phone.page.locator('pacman-game');

      const read = async () => ({
        tick: await element.evaluate(({ state }: PacmanGame) => state!.tick),
        seconds: (await phone.devtools.send('Performance.getMetrics')).metrics.find(
          ({ name }) => name === 'ScriptDuration',
        )!.value,
      });
      await sleep(5000);
      const before = await read();
      await sleep(10_000);
      const after = await read();
      return (1000 * (after.seconds - before.seconds)) / (after.tick - before.tick);
    });
  const rows = [];
  for (const [board, objective] of [
    ['classic', 'levels'],
    ['shoals', 'frenzy'],
  ] as const) {
    const times: number[][] = [[], []];
    for (let run = 0; run < 6; run++)
      times[run % 2].push(await scriptMsPerFrame(board, objective, run % 2 === 1));
    const [aloneMs, racingMs] = times.map(median);
    rows.push({ objective, aloneMs, racingMs, percentAdded: 100 * (racingMs / aloneMs - 1) });
  }
  return rows;
}

function framesOn(name: string, options: LinkedGame, ticks: number, hasRival = false) {
  return onPhone(async (phone) => {
    const { longestShoal } = await playWell(phone, options);
    if (hasRival) await addRival(phone, options);
    await phone.devtools.send('Emulation.setCPUThrottlingRate', { rate: FRAMES_SLOWDOWN });
    const { gaps, longTasks, level } = await phone.page
      .locator('pacman-game')
      .evaluate(async ({ state }: PacmanGame, ticks) => {
        const frame = () => new Promise<number>(requestAnimationFrame);
        while (state!.phase === 'ready') await frame();
        const longTasks: number[] = [];
        const gaps: number[] = [];
        new PerformanceObserver((list) =>
          longTasks.push(...list.getEntries().map((task) => task.duration)),
        ).observe({ type: 'longtask' });
        for (let last = await frame(); state!.phase !== 'over' && state!.tick < ticks;) {
          const now = await frame();
          gaps.push(now - last);
          last = now;
        }
        return { gaps, longTasks, level: state!.level };
      }, ticks);
    const onTime = gaps.filter((gap) => gap < FRAME_MS * 1.5).length;
    return {
      name,
      level,
      longestShoal,
      frames: gaps.length,
      percentOnTime: (100 * onTime) / gaps.length,
      tasksOver50Ms: longTasks.length,
      longestTaskMs: Math.max(0, ...longTasks),
    };
  });
}

/** `classic` is played into level 3, through two changes of scenery, with the saves on the way. `lake` scrolls. */
export const measureFrames = async () => [
  await framesOn('Lily Garden', { board: 'classic' }, LONGEST_SCRIPT),
  await framesOn('Great Lake', { board: 'lake' }, 2000),
  await framesOn('Frenzy', { board: 'shoals', objective: 'frenzy' }, 5400),
  await framesOn('The Heron', { stage: 'the-heron' }, 2000),
  await framesOn('A race', { board: 'classic' }, 2000, true),
  await framesOn('Tag with four', { board: 'playpond', objective: 'tag', players: 4 }, 2000),
];

/** Installed and offline: from a tap on Play or Retry to the frame after the one that has the whole board. */
export function measureStarts() {
  return onPhone(async ({ page, devtools, site }) => {
    await page.goto(site.url);
    await page.getByText('Ready to play offline.').waitFor();
    site.stop();
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    async function timeOf(button: string) {
      await sleep(2000);
      const watch = await page.evaluateHandle(() => {
        const heard = <T>(type: string, read: (event: Event) => T) =>
          new Promise<T>((resolve) =>
            addEventListener(type, (event) => resolve(read(event)), { capture: true, once: true }),
          );
        const tap = heard('pointerup', (event) => event.timeStamp);
        const start = heard('pacman-start', (event) => event.composedPath()[0] as PacmanGame);
        const time = async () => {
          const element = await start;
          const isDrawn = () =>
            element.shadowRoot!.querySelector<HTMLCanvasElement>('.playfield canvas')?.width;
          do await new Promise(requestAnimationFrame);
          while (!isDrawn());
          await new Promise(requestAnimationFrame);
          return performance.now() - (await tap);
        };
        return { time: time() };
      });
      await press(page, button);
      return watch.evaluate(({ time }) => time);
    }
    const rows = [];
    for (const [game, again] of [
      ['stage=full-house', 'Retry'],
      ['board=classic', 'Play again'],
    ]) {
      const [plays, retries]: number[][] = [[], []];
      for (let run = 0; run < 5; run++) {
        await page.goto(`${site.url}?${game}&seed=${run}`);
        plays.push(await timeOf('Play'));
        await page.locator('pacman-game').evaluate((element: PacmanGame) => element.end());
        retries.push(await timeOf(again));
      }
      rows.push({ game, playMs: median(plays), againMs: median(retries) });
    }
    return rows;
  });
}

/** From the touch event that crosses the threshold to the drawing of the turn or its arrow. */
export function measureSwipes() {
  return onPhone(async ({ page, site }) => {
    await page.goto(`${site.url}?rules=arcade`);
    await press(page, 'Play');
    await page.getByText('Ready!').waitFor();
    const delays = await page.locator('pacman-game').evaluateHandle((element: PacmanGame) => {
      element.collisions = 'off';
      element.start();
      const game = element.game!;
      const steer = game.steer.bind(game);
      const delays: { frames: number; ms: number }[] = [];
      let touched = 0;
      addEventListener('pointermove', () => (touched = performance.now()), { capture: true });
      game.steer = (heading) => {
        const shows = () =>
          [game.state.players[0].direction, game.state.players[0].waiting].includes(heading as Direction);
        // The game asks for each frame first, so it has drawn by the time this runs.
        const look = (frames: number) =>
          requestAnimationFrame(() => {
            if (shows()) delays.push({ frames, ms: performance.now() - touched });
            else look(frames + 1);
          });
        if (!shows()) look(1);
        steer(heading);
      };
      return delays;
    });
    const touch = await fingers(page);
    for (let swipe = 0; swipe < 60; swipe++) {
      await touch.down({ x: 200, y: 760 });
      await touch.move(
        [
          { x: 0, y: -30 },
          { x: 30, y: 0 },
          { x: 0, y: 30 },
          { x: -30, y: 0 },
        ][swipe % 4],
        0,
        1,
      );
      await touch.up();
      await sleep(100);
    }
    const all = await delays.jsonValue();
    const times = all.map(({ ms }) => ms);
    const mostFrames = Math.max(...all.map(({ frames }) => frames));
    return [{ swipes: all.length, mostFrames, medianMs: median(times), worstMs: Math.max(...times) }];
  });
}
