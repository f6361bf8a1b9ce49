// The cast of a scene, painted anew in each frame. Lengths are in the art's units, from the middle of the water.
import type { BossName } from '../../../../engine/aim-state.ts';
import type { Point } from '../../../../engine/geometry.ts';
import type { GhostName } from '../../../../engine/state.ts';
import {
  BEAK,
  bossSprite,
  EEL_YELLOW,
  EEL_SPOT,
  HERON_BODY,
  HERON_SHOULDER,
  HERON_WHITE,
  type Mood,
} from '../../../../render/aims/boss-art.ts';
import { thief, young } from '../../../../render/aims/prop-art.ts';
import { GOLD, INK, oval, paint, SHADE, star, TURN, type Context } from '../../../../render/art/brush.ts';
import type { GhostPose, PlayerPose, Skin } from '../../../../render/skins/skin.ts';
import type { Sprite } from '../../../../render/sprites.ts';

export interface Place extends Point {
  /** Clockwise from swimming down the page. */
  heading?: number;
  tilt?: number;
  scale?: number;
}

export const [LEFT, RIGHT] = [TURN / 4, -TURN / 4];

export class Cast {
  /** `time` is in seconds. */
  constructor(
    readonly ctx: Context,
    readonly skin: Skin,
    readonly time: number,
  ) {}

  get #stroke(): number {
    return (this.time * 3) % 1;
  }

  frill(at: Place, mood: PlayerPose['mood'] = 'calm'): void {
    const stroke = at.heading === undefined ? 0 : this.#stroke;
    this.#put(this.skin.player({ player: 0, angle: at.heading ?? null, stroke, powered: false, mood }), at);
  }

  chaser(name: GhostName, at: Place, mode: GhostPose['mode'] = 'hunting'): void {
    this.#put(this.skin.ghost({ name, index: 0, mode, angle: at.heading ?? 0, stroke: this.#stroke }), at);
  }

  sleeper(at: Place, isAwake: boolean): void {
    this.#put(
      this.skin.sleeper({
        mode: isAwake ? 'hunting' : 'asleep',
        angle: at.heading ?? 0,
        stroke: this.#stroke,
      }),
      at,
    );
  }

  young(at: Place): void {
    this.#put(young(at.heading ?? null, this.#stroke), at);
  }

  thief(at: Place): void {
    this.#put([{ ...thief(false), angle: at.heading }], at);
  }

  boss(name: BossName, mood: Mood, at: Place): void {
    this.#put([bossSprite(name, mood)], at);
  }

  /** `head` is from its body. Returns where the tip of its beak is. */
  heron(mood: Mood, at: Place, head: Place): Point {
    const { ctx } = this;
    const { scale = 1 } = at;
    const side = head.x < 0 ? -1 : 1;
    const neck = `M${HERON_SHOULDER.x * side} ${HERON_SHOULDER.y}Q${head.x * 0.3} ${head.y - 50} ${head.x} ${head.y}`;
    ctx.save();
    ctx.transform(scale, 0, 0, scale, at.x, at.y);
    paint(ctx, [INK, neck, 35], [HERON_WHITE, neck, 27]);
    ctx.scale(side, 1);
    HERON_BODY.art(ctx);
    ctx.scale(side, 1);
    this.boss('heron', mood, head);
    ctx.restore();
    const { tilt = 0 } = head;
    return {
      x: at.x + (head.x - Math.sin(tilt) * BEAK) * scale,
      y: at.y + (head.y + Math.cos(tilt) * BEAK) * scale,
    };
  }

  /** `placeOf` gives each coil's place, from 0 for the head. */
  eel(mood: Mood, coils: number, placeOf: (coil: number) => Place): void {
    const places = Array.from({ length: coils }, (_, coil) => placeOf(coil));
    const body = `M${places.map(({ x, y }) => `${x} ${y}`).join(' ')}`;
    paint(this.ctx, [INK, body, 54], [EEL_YELLOW, body, 46]);
    for (const place of places.slice(1)) this.spark({ ...place, scale: 0.7 }, EEL_SPOT);
    this.boss('eel', mood, { ...places[0], tilt: places[0].heading });
  }

  moon(at: Place): void {
    const rings = [190, 150, 115].map((radius) => ['#fff3c416', oval(0, 0, radius)] as const);
    const craters = oval(-28, -24, 19) + oval(32, 8, 13) + oval(-6, 40, 16);
    this.#paint(at, (ctx) => paint(ctx, ...rings, ['#fff3c4', oval(0, 0, 80)], [SHADE, craters]));
  }

  spark(at: Place, colour = GOLD): void {
    this.#paint(at, (ctx) => paint(ctx, [colour, star(4, 23, 8.5)]));
  }

  /** A ring and sparks that fly out, for `share` from 0 to 1. */
  burst({ x, y }: Point, share: number, reach = 220): void {
    if (share <= 0 || share >= 1) return;
    const radius = reach * (1 - (1 - share) ** 3);
    paint(this.ctx, [this.skin.palette.foam, oval(x, y, radius * 0.8), 14 * (1 - share)]);
    for (let each = 0; each < 12; each++) {
      const turn = (each * TURN) / 12;
      this.spark(
        { x: x + Math.cos(turn) * radius, y: y + Math.sin(turn) * radius, scale: 1.6 * (1 - share ** 2) },
        each % 2 ? GOLD : '#ffcdd6',
      );
    }
  }

  /** Lines that run across the water, to the right. */
  current(speed: number): void {
    for (let line = 0; line < 14; line++) {
      const x = ((((line * 377 + this.time * speed) % 1000) + 1000) % 1000) - 500;
      paint(this.ctx, ['#c8f6ff38', `M${x} ${line * 36 - 234}h90`, 6]);
    }
  }

  /** Dims all that has been painted. */
  night(share: number): void {
    paint(this.ctx, [`rgba(2,4,20,${share * 0.72})`, 'M-999-1999H999V1999H-999z']);
  }

  #put(sprites: readonly Sprite[], at: Place): void {
    for (const { art, angle = 0 } of sprites) this.#paint({ ...at, tilt: (at.tilt ?? 0) + angle }, art);
  }

  #paint({ x, y, tilt = 0, scale = 1 }: Place, art: Sprite['art']): void {
    const { ctx } = this;
    ctx.save();
    ctx.transform(scale, 0, 0, scale, x, y);
    ctx.rotate(tilt);
    art(ctx);
    ctx.restore();
  }
}
