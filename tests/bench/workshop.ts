// The Workshop's speed, from the press of a button to what it shows.
import { addPrograms, classOf, failureOf, linkOf, write } from '../browser/app/programmer.ts';
import { onPhone, press } from './browser.ts';
import { median } from './statistics.ts';

const RUNS = 3;

/** 100 games of Classroom for a starter, and 100 for its rival. The goal is under ten seconds. */
function compareOnce(starter: string, pupils = 0) {
  return onPhone(async ({ page, site }) => {
    await page.goto(`${site.url}#workshop=${starter}`);
    await page.getByRole('textbox', { name: 'Code' }).getByText('//').first().waitFor();
    const tasks = await page.evaluateHandle(() => {
      const lengths = [0];
      const observer = new PerformanceObserver((list) =>
        lengths.push(...list.getEntries().map(({ duration }) => duration)),
      );
      observer.observe({ type: 'longtask' });
      return lengths;
    });
    const start = performance.now();
    await press(page, 'Compare');
    if (pupils > 0) {
      await addPrograms(
        page,
        classOf(pupils)
          .map((program) => linkOf(...program))
          .join('\n'),
      );
      await page.getByLabel('Opponent').waitFor();
    }
    await page.getByText(/^All [\d,]+ games have been played/).waitFor({ timeout: 120_000 });
    return {
      seconds: (performance.now() - start) / 1000,
      longestTaskMs: Math.max(...(await tasks.jsonValue())),
    };
  });
}

export async function measureCompare() {
  const rows = [];
  for (const starter of ['goals', 'choices', 'handout', 'bot']) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) runs.push(await compareOnce(starter));
    rows.push({
      starter,
      seconds: median(runs.map((run) => run.seconds)),
      longestTaskMs: median(runs.map((run) => run.longestTaskMs)),
    });
  }
  return rows;
}

/** 25 programs beside a starter and the built-in ones, over 100 games each. The goal is under a minute. */
export const measureLeague = async () => [await compareOnce('goals', 25)];

/** The goal is under two seconds. */
export function measureEndlessLoop() {
  return onPhone(async ({ page, site }) => {
    await page.goto(`${site.url}#workshop`);
    await write(page, 'function chase() { while (true) {} }');
    const timing = await failureOf(page).evaluateHandle((alert) => ({
      seconds: new Promise<number>((resolve) => {
        let pressed = 0;
        addEventListener('click', () => (pressed = performance.now()), true);
        new MutationObserver(() => resolve((performance.now() - pressed) / 1000)).observe(alert, {
          childList: true,
        });
      }),
    }));
    await press(page, 'Watch');
    return [{ secondsToMessage: await timing.evaluate(({ seconds }) => seconds) }];
  });
}
