// Tells drawing from moving the view: one pointer draws, and two fingers pan and pinch.
import type { Point } from '../../engine/geometry.ts';

/** Points are in CSS px from the surface's top-left corner. */
interface GestureHandlers {
  /** Returns false to have this pointer pan instead. */
  begin(at: Point): boolean;
  extend(to: Point): void;
  /** `isKept` is false when the stroke turned out to be something else, and must leave no trace. */
  end(isKept: boolean): void;
  /** Zooms around a point, then pans. */
  shift(by: Point, factor: number, around: Point): void;
}

/** A wheel must turn this many px to double the zoom. */
const WHEEL_PER_DOUBLING = 200;
const LINE_HEIGHT = 20;

/** The listeners last as long as the surface does. */
export function watchGestures(surface: HTMLElement, on: GestureHandlers): void {
  const pointers = new Map<number, Point>();
  let isDrawing = false;

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const grip = (): Point & { spread: number } => {
    const [a, b = a] = [...pointers.values()];
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
  };
  const stopDrawing = (isKept: boolean): void => {
    if (isDrawing) on.end(isKept);
    isDrawing = false;
  };

  surface.addEventListener('pointerdown', (event) => {
    stopDrawing(false);
    surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    isDrawing = pointers.size === 1 && event.button === 0 && on.begin(pointOf(event));
  });
  surface.addEventListener('pointermove', (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = grip();
    pointers.set(event.pointerId, pointOf(event));
    if (isDrawing) {
      // A quick curve would otherwise be cut short. Pages served over plain HTTP do not get these.
      const passed = (event as Partial<PointerEvent>).getCoalescedEvents?.() ?? [];
      for (const each of [...passed, event]) on.extend(pointOf(each));
    } else {
      const { x, y, spread } = grip();
      on.shift({ x: x - before.x, y: y - before.y }, spread / before.spread, before);
    }
  });
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
    surface.addEventListener(type, ({ pointerId }) => {
      if (pointers.delete(pointerId)) stopDrawing(type === 'pointerup');
    });
  }
  // Even with `touch-action: none`, Chrome takes a quick stroke for a fling, and spends the next tap on stopping it.
  surface.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
  surface.addEventListener('contextmenu', (event) => event.preventDefault());
  surface.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      const unit = event.deltaMode ? -LINE_HEIGHT : -1;
      const by = { x: event.deltaX * unit, y: event.deltaY * unit };
      // A pinch on a touchpad arrives as a wheel with Ctrl.
      if (event.ctrlKey) on.shift({ x: 0, y: 0 }, 2 ** (by.y / WHEEL_PER_DOUBLING), pointOf(event));
      else on.shift(by, 1, pointOf(event));
    },
    { passive: false },
  );
}
