import { html, noChange, type TemplateResult } from 'lit';
import { directive, Directive, type DirectiveResult, type ElementPart } from 'lit/directive.js';
import type { Board } from '../engine/board/board.ts';
import { contextOf } from '../render/art/brush.ts';
import { showStill } from '../render/bitmap.ts';
import { paintBoard, paintPicture, type Picture } from '../render/pictures.ts';
import type { Look } from '../render/look.ts';

type Painter = (canvas: HTMLCanvasElement) => void;

// Held weakly, so that a picture is collected with the template that showed it.
const targets = new Set<WeakRef<Element>>();
const collected = new FinalizationRegistry<WeakRef<Element>>((ref) => targets.delete(ref));
const repaints = new WeakMap<Element, () => void>();

function repaintAll(event: Event): void {
  if (document.hidden || (event as Partial<PageTransitionEvent>).persisted === false) return;
  for (const ref of targets) {
    const target = ref.deref();
    if (target) repaints.get(target)?.();
  }
}

/**
 * Calls `repaint` whenever the canvases at or within `target` may have been wiped. Safari wipes them in the
 * background and never says so. Other browsers tell only 2D canvases, so the news from one is passed to all.
 */
export function keepPainted(target: Element, repaint: () => void): void {
  if (!repaints.has(target)) {
    const ref = new WeakRef(target);
    targets.add(ref);
    collected.register(target, ref);
    target.addEventListener('contextrestored', repaintAll, true);
    // Adding the same listener again does nothing.
    document.addEventListener('visibilitychange', repaintAll);
    addEventListener('pageshow', repaintAll);
  }
  repaints.set(target, repaint);
}

class Painted extends Directive {
  #inputs: readonly unknown[] = [];

  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Lit takes a directive's signature from here
  render(_paint: Painter, _inputs: readonly unknown[]): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [paint, inputs]: [Painter, readonly unknown[]]): unknown {
    const canvas = element as HTMLCanvasElement;
    if (inputs.some((input, index) => input !== this.#inputs[index])) {
      paint(canvas);
      keepPainted(canvas, () => {
        if (canvas.isConnected) paint(canvas);
        // If it is ever shown again, that update paints it.
        else this.#inputs = [];
      });
    }
    this.#inputs = inputs;
    return noChange;
  }
}

/** On a canvas: paints it, and again whenever one of the inputs changes or it may have been wiped. */
export const painted: (paint: Painter, inputs: readonly unknown[]) => DirectiveResult = directive(Painted);

/** Decoration: the text beside it must say what it shows. `pixels` is the canvas's own size. */
export function picture(subject: Picture, look: Look, pixels = 80): TemplateResult {
  const paint: Painter = (canvas) => {
    canvas.width = canvas.height = pixels;
    showStill(canvas, (ctx) => paintPicture(ctx, subject, look));
  };
  return html`<canvas
    class="picture"
    aria-hidden="true"
    ${painted(paint, [JSON.stringify([subject, look])])}
  ></canvas>`;
}

/** A thumbnail, blank until there is a board. `pixels` is the canvas's own width, and it is `tallness` times as high. */
export function boardPicture(
  board: Board | undefined,
  look: Look,
  pixels: number,
  level = 1,
  tallness = 1,
): TemplateResult {
  const paint = (canvas: HTMLCanvasElement): void => {
    canvas.width = pixels;
    canvas.height = pixels * tallness;
    if (board) paintBoard(contextOf(canvas), board, look, level);
  };
  return html`<canvas
    class="board-picture"
    aria-hidden="true"
    ${painted(paint, [board, look, level])}
  ></canvas>`;
}
