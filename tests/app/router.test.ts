import { expect, test, vi } from 'vitest';
import { Router, type Browser } from '../../src/app/router.ts';
import { recordingOf } from '../storage/samples.ts';

/** A tab's history. As in a browser, a move takes effect later: at `settle`. */
function openTab(hash = '') {
  const entries = [{ state: null as unknown, hash }];
  const moves: number[] = [];
  let at = 0;
  let onPop = () => {};
  const entryFor = (state: unknown, url?: string | URL | null) => ({
    state,
    hash: url ? new URL(url, 'http://127.0.0.1').hash : entries[at].hash,
  });
  const browser: Browser = {
    history: {
      get state() {
        return entries[at].state;
      },
      pushState(state, _, url) {
        entries.splice(at + 1, Infinity, entryFor(state, url));
        at++;
      },
      replaceState: (state, _, url) => void (entries[at] = entryFor(state, url)),
      go: (steps = 0) => void moves.push(steps),
    },
    location: {
      pathname: '/pond/',
      search: '?seed=1',
      get hash() {
        return entries[at].hash;
      },
    },
    addEventListener: (_, listener) => void (onPop = listener),
  };
  const tab = {
    browser,
    hasLeft: false,
    router: new Router(browser, () => {}),
    reload: () => void (tab.router = new Router(browser, () => {})),
    settle() {
      while (moves.length > 0) {
        const to = at + moves.shift()!;
        tab.hasLeft ||= to < 0;
        if (to < 0 || to >= entries.length) continue;
        at = to;
        onPop();
      }
      return tab.router.route.name;
    },
    press(button: 'back' | 'forward') {
      moves.push(button === 'back' ? -1 : 1);
      return tab.settle();
    },
  };
  return tab;
}

test.each([
  ['', 'home'],
  ['#settings', 'settings'],
  ['#replay=1.abc', 'replay'],
  ['#board=1.abc', 'board'],
  ['#nowhere', 'home'],
  ['#play', 'home'],
  ['#practice', 'home'],
  ['#practice=rules=lab&seed=1', 'practice'],
  ['#replay', 'home'],
])('the address %j opens %s', (hash, name) => {
  expect(openTab(hash).settle()).toBe(name);
});

test('Back and Forward retrace the screens', () => {
  const tab = openTab();
  tab.router.go('boards');
  tab.router.go('editor');
  expect(tab.browser.location.hash).toBe('#editor');
  expect([tab.press('back'), tab.press('back'), tab.press('forward')]).toEqual(['boards', 'home', 'boards']);
});

test('a replaced screen is skipped on the way back', () => {
  const tab = openTab();
  tab.router.go('scores');
  tab.router.go('play', {}, { replace: true });
  expect(tab.press('back')).toBe('home');
});

test('going back twice before the browser has moved goes back once', () => {
  const tab = openTab();
  tab.router.go('boards');
  tab.router.go('editor');
  tab.router.back();
  tab.router.back();
  expect(tab.settle()).toBe('boards');
});

test('from a screen that a link opened, back leads to the first screen and not out of the app', () => {
  const tab = openTab('#help');
  tab.router.back();
  expect([tab.settle(), tab.hasLeft]).toEqual(['home', false]);
});

test('a guard, however often it is set, catches one Back', () => {
  const tab = openTab();
  const caught = (tab.router.onGuardedBack = vi.fn());
  tab.router.go('play', {});
  tab.router.guard();
  tab.router.guard();
  expect([tab.press('back'), tab.press('back')]).toEqual(['play', 'home']);
  expect(caught).toHaveBeenCalledOnce();
});

test('the app’s own back passes a guard', () => {
  const tab = openTab();
  const caught = (tab.router.onGuardedBack = vi.fn());
  tab.router.go('play', {});
  tab.router.guard();
  tab.router.back();
  tab.router.guard();
  expect([tab.settle(), tab.hasLeft]).toEqual(['home', false]);
  expect(caught).not.toHaveBeenCalled();
});

test('after a reload in mid-game, the first screen shows and the first Back leaves', () => {
  const tab = openTab();
  tab.router.go('boards');
  tab.router.go('play', {});
  tab.router.guard();
  tab.reload();
  expect([tab.router.route.name, tab.settle(), tab.browser.location.hash]).toEqual(['home', 'home', '']);
  tab.press('back');
  expect(tab.hasLeft).toBe(true);
});

test('Forward into a game that was left comes straight back', () => {
  const tab = openTab();
  tab.router.go('scores');
  tab.router.go('practice', {});
  tab.router.guard();
  tab.router.back();
  expect([tab.settle(), tab.press('forward'), tab.press('back')]).toEqual(['scores', 'scores', 'home']);
});

test('a screen gets back what it asked to have remembered, until another takes its place', () => {
  const tab = openTab();
  const data = { rival: { recording: recordingOf([10]) } };
  tab.router.go('play', {});
  tab.router.guard();
  tab.router.remember('play', data);
  tab.router.go('replay', data.rival);
  tab.press('back');
  expect(tab.router.route).toEqual({ name: 'play', data });

  tab.press('back');
  tab.router.go('play', {});
  expect([tab.press('back'), tab.press('forward')]).toEqual(['home', 'home']);
});

test('home leaves every screen behind, even one that a link opened', () => {
  const tab = openTab('#boards');
  tab.router.go('editor');
  tab.router.go('play', {});
  tab.router.guard();
  tab.router.home();
  expect([tab.settle(), tab.hasLeft, tab.browser.location.hash]).toEqual(['home', false, '']);
});

test('a screen’s argument outlasts a reload, and a broken one does no harm', () => {
  const tab = openTab('#editor=%E0%');
  expect(tab.router.argument).toBe('E0');
  tab.router.argument = 'own:1~maze:2';
  tab.reload();
  expect([tab.settle(), tab.router.argument]).toEqual(['editor', 'own:1~maze:2']);
});

test('an argument that changes above the guard outlasts Back and a reload', () => {
  const tab = openTab();
  const onGuardedBack = vi.fn();
  tab.router.go('practice');
  tab.router.guard();
  tab.router.argument = 'behaviors=snap,dart&seed=2';
  tab.reload();
  tab.router.onGuardedBack = onGuardedBack;
  expect(tab.press('back')).toBe('practice');
  expect(onGuardedBack).toHaveBeenCalledOnce();
  expect(tab.browser.location.hash).toBe('#practice=behaviors=snap,dart&seed=2');
  expect(tab.press('back')).toBe('home');
});
