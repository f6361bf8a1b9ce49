import type { Game } from '../engine/api.ts';
import type { Point } from '../engine/geometry.ts';
import type { GameEvent } from '../engine/state.ts';
import { styleOf } from '../objectives.ts';
import { restingMud } from './aims/aims.ts';
import { contextOf, type Context } from './art/brush.ts';
import { Camera } from './camera.ts';
import { GroundCache } from './ground/ground-cache.ts';
import { terrainOf, type Terrain } from './ground/shore.ts';
import { heatStepOf } from './heat.ts';
import { Interpolator } from './interpolator.ts';
import { MECHANIC_STYLES } from './mechanics/all.ts';
import { RivalTrack, type ShownRival } from './rival-track.ts';
import { EffectLog } from './scene/effect-log.ts';
import { shakeOf } from './scene/effects.ts';
import { foodSprites } from './scene/food.ts';
import type { Sitting } from './scene/frame.ts';
import { restingLilies } from './scene/lilies.ts';
import { drawScene } from './scene/scene.ts';
import type { Palette } from './skins/skin.ts';
import { offerSpare, takeSpare } from './spare.ts';
import { Sprites } from './sprites.ts';
import { Surface } from './surface.ts';
import { sceneryLevel, skinFor } from './theme.ts';
import { DEFAULT_LOOK, type Look } from './look.ts';
import { boundsOf, tileSize, viewOf, type View, type ViewportSize } from './view.ts';

/** The element's own ground, which shows at the board's round corners. */
const BACKDROP = '#07222b';

/** A computed colour has an alpha only when it is not opaque. */
const isSeeThrough = ({ colours }: Look): boolean => /^rgba|\//.test(colours.background ?? '');

/** Draws a game. It has no clock: all that moves follows from the game's tick. */
export class Renderer {
  /** Called on each draw, with a context in tiles. It draws beneath the actors, and what it returns above them. */
  overlay: ((ctx: Context, game: Game, palette: Palette) => (() => void) | undefined) | null = null;
  /** Writes the points that spring up. */
  formatNumber: (value: number) => string = String;
  /** By seat. Without them, no names are shown. */
  sittings: readonly Sitting[] = [];
  /** It must be on the same board, and be stepped before `tick`. */
  rival: ShownRival | null = null;

  /** The part of the canvas that is seen. */
  readonly #frame = document.createElement('div');
  readonly #effects = new EffectLog();
  readonly #rivalTrack = new RivalTrack();
  #canvas = this.#makeCanvas();
  #look = DEFAULT_LOOK;
  #viewport: ViewportSize | null = null;
  /** For one board in one level's scenery at one size. */
  #surface: Surface | null = null;
  #level = 0;
  /** The next level's, painted a little in each frame while this one is celebrated. */
  #nextGround: GroundCache | null = null;
  #interpolator: Interpolator | null = null;
  #transform = '';

