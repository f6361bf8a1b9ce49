// All art is SVG path data around (0, 0), in units of which a character is about 100 across.

export type Context = CanvasRenderingContext2D;
export type Art = (ctx: Context) => void;
/** Filled, or stroked where it has a width. */
export type Part = readonly [colour: string, path: string, width?: number];

/** No art reaches farther than this from its centre. */
export const REACH = 75;
export const TURN = Math.PI * 2;

export const INK = '#0a1c26';
export const WHITE = '#fff';
export const GOLD = '#ffd257';
// Shading is translucent, so that it suits whatever colour a site owner puts beneath it.
export const SHADE = '#20103040';
export const SHINE = '#ffffff60';

export function contextOf(canvas: HTMLCanvasElement): Context {
  const ctx = canvas.getContext('2d');
  if (!ctx) throw new Error('The browser gave no 2D canvas to draw on.');
  return ctx;
}

export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 0 0 ${rx * 2} 0a${rx} ${ry} 0 0 0 ${-rx * 2} 0`;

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

/** Paints parts inside one dark outline. Each part of `mirrored` follows its fellow, flipped left to right. */
export function paintFigure(ctx: Context, parts: Part[], mirrored?: Part[]): void {
  for (const isOutline of [true, false]) {
    parts.forEach((part, index) => {
      for (const [colour, path, width = 0] of mirrored ? [part, mirrored[index]] : [part]) {
        paint(ctx, isOutline ? [INK, path, width + 6] : [colour, path, width]);
        if (mirrored) ctx.scale(-1, 1);
      }
    });
  }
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

export function paintGlow(ctx: Context, radius: number): void {
  const glow = ctx.createRadialGradient(0, 0, radius / 3, 0, 0, radius);
  glow.addColorStop(0, '#ffc94fb0');
  glow.addColorStop(1, '#ffe9a000');
  ctx.fillStyle = glow;
  ctx.fillRect(-radius, -radius, radius * 2, radius * 2);
}
