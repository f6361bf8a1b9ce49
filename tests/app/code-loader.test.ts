import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { AppState } from '../../src/app/app-state.ts';
import type { Notice } from '../../src/app/notice-board.ts';
import { CodeLoader } from '../../src/app/code-loader.ts';

const { load, startServices } = vi.hoisted(() => ({ load: vi.fn(), startServices: vi.fn() }));
vi.mock('../../src/app/screens.ts', () => ({ SCREENS: { play: () => {}, editor: load } }));
vi.mock('../../src/app/font.ts', () => ({ addFont: () => {} }));
vi.mock('../../src/app/services/services.ts', () => ({ startServices }));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.resetAllMocks();
});

/** An app one of whose chunks fails, up to its first failure. */
async function failing({ isIdle = true, isAtRisk = false, navigation = 'navigate', isUp = true } = {}) {
  const notices = new Set<Notice>();
  const window = new EventTarget();
  const reload = vi.fn();
  const app = {
    notices: {
      show: (notice: Notice) => notices.add(notice),
      dismiss: (notice: Notice) => notices.delete(notice),
    },
    store: { transact: vi.fn(), isAtRisk },
  };
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('location', { reload });
  vi.stubGlobal('performance', { getEntriesByType: () => [{ type: navigation }] });
  vi.stubGlobal('fetch', () => (isUp ? Promise.resolve({ ok: true }) : Promise.reject(new TypeError())));
  load.mockRejectedValue(new TypeError());
  const done = new CodeLoader(app as unknown as AppState).loadAll(() => isIdle);
  await vi.dynamicImportSettled();
  await vi.advanceTimersByTimeAsync(0);
  return { app, notices, reload, done, window };
}

test('a failure is told, tried again when the network returns, and then forgotten', async () => {
  const { notices, reload, done, window } = await failing();
  expect(notices.size).toBe(1);
  load.mockResolvedValue(undefined);
  window.dispatchEvent(new Event('online'));
  await done;
  expect([notices.size, reload.mock.calls.length, startServices.mock.calls.length]).toEqual([0, 0, 1]);
});

test.each([
  [{}, 1],
  [{ isIdle: false }, 0],
  [{ isAtRisk: true }, 0],
  [{ isUp: false }, 0],
  [{ navigation: 'reload' }, 0],
])('after a second failure with %o, the page is reloaded %i time(s)', async (conditions, times) => {
  const { reload } = await failing(conditions);
  await vi.advanceTimersByTimeAsync(4000);
  expect([load.mock.calls.length, reload.mock.calls.length]).toEqual([2, times]);
});

test('a write that fails at the last moment stops the reload', async () => {
  const { app, reload } = await failing();
  app.store.transact.mockImplementation(() => (app.store.isAtRisk = true));
  await vi.advanceTimersByTimeAsync(4000);
  expect([app.store.isAtRisk, reload.mock.calls.length]).toEqual([true, 0]);
});

test('the notice’s Reload first warns of what it would lose', async () => {
  const { notices, reload } = await failing({ isAtRisk: true });
  [...notices][0].action?.run();
  await vi.advanceTimersByTimeAsync(0);
  const warning = [...notices].at(-1)!;
  expect([warning.text, reload.mock.calls.length]).toEqual([expect.stringContaining('Reloading loses'), 0]);
  warning.action?.run();
  expect(reload).toHaveBeenCalledOnce();
});