  /** `container` must be positioned. The picture is centred in it. */
  constructor(container: HTMLElement) {
    Object.assign(this.#frame.style, { position: 'absolute', inset: 0, margin: 'auto', overflow: 'hidden' });
    // Until it is fitted it has no size, or a page would count that as a shift of layout.
    this.#frame.style.height = '0';
    container.append(this.#frame);
  }

  setLook(look: Look): void {
    if (JSON.stringify(look) === JSON.stringify(this.#look)) return;
    this.invalidate();
    // A canvas is opaque or not for good.
    if (isSeeThrough(look) !== isSeeThrough(this.#look)) this.#canvas = this.#makeCanvas();
    this.#look = { ...look, colours: { ...look.colours } };
  }

  /** Sets the room available, in CSS pixels. */
  resize(cssWidth: number, cssHeight: number, dpr: number, showsWhole = false): void {
    const [width, height] = [cssWidth, cssHeight].map((length) => Math.floor(length * dpr));
    const viewport = width > 0 && height > 0 ? { width, height, dpr, showsWhole } : null;
    if (JSON.stringify(viewport) !== JSON.stringify(this.#viewport)) this.invalidate();
    this.#viewport = viewport;
  }

  /** Call after every step of the engine. */
  tick(game: Game, events: readonly GameEvent[]): void {
    this.#effects.record(game, events);
    if (this.rival) this.#rivalTrack.tick(this.rival);
    if (!this.#interpolator?.follows(game, 1)) return void this.#resync(game);
    this.#interpolator.advance();
  }

  /** Marks a new best score, which a game does not know of. */
  celebrate(game: Game): void {
    this.#effects.celebrate(game);
  }

  /** `alpha` runs from 0 at the previous tick to 1 at the current one. */
  draw(game: Game, alpha: number): void {
    const viewport = this.#viewport;
    if (!viewport) return;
    const { state } = game;
    const interpolator = this.#interpolator?.follows(game, 0) ? this.#interpolator : this.#resync(game);
    const poses = interpolator.poses(alpha);
    const inPlay = poses.filter(
      (_, index) => index < state.players.length && state.players[index].status !== 'out',
    );
    // One person among others needs to see only their own surroundings.
    const own = this.sittings.findIndex(
      ({ isOwn }, seat) => isOwn && state.players.at(seat)?.status !== 'out',
    );
    const followed = own >= 0 ? [poses[own]] : inPlay.length ? inPlay : [poses[0]];
    const surface = this.#surfaceFor(game, viewport, followed);
    const { camera, ground } = surface;
    const { style } = ground;
    const [left, top, right, bottom] = boundsOf(followed);
    if (camera.centreOn({ x: (left + right) / 2, y: (top + bottom) / 2 })) surface.invalidate();
    if (ground.warm(heatStepOf(state), styleOf(state).gauge === 'multiplier')) surface.invalidate();

    const { reducedMotion } = this.#look;
    const frame = { game, style, surface, time: state.tick + alpha, reducedMotion, sittings: this.sittings };
    const effects = this.#effects.current(game);
    const resting = MECHANIC_STYLES.flatMap((mechanic) => mechanic.resting?.(frame) ?? []);
    resting.push(...restingLilies(frame), ...restingMud(frame));
    surface.restore(state.food, foodSprites(frame), resting);
    const { overlay } = this;
    const above = overlay && surface.withTileContext((ctx) => overlay(ctx, game, style.skin.palette));
    drawScene(
      frame,
      poses,
      effects,
      this.formatNumber,
      this.rival ? this.#rivalTrack.view(this.rival, alpha) : undefined,
    );
    if (above) surface.withTileContext(above);
    this.#place(camera, shakeOf(frame, effects), viewport);

    if (state.phase !== 'cleared' || state.stage) ground.prepare(camera.held);
    else (this.#nextGround ??= this.#makeGround(style, state.level + 1, camera.view)).prepare(camera.held);
  }

  /** The place on the board, in tiles, under a point given in the container's own px, before any CSS transform. */
  pointAt(x: number, y: number): Point {
    const { offsetLeft, offsetTop } = this.#frame;
    const { e: shiftX, f: shiftY } = new DOMMatrix(this.#transform);
    const dpr = this.#viewport?.dpr ?? 1;
    const [across, down] = [x - offsetLeft - shiftX, y - offsetTop - shiftY];
    return this.#surface?.camera.placeOf(across * dpr, down * dpr) ?? { x: 0, y: 0 };
  }

  /** Drops all that has been painted, so that the next `draw` starts from nothing. */
  invalidate(): void {
    this.#surface?.sprites.release();
    this.#surface?.ground.release();
    this.#nextGround?.release();
    this.#surface = this.#nextGround = null;
  }

  /** Frees the canvas's memory. Nothing is drawn until the next `resize`. */
  release(): void {
    const surface = this.#surface;
    if (
      surface &&
      offerSpare({ ground: surface.ground, sprites: surface.sprites, key: this.#keyOf(surface.camera.view) })
    )
      this.#surface = null;
    this.invalidate();
    this.#viewport = this.#interpolator = null;
    this.#canvas.width = this.#canvas.height = 0;
  }

  #makeCanvas(): HTMLCanvasElement {
    const canvas = document.createElement('canvas');
    // A canvas that starts between two pixels would otherwise be blurred, at some cost, in every frame.
    Object.assign(canvas.style, { position: 'absolute', left: 0, top: 0, imageRendering: 'pixelated' });
    canvas.width = 0;
    this.#frame.replaceChildren(canvas);
    return canvas;
  }

  #makeGround(terrain: Terrain, level: number, view: View): GroundCache {
    const look = this.#look;
    const backdrop = isSeeThrough(look) ? null : (look.colours.background ?? BACKDROP);
    return new GroundCache({ ...terrain, skin: skinFor(look, level) }, view, backdrop);
  }

  #keyOf(view: View): string {
    return JSON.stringify([this.#look, this.#level, view]);
  }

  #resync(game: Game): Interpolator {
    this.#surface?.invalidate();
    return (this.#interpolator = new Interpolator(game));
  }

  #surfaceFor({ board, state }: Game, viewport: ViewportSize, followed: Point[]): Surface {
    const level = sceneryLevel(board, state);
    const old = this.#surface;
    const isSameBoard = old?.ground.style.board === board;
    const terrain = isSameBoard ? old.ground.style : terrainOf(board);
    const tile = tileSize(viewport, terrain, followed, old?.camera.view.tile ?? 0);
    const isSameView = isSameBoard && tile === old.camera.view.tile;
    if (isSameView && level === this.#level) return old;

    const view = viewOf(viewport, terrain, tile);
    const prepared = isSameView && level === this.#level + 1 ? this.#nextGround : null;
    if (prepared) old?.ground.release();
    else this.invalidate();
    this.#nextGround = null;
    this.#level = level;
    const spare = takeSpare(board, this.#keyOf(view));
    return (this.#surface = new Surface(
      this.#fit(view, viewport),
      new Camera(view),
      prepared ?? spare?.ground ?? this.#makeGround(terrain, level, view),
      this.#surface?.sprites ?? spare?.sprites ?? new Sprites(tile * terrain.figure),
    ));
  }

  /** Sizes the canvas, which also clears it and resets its context. */
  #fit({ x, y }: View, { dpr }: ViewportSize): Context {
    const size = ({ style }: HTMLElement, width: number, height: number): void => {
      style.width = `${width / dpr}px`;
      style.height = `${height / dpr}px`;
    };
    size(this.#frame, x.shown, y.shown);
    size(this.#canvas, x.painted, y.painted);
    Object.assign(this.#canvas, { width: x.painted, height: y.painted });
    this.#canvas.style.transform = this.#transform;
    return contextOf(this.#canvas, { alpha: isSeeThrough(this.#look) });
  }

  /** Scrolling and shaking move the canvas within its frame, which leaves that work to the compositor. */
  #place({ offset, view }: Camera, shake: Point, { dpr }: ViewportSize): void {
    const shift = (axis: 'x' | 'y'): number => (Math.round(shake[axis] * view.tile) - offset[axis]) / dpr;
    const transform = `translate(${shift('x')}px,${shift('y')}px)`;
    if (transform !== this.#transform) this.#canvas.style.transform = this.#transform = transform;
  }
}
