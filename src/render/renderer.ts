import type { Game } from '../engine/api.ts';
import type { Point } from '../engine/geometry.ts';
import { CLEARED_TICKS, type GameEvent } from '../engine/state.ts';
import { TURN } from './art/brush.ts';
import { showStill } from './bitmap.ts';
import { proportionsOf } from './ground/shore.ts';
import { Layers } from './layers.ts';
import { Motion } from './motion.ts';
import { lilyAt, showScene } from './scene.ts';
import { Sprites } from './sprites.ts';
import { DEFAULT_LOOK, paletteFor, seasonOf, type Look, type Palette } from './theme.ts';
import { aim, tileSize, viewOf, type Room } from './view.ts';

/** Draws a game. It has no clock: all that moves follows from the game's tick. */
export class Renderer {
  /** Called on each draw, above the actors, with a context in tiles. */
  overlay: ((ctx: CanvasRenderingContext2D, game: Game, palette: Palette) => void) | null = null;
  /**
   * Called when the picture needs another `draw`, because it was lost or is unfinished. While this is set, the
   * ground of a level about to begin is painted over several draws, so that none of them is long.
   */
  onInvalid: (() => void) | null = null;

  /** The part of the canvases that is seen. */
  readonly #frame = document.createElement('div');
  readonly #ground = document.createElement('canvas');
  readonly #top = document.createElement('canvas');
  readonly #canvases = [this.#ground, this.#top];
  #look = DEFAULT_LOOK;
  #room: Room | null = null;
  #layers: Layers | null = null;
  #motion: Motion | null = null;
  #season = 0;
  #shift = '';
  #glow = '';

  /** `stage` must be positioned. The picture is centred in it. */
  constructor(stage: HTMLElement) {
    Object.assign(this.#frame.style, { position: 'absolute', inset: 0, margin: 'auto', overflow: 'hidden' });
    for (const canvas of this.#canvases) {
      // A canvas that starts between two pixels would otherwise be blurred, at some cost, in every frame.
      Object.assign(canvas.style, { position: 'absolute', left: 0, top: 0, imageRendering: 'pixelated' });
      canvas.width = 0;
    }
    // Whatever wiped this canvas may have wiped the ground and the sprites too.
    this.#top.addEventListener('contextrestored', () => {
      this.#discard();
      this.onInvalid?.();
    });
    this.#frame.append(...this.#canvases);
    stage.append(this.#frame);
  }

  setLook(look: Look): void {
    if (JSON.stringify(look) !== JSON.stringify(this.#look)) this.#discard();
    this.#look = { ...look, colours: { ...look.colours } };
  }

  /** Sets the room available, in CSS pixels. */
  resize(cssWidth: number, cssHeight: number, dpr: number): void {
    const [width, height] = [cssWidth, cssHeight].map((length) => Math.floor(length * dpr));
    const room = width > 0 && height > 0 ? { width, height, dpr } : null;
    if (JSON.stringify(room) !== JSON.stringify(this.#room)) this.#discard();
    this.#room = room;
  }

  /** Call after every step of the engine. */
  tick(game: Game, events: readonly GameEvent[]): void {
    if (!this.#motion?.follows(game, 1)) return void this.#resync(game);
    this.#motion.advance(events);
    for (const event of events) {
      if (event.type === 'dot') this.#layers?.soil(event.tile);
      if (event.type === 'level' || event.type === 'phase') this.#layers?.soil();
    }
  }

  /** `alpha` runs from 0 at the previous tick to 1 at the current one. */
  draw(game: Game, alpha: number): void {
    const room = this.#room;
    if (!room) return;
    const { state } = game;
    const { reducedMotion } = this.#look;
    const motion = this.#motion?.follows(game, 0) ? this.#motion : this.#resync(game);
    const poses = motion.poses(alpha);
    const inPlay = poses.filter(
      (_, index) => index < state.players.length && state.players[index].status !== 'out',
    );
    const followed = inPlay.length ? inPlay : [poses[0]];
    const layers = this.#layersFor(game, room, followed);
    const { setting, stamp } = layers;

    this.#follow(layers, room, followed);
    const isComplete = layers.cover(state.phase === 'ready' && !!this.onInvalid);
    const moment = { game, setting, time: state.tick + alpha, reducedMotion, stamp };
    layers.repair(state.food, lilyAt(moment, layers.sprites));
    showScene(moment, poses, motion.floats);
    if (this.overlay) layers.lend((ctx) => this.overlay?.(ctx, game, setting.palette));

    // A filter leaves the work to the compositor.
    const swell = 1 - Math.cos((state.phaseLeft / CLEARED_TICKS) * TURN * 2);
    const glow = state.phase === 'cleared' && !reducedMotion ? `brightness(${1 + swell / 4})` : '';
    if (glow !== this.#glow) this.#ground.style.filter = this.#glow = glow;
    if (!isComplete) this.onInvalid?.();
  }

  /** The place on the board, in tiles, under a point of the viewport. */
  pointAt(clientX: number, clientY: number): Point {
    const canvas = this.#top;
    const { left, top, width } = canvas.getBoundingClientRect();
    const scale = canvas.width / (width || 1);
    return this.#layers?.placeOf((clientX - left) * scale, (clientY - top) * scale) ?? { x: 0, y: 0 };
  }

  /** Frees the canvases' memory. Nothing is drawn until the next `resize`. */
  release(): void {
    this.#discard();
    this.#room = this.#motion = null;
    showStill(this.#ground, null);
    for (const canvas of this.#canvases) canvas.width = 0;
  }

  #discard(): void {
    this.#layers?.sprites.release();
    this.#layers = null;
  }

  #resync(game: Game): Motion {
    this.#layers?.soil();
    return (this.#motion = new Motion(game));
  }

  #layersFor({ board, state }: Game, room: Room, followed: Point[]): Layers {
    const old = this.#layers;
    const season = seasonOf(state.level);
    const setting =
      old?.setting.board === board && season === this.#season
        ? old.setting
        : { board, palette: paletteFor(this.#look, state.level), ...proportionsOf(board) };
    const tile = tileSize(room, setting, followed, old?.view.tile ?? 0);
    if (setting === old?.setting && tile === old.view.tile) return old;

    const figure = tile * setting.figure;
    if (old?.sprites.size !== figure) this.#discard();
    const sprites = this.#layers?.sprites ?? new Sprites(figure);
    this.#season = season;
    const view = viewOf(room, setting, tile);
    const size = ({ style }: HTMLElement, width: number, height: number): void => {
      style.width = `${width / room.dpr}px`;
      style.height = `${height / room.dpr}px`;
    };
    size(this.#frame, view.x.shown, view.y.shown);
    for (const canvas of this.#canvases) size(canvas, view.x.painted, view.y.painted);
    return (this.#layers = new Layers(this.#ground, this.#top, setting, view, sprites));
  }

  #follow(layers: Layers, { dpr }: Room, followed: Point[]): void {
    const { view } = layers;
    const [first, second = first] = followed;
    const [shownX, paintedX] = aim(view, view.x, (first.x + second.x) / 2);
    const [shownY, paintedY] = aim(view, view.y, (first.y + second.y) / 2);
    layers.moveTo(paintedX, paintedY);
    const shift = `translate(${(paintedX - shownX) / dpr}px,${(paintedY - shownY) / dpr}px)`;
    if (shift === this.#shift) return;
    for (const { style } of this.#canvases) style.transform = this.#shift = shift;
  }
}
