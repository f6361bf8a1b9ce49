import { DIRECTIONS, type Direction } from '../engine/geometry.ts';
import type { KeyMap } from '../preferences.ts';
import { listen, type Steer, type Steering } from './binding.ts';

export interface KeyOptions {
  steering: Steering;
  /** With one, both maps steer player 0. A third and a fourth player have fixed keys. */
  players: number;
  keys: readonly [KeyMap, KeyMap];
  steer: Steer;
}

const EXTRA_KEYS: readonly KeyMap[] = [
  { up: 'KeyI', left: 'KeyJ', down: 'KeyK', right: 'KeyL' },
  { up: 'KeyT', left: 'KeyF', down: 'KeyG', right: 'KeyH' },
];

/** For the fourth player too, where a keyboard has room for it. */
const NUMBER_PAD: KeyMap = { up: 'Numpad8', left: 'Numpad4', down: 'Numpad5', right: 'Numpad6' };

/** The maps in use, by seat. A key that is in two belongs to the first, so chosen keys win over fixed ones. */
export const keyMapsFor = (keys: readonly [KeyMap, KeyMap], players: number): KeyMap[] =>
  [keys[0], keys[1], ...EXTRA_KEYS].slice(0, Math.max(players, 2));

function isTyping(event: Event): boolean {
  const { localName, isContentEditable } = event.composedPath()[0] as HTMLElement;
  return isContentEditable || ['input', 'textarea', 'select'].includes(localName);
}

/** Keeps a key that the game uses from the browser and from the page's own shortcuts, until it is released. */
export function takeKey(press: KeyboardEvent): void {
  press.preventDefault();
  press.stopPropagation();
  const target = press.currentTarget as HTMLElement;
  if (press.repeat) return;
  const unlisten = listen(target, {
    keyup(release) {
      if (release.code !== press.code) return;
      release.stopPropagation();
      unlisten();
    },
  });
}

/** Steers by the keys pressed while the focus is in the target. Returns the teardown. */
export function bindKeys(target: HTMLElement, { steering, players, keys, steer }: KeyOptions): () => void {
  const bindings = [...keyMapsFor(keys, players), ...(players > 3 ? [NUMBER_PAD] : [])].flatMap(
    (map, index) =>
      DIRECTIONS.map((direction) => ({
        code: map[direction],
        direction,
        player: Math.min(index, players - 1),
        held: false,
      })),
  );
  type Binding = (typeof bindings)[number];
  const bound = (event: KeyboardEvent): Binding | undefined =>
    bindings.find(({ code }) => code === event.code);

  function hold(binding: Binding | undefined, held: boolean): void {
    if (!binding || binding.held === held) return;
    binding.held = held;
    const { player } = binding;
    const push = (direction: Direction): number =>
      Number(bindings.some((key) => key.held && key.player === player && key.direction === direction));
    const x = push('right') - push('left');
    const y = push('down') - push('up');
    steer(x || y ? { x, y } : null, player);
  }

  function releaseAll(): void {
    const held = bindings.filter((key) => key.held);
    for (const key of held) key.held = false;
    for (const player of new Set(held.map((key) => key.player))) steer(null, player);
  }

  const unlisten = listen(target, {
    keydown(event) {
      // macOS sends no keyup for a key released while Command is down.
      if (event.metaKey) releaseAll();
      const binding = bound(event);
      if (!binding || event.ctrlKey || event.altKey || event.metaKey || isTyping(event)) return;
      takeKey(event);
      if (steering === 'stick') hold(binding, true);
      else steer(binding.direction, binding.player);
    },
    keyup: (event) => hold(bound(event), false),
    focusout: releaseAll,
  });

  return () => {
    unlisten();
    releaseAll();
  };
}
