import type { Game } from '../engine/api.ts';
import type { Point } from '../engine/geometry.ts';
import { CLEARED_TICKS, type GameEvent } from '../engine/state.ts';
import { contextOf, TURN } from './art/brush.ts';
import { showStill } from './bitmap.ts';
import { proportionsOf } from './ground/shore.ts';
import { GroundLayer } from './ground-layer.ts';
import { Motion } from './motion.ts';
import { Pane } from './pane.ts';
import { lilyAt, showScene } from './scene.ts';
import { Sprites } from './sprites.ts';
import { DEFAULT_LOOK, paletteFor, seasonOf, type Look, type Palette } from './theme.ts';
import { TopLayer } from './top-layer.ts';
import { aim, tileSize, viewOf, type Room, type View } from './view.ts';

/** For one setting at one size. */
interface Layers {
  ground: GroundLayer;
  top: TopLayer;
}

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
      if (event.type === 'dot' || event.type === 'power') this.#layers?.top.soil(event.tile);
      if (event.type === 'level' || event.type === 'phase') this.#layers?.top.soil();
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
    const { ground, top } = this.#layersFor(game, room, followed);
    const { pane, setting, stamp } = top;

    const from = pane.origin;
    this.#follow(pane, room, followed);
    const [dx, dy] = [from.x - pane.origin.x, from.y - pane.origin.y];
    if (dx || dy) {
      ground.shift(dx, dy);
      top.soil();
    }
    const isComplete = ground.cover(state.phase === 'ready' && !!this.onInvalid);
    const moment = { game, setting, time: state.tick + alpha, reducedMotion, stamp };
    top.repair(state.food, lilyAt(moment, top.sprites));
    showScene(moment, poses, motion.floats);
    if (this.overlay) top.lend((ctx) => this.overlay?.(ctx, game, setting.palette));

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
    return (
      this.#layers?.top.pane.placeOf((clientX - left) * scale, (clientY - top) * scale) ?? { x: 0, y: 0 }
    );
  }

  /** Frees the canvases' memory. Nothing is drawn until the next `resize`. */
  release(): void {
    this.#discard();
    this.#room = this.#motion = null;
    this.#wipe(0, 0);
  }

  #discard(): void {
    this.#layers?.top.sprites.release();
    this.#layers = null;
  }

  #resync(game: Game): Motion {
    this.#layers?.top.soil();
    return (this.#motion = new Motion(game));
  }

  #layersFor({ board, state }: Game, room: Room, followed: Point[]): Layers {
    const old = this.#layers?.top;
    const season = seasonOf(state.level);
    const setting =
      old?.setting.board === board && season === this.#season
        ? old.setting
        : { board, palette: paletteFor(this.#look, state.level), ...proportionsOf(board) };
    const tile = tileSize(room, setting, followed, old?.pane.view.tile ?? 0);
    if (this.#layers && setting === old?.setting && tile === old.pane.view.tile) return this.#layers;

    const figure = tile * setting.figure;
    if (old?.sprites.size !== figure) this.#discard();
    const sprites = this.#layers?.top.sprites ?? new Sprites(figure);
    this.#season = season;
    const pane = new Pane(viewOf(room, setting, tile));
    this.#fit(pane.view, room);
    this.#follow(pane, room, followed);
    return (this.#layers = {
      ground: new GroundLayer(this.#ground, pane, setting, sprites),
      top: new TopLayer(contextOf(this.#top), pane, setting, sprites),
    });
  }

  #fit({ x, y }: View, { dpr }: Room): void {
    const size = ({ style }: HTMLElement, width: number, height: number): void => {
      style.width = `${width / dpr}px`;
      style.height = `${height / dpr}px`;
    };
    size(this.#frame, x.shown, y.shown);
    for (const canvas of this.#canvases) size(canvas, x.painted, y.painted);
    // A new level's ground looks better replacing the old than nothing, so one that fits is kept.
    if (this.#top.width !== x.painted || this.#top.height !== y.painted) this.#wipe(x.painted, y.painted);
  }

  #wipe(width: number, height: number): void {
    showStill(this.#ground, null);
    for (const canvas of this.#canvases) Object.assign(canvas, { width, height });
  }

  /** Moves the pane, and the canvases within the frame, to keep the players in the middle. */
  #follow(pane: Pane, { dpr }: Room, [first, second = first]: Point[]): void {
    const { view } = pane;
    const [shownX, x] = aim(view, view.x, (first.x + second.x) / 2);
    const [shownY, y] = aim(view, view.y, (first.y + second.y) / 2);
    pane.origin = { x, y };
    const shift = `translate(${(x - shownX) / dpr}px,${(y - shownY) / dpr}px)`;
    if (shift === this.#shift) return;
    for (const { style } of this.#canvases) style.transform = this.#shift = shift;
  }
}
