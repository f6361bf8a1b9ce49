// Moving the focus by direction, across shadow roots and slots.
import { DIRECTIONS, DY, type Direction } from '../../engine/geometry.ts';

const CONTROLS = 'button, a[href], input, select, textarea, summary, [tabindex]';
/** A control off to one side counts as this many times further than one straight ahead. */
const SIDEWAYS_COST = 2;
/** The share of a screen's height that one press scrolls. */
const SCROLL_STEP = 0.4;

export function* allElements(root: ParentNode = document): Generator<Element> {
  for (const element of root.querySelectorAll('*')) {
    yield element;
    if (element.shadowRoot) yield* allElements(element.shadowRoot);
  }
}

export function findDeep(selector: string): Element | undefined {
  return [...allElements()].find((element) => element.matches(selector));
}

/** A child without a slot has no box, like one that is not displayed. */
const isControl = (element: Element | null): element is HTMLElement =>
  element instanceof HTMLElement &&
  element.matches(CONTROLS) &&
  element.tabIndex >= 0 &&
  !element.matches(':disabled, [role=application], [inert] *') &&
  element.getClientRects().length > 0 &&
  getComputedStyle(element).visibility === 'visible';

export function focusedControl(): HTMLElement | undefined {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return isControl(element) ? element : undefined;
}

const controls = (): HTMLElement[] => [...allElements(findDeep('dialog[open]'))].filter(isControl);

/** A header sticks to the top of the screen, but belongs above whatever has scrolled under it. */
function placeOf(control: HTMLElement, screen: Element | undefined): DOMRect {
  const box = control.getBoundingClientRect();
  if (control.closest('header')) box.y -= screen?.scrollTop ?? 0;
  return box;
}

/** Infinity unless `to` lies that way from `from`. */
function cost(from: DOMRect, to: DOMRect, direction: Direction): number {
  const ahead = {
    up: from.top - to.bottom,
    left: from.left - to.right,
    down: to.top - from.bottom,
    right: to.left - from.right,
  }[direction];
  const isVertical = direction === 'up' || direction === 'down';
  const [start, end] = isVertical ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
  const aside = Math.max(0, to[start] - from[end], from[start] - to[end]);
  // Neighbours may overlap by a rounding error.
  if (ahead < -2 || (!isVertical && aside > from.height)) return Infinity;
  const misalignment = Math.abs(to[start] - from[start]) / 100;
  // Up and down go row by row, so that no row is passed over.
  return ahead + misalignment + (isVertical ? aside / 10 : aside * SIDEWAYS_COST);
}

function focus(control: HTMLElement | undefined): void {
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** The screen's main button, or else its first control. */
export function focusFirst(): void {
  const all = controls();
  focus(all.find((control) => control.matches('.primary')) ?? all.at(0));
}

/** Goes to the nearest control that way. Where there is only text, it scrolls. */
export function moveFocus(direction: Direction): void {
  const current = focusedControl();
  if (!current) {
    focusFirst();
    return;
  }
  const screen = findDeep('main > *');
  const from = placeOf(current, screen);
  const next = controls()
    .filter((control) => control !== current)
    .map((control) => ({ control, cost: cost(from, placeOf(control, screen), direction) }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost)
    .at(0)?.control;
  const way = DIRECTIONS.indexOf(direction);
  focus(next);
  if (!next) screen?.scrollBy(0, DY[way] * innerHeight * SCROLL_STEP);
  else if (next.closest('header')) screen?.scrollTo(0, 0);
}
