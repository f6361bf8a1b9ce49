// A browser sends no `click` for a tap made while another finger is down, which is normal in a game.
import { noChange } from 'lit';
import { directive, Directive, type DirectiveResult, type ElementPart } from 'lit/directive.js';

export const DOUBLE_TAP_MILLISECONDS = 450;

const lastClicks = new WeakMap<EventTarget, number>();

/** Notes a click, and tells whether it closely follows another on the same button. A key's never does. */
export function isSecondTap({ currentTarget, detail, timeStamp }: MouseEvent): boolean {
  if (!currentTarget || detail === 0) return false;
  const last = lastClicks.get(currentTarget) ?? -Infinity;
  lastClicks.set(currentTarget, timeStamp);
  return timeStamp - last < DOUBLE_TAP_MILLISECONDS;
}

/** For each button, the finger that has just lifted from it. A finger that scrolled is cancelled, not lifted. */
const lifts = new WeakMap<Element, PointerEvent>();

const buttonOf = ({ target }: Event): Element | null => (target as Element).closest('button:enabled');

function noteLift(event: PointerEvent): void {
  const button = buttonOf(event);
  if (!button || event.pointerType !== 'touch') return;
  const { left, right, top, bottom } = button.getBoundingClientRect();
  const { clientX: x, clientY: y } = event;
  if (x >= left && x <= right && y >= top && y <= bottom) lifts.set(button, event);
}

function click(event: TouchEvent): void {
  const button = buttonOf(event);
  const lift = button && lifts.get(button);
  if (!lift) return;
  lifts.delete(button);
  if (!event.cancelable) return;
  // This stops the browser's own click, so that there is exactly one however many fingers are down.
  event.preventDefault();
  const { clientX, clientY } = lift;
  const made = new MouseEvent('click', {
    clientX,
    clientY,
    detail: 1,
    bubbles: true,
    cancelable: true,
    composed: true,
  });
  // As on the browser's own click, so that a busy page still knows a double tap for one.
  button.dispatchEvent(Object.defineProperty(made, 'timeStamp', { value: lift.timeStamp }));
}

class ClickOnTap extends Directive {
  render(): unknown {
    return noChange;
  }

  override update({ element }: ElementPart): unknown {
    // Adding the same listener again does nothing.
    (element as HTMLElement).addEventListener('pointerup', noteLift);
    (element as HTMLElement).addEventListener('touchend', click);
    return noChange;
  }
}

/**
 * On a button, or on an element around buttons: `<div ${clickOnTap()}>`. Every tap then gives one `click`, with
 * the finger's coordinates and time. That click is not `isTrusted`, and leaves the focus where it is.
 */
export const clickOnTap: () => DirectiveResult = directive(ClickOnTap);
