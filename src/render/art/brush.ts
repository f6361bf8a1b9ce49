// All art is SVG path data around (0, 0), in units of which a character is about 100 across.

export type Context = CanvasRenderingContext2D;
export type Art = (ctx: Context) => void;
/** Filled, or stroked where it has a width. */
export type Part = readonly [colour: string, path: string, width?: number];

export const TURN = Math.PI * 2;

export const FONT = 'ui-rounded,Nunito,system-ui,sans-serif';

export const INK = '#0a1c26';
export const WHITE = '#fff';
export const GOLD = '#ffd257';
// Shading is translucent, so that it suits whatever colour a site owner puts beneath it.
export const SHADE = '#20103040';
export const SHINE = '#ffffff60';

/** The first call on a canvas settles its `settings`. */
export function contextOf(canvas: HTMLCanvasElement, settings?: CanvasRenderingContext2DSettings): Context {
  const ctx = canvas.getContext('2d', settings);
  if (!ctx) throw new Error('The browser gave no 2D canvas to draw on.');
  return ctx;
}

export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 0 0 ${rx * 2} 0a${rx} ${ry} 0 0 0 ${-rx * 2} 0`;

/** With a point at the top. `inner` is the radius between the points. */
export function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, i) => {
    const [angle, radius] = [(i * TURN) / points / 2, i % 2 ? inner : outer];
    return `${Math.sin(angle) * radius} ${-Math.cos(angle) * radius}`;
  });
  return `M${corners.join(' ')}z`;
}

export function paintPath(ctx: Context, colour: string, path: Path2D, width = 0): void {
  ctx.fillStyle = ctx.strokeStyle = colour;
  ctx.lineCap = ctx.lineJoin = 'round';
  ctx.lineWidth = width;
  if (width) ctx.stroke(path);
  else ctx.fill(path);
}

export function paint(ctx: Context, ...parts: Part[]): void {
  for (const [colour, path, width] of parts) paintPath(ctx, colour, new Path2D(path), width);
}

/** To go beneath the parts. Half of `width` shows. */
export const outline = (parts: Part[], colour: string, width: number): Part[] =>
  parts.map(([, path, own = 0]) => [colour, path, own + width]);

/** A shape with an outline of ink, and the details on it. */
export const inked = (shape: Part[], ...details: Part[]): Part[] => [
  ...outline(shape, INK, 8),
  ...shape,
  ...details,
];

/** Each part of `left` follows its fellow, flipped left to right. */
export function paintMirrored(ctx: Context, right: Part[], left = right): void {
  right.forEach((part, index) => {
    for (const each of [part, left[index]]) {
      paint(ctx, each);
      ctx.scale(-1, 1);
    }
  });
}

/** Paints the same parts several times around the centre. */
export function paintAround(ctx: Context, times: number, ...parts: Part[]): void {
  for (let i = 0; i < times; i++) {
    paint(ctx, ...parts);
    ctx.rotate(TURN / times);
  }
}

export const scaled =
  (art: Art, scale: number): Art =>
  (ctx) => {
    ctx.scale(scale, scale);
    art(ctx);
  };

/** A soft disc of any CSS colour. It must be the first thing on its canvas. */
export function paintGlow(ctx: Context, colour: string, radius: number, opacity: number): void {
  // A gradient from a colour to `transparent` would pass through grey, so the colour is put into a mask.
  const mask = ctx.createRadialGradient(0, 0, radius / 3, 0, 0, radius);
  mask.addColorStop(0, `rgba(0,0,0,${opacity})`);
  mask.addColorStop(1, '#0000');
  for (const style of [mask, colour]) {
    ctx.fillStyle = style;
    ctx.fillRect(-radius, -radius, radius * 2, radius * 2);
    ctx.globalCompositeOperation = style === mask ? 'source-in' : 'source-over';
  }
}
