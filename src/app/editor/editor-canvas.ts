import { contains } from '../../engine/board/board.ts';
import type { Point } from '../../engine/geometry.ts';
import { contextOf } from '../../render/art/brush.ts';
import type { Skin } from '../../render/skins/skin.ts';
import { skinFor } from '../../render/theme.ts';
import { type Look } from '../../render/look.ts';
import { keepPainted } from '../../ui/picture.ts';
import { t } from '../language.ts';
import { Cursor } from './cursor.ts';
import { describeTile } from './describe.ts';
import { watchGestures } from './gestures.ts';
import { paintGuides } from './guides.ts';
import { TileCache } from './tile-cache.ts';
import { sceneryOf } from './scenery.ts';
import type { EditableBoard } from './editable-board.ts';
import { marksOf } from './marks.ts';
import { nearestTile, Stroke, type Brush } from './stroke.ts';
import type { Viewport } from './viewport.ts';

/** Beyond this many px to a CSS px, nobody sees the gain. */
const MOST_DENSITY = 2;

export interface CanvasContent {
  editable: EditableBoard;
  /** null when a drag moves the view. */
  brush: Brush | null;
  faults: readonly Point[];
  look: Look;
}

interface CanvasHandlers {
  commit(editable: EditableBoard): void;
  announce(text: string): void;
  viewChanged(): void;
}

/** The canvas that the board is shown and drawn on. */
export class EditorCanvas {
  readonly canvas = document.createElement('canvas');
  readonly #view: Viewport;
  readonly #on: CanvasHandlers;
  readonly #tileCache = new TileCache();
  readonly #cursor = new Cursor();
  readonly #observer = new ResizeObserver(() => this.#frameBoard());
  readonly #unwatch: () => void;
  #content: CanvasContent;
  #skin: Skin;
  #stroke: Stroke | undefined;
  #showsCursor = false;
  #isStale = true;
  #frame = 0;

  constructor(view: Viewport, content: CanvasContent, on: CanvasHandlers) {
    const { canvas } = this;
    this.#view = view;
    this.#on = on;
    this.#content = content;
    this.#skin = skinFor(content.look, content.editable.scenery + 1);
    Object.assign(canvas, { tabIndex: 0, role: 'application', ariaLabel: t('Board') });
    canvas.setAttribute('aria-describedby', 'keys');
    canvas.addEventListener('keydown', (event) => this.#onKey(event));
    canvas.addEventListener('focus', () => {
      if (canvas.matches(':focus-visible')) this.pointAt(this.#cursor.tile);
    });
    keepPainted(canvas, () => {
      this.#tileCache.release();
      if (canvas.isConnected) this.#redraw();
    });
    this.#unwatch = watchGestures(canvas, {
      begin: (at) => this.#begin(view.toBoard(at)),
      extend: (to) => {
        this.#stroke?.moveTo(view.toBoard(to));
        this.#repaint();
      },
      end: (isKept) => this.#end(isKept),
      shift: (by, factor, around) => this.#shift(by, factor, around),
    });
    this.#observer.observe(canvas);
  }

  show(content: CanvasContent): void {
    const before = this.#content;
    this.#content = content;
    if (content.look !== before.look || content.editable.scenery !== before.editable.scenery)
      this.#skin = skinFor(content.look, content.editable.scenery + 1);
    if (content.editable !== before.editable || content.look !== before.look) {
      // An undo by keyboard in mid-stroke leaves the stroke nothing to build on.
      this.#end(false);
      this.#frameBoard();
    }
    this.#redraw();
  }

  zoomBy(factor: number): void {
    this.#shift(
      { x: 0, y: 0 },
      factor,
      this.#showsCursor ? this.#view.toScreen(this.#cursor.tile) : undefined,
    );
  }

  /** Puts the cursor on a tile, brings it into view and says what is there. */
  pointAt(tile: Point, editable = this.#content.editable): void {
    this.#cursor.tile = tile;
    this.#showsCursor = true;
    this.#view.reveal(tile);
    this.#on.announce(describeTile(editable, tile));
    this.#redraw();
  }

  release(): void {
    this.#unwatch();
    this.#observer.disconnect();
    cancelAnimationFrame(this.#frame);
    this.#tileCache.release();
  }

  #frameBoard(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (!width || !height) return;
    this.#view.frame({ width, height }, this.#content.editable);
    this.#cursor.keepWithin(this.#content.editable);
    this.#on.viewChanged();
    this.#redraw();
  }

  #shift(by: Point, factor: number, around?: Point): void {
    this.#view.zoomBy(factor, around);
    this.#view.panBy(by);
    if (factor !== 1) this.#on.viewChanged();
    this.#redraw();
  }

  #begin(at: Point): boolean {
    const { editable, brush } = this.#content;
    if (!brush) return false;
    if (contains(editable, nearestTile(at))) this.#cursor.tile = nearestTile(at);
    this.#showsCursor = false;
    this.#stroke = new Stroke(editable, brush, at);
    this.#repaint();
    return true;
  }

  #end(isKept: boolean): void {
    if (isKept && this.#stroke) this.#on.commit(this.#stroke.finish());
    this.#stroke = undefined;
    this.#repaint();
  }

  #onKey(event: KeyboardEvent): void {
    const { editable, brush } = this.#content;
    const after =
      event.ctrlKey || event.metaKey || event.altKey ? null : this.#cursor.press(event, editable, brush);
    if (!after) return;
    event.preventDefault();
    if (after !== editable) this.#on.commit(after);
    this.pointAt(this.#cursor.tile, after);
  }

  /** For when the board itself may have changed. */
  #repaint(): void {
    this.#isStale = true;
    this.#redraw();
  }

  #redraw(): void {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #draw(): void {
    const { canvas } = this;
    const { editable, brush, faults } = this.#content;
    const density = Math.min(devicePixelRatio, MOST_DENSITY);
    const { screen } = this.#view;
    const [width, height] = [screen.width, screen.height].map((side) => Math.round(side * density));
    this.#frame = 0;
    if (this.#isStale) this.#tileCache.show(sceneryOf(this.#stroke?.editable ?? editable, this.#skin));
    this.#isStale = false;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });

    const ctx = contextOf(canvas);
    ctx.resetTransform();
    ctx.clearRect(0, 0, width, height);
    if (!this.#tileCache.draw(ctx, this.#view, density)) this.#redraw();
    ctx.scale(density, density);
    const cursor = this.#showsCursor ? this.#cursor.tile : null;
    const marks = marksOf((brush?.tool === 'spot' && this.#stroke?.editable) || editable);
    paintGuides(ctx, this.#view, editable, { mirror: brush?.mirror ?? false, marks, faults, cursor });
  }
}
