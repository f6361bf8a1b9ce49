// Moving the focus by direction, across shadow roots and slots.
import { DIRECTIONS, DY, type Direction } from '../../engine/geometry.ts';

const CONTROLS = 'button, a[href], input, select, textarea, summary, [tabindex]';
/** What a pixel off to one side costs, against one ahead. Up and down go row by row, so that none is skipped. */
const ASIDE_COST = { vertical: 0.1, sideways: 2 };
/** In pixels. */
const ROUNDING = 2;
/** The share of a screen's height that one press scrolls. */
const SCROLL_STEP = 0.4;

function* allElements(root: ParentNode = document): Generator<Element> {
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

/** How far apart two spans are; negative where they overlap. */
const gap = ([start, end]: number[], [otherStart, otherEnd]: number[]): number =>
  Math.max(otherStart - end, start - otherEnd);

/** Infinity unless `to` lies that way from `from`. */
function cost(from: DOMRect, to: DOMRect, direction: Direction): number {
  const isVertical = direction === 'up' || direction === 'down';
  const sign = direction === 'down' || direction === 'right' ? 1 : -1;
  const span = (box: DOMRect, vertical: boolean): number[] =>
    vertical ? [box.top, box.bottom] : [box.left, box.right];
  const [fromAlong, toAlong] = [span(from, isVertical), span(to, isVertical)];
  const [fromAcross, toAcross] = [span(from, !isVertical), span(to, !isVertical)];
  const ahead = gap(fromAlong, toAlong);
  const aside = gap(fromAcross, toAcross);
  const centreShift = (toAlong[0] + toAlong[1] - fromAlong[0] - fromAlong[1]) / 2;
  // One that overlaps along the way is a neighbour in the same row or column, unless it lies on top.
  const isAlongside = ahead < -ROUNDING && aside > -ROUNDING;
  if (centreShift * sign < ROUNDING || isAlongside || (!isVertical && aside > from.height)) return Infinity;
  const misalignment = Math.abs(toAcross[0] - fromAcross[0]) / 100;
  return (
    Math.max(0, ahead) +
    misalignment +
    Math.max(0, aside) * (isVertical ? ASIDE_COST.vertical : ASIDE_COST.sideways)
  );
}

function focus(control: HTMLElement | undefined): void {
  control?.focus({ preventScroll: true, focusVisible: true });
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
