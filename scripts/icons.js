// Makes the PNG icons from public/icons/icon.svg. Run `node scripts/icons.js` after changing it.
import { readFileSync, writeFileSync } from 'node:fs';
import { deflateSync, gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions } from './browser.js';

const FOLDER = new URL('../public/icons/', import.meta.url);
const PALETTE_SIZE = 64;

// `share` is the picture's part of the side. Systems that cut their own shape need the corners filled.
const ICONS = [
  { name: '192.png', side: 192, share: 1, filled: false },
  { name: '512.png', side: 512, share: 1, filled: false },
  { name: 'maskable-512.png', side: 512, share: 0.84, filled: true },
  { name: 'apple-touch.png', side: 180, share: 1, filled: true },
];

/** Runs in the browser, and returns RGBA bytes. */
async function rasterise({ svg, side, share, filled }) {
  const image = new globalThis.Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const ctx = new globalThis.OffscreenCanvas(side, side).getContext('2d');
  ctx.fillStyle = /<rect[^>]*fill="(.*?)"/.exec(svg)[1];
  if (filled) ctx.fillRect(0, 0, side, side);
  const margin = (side * (1 - share)) / 2;
  ctx.drawImage(image, margin, margin, side * share, side * share);
  return ctx.getImageData(0, 0, side, side).data;
}

const distance = (a, b) => a.reduce((sum, value, i) => sum + (value - b[i]) ** 2, 0);

/** Takes the commonest colours that are not too alike, which keeps flat areas exact. */
function quantise(bytes) {
  const pixels = Array.from({ length: bytes.length / 4 }, (_, i) => bytes.slice(i * 4, i * 4 + 4).join());
  const counts = new Map();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const colours = [...counts].sort((a, b) => b[1] - a[1]).map(([pixel]) => pixel.split(',').map(Number));

  let palette;
  for (let gap = 100; !palette || palette.length > PALETTE_SIZE; gap *= 1.3) {
    palette = [];
    for (const colour of colours)
      if (palette.every((taken) => distance(taken, colour) > gap)) palette.push(colour);
  }
  const nearest = new Map(
    colours.map((colour) => {
      const distances = palette.map((taken) => distance(taken, colour));
      return [colour.join(), distances.indexOf(Math.min(...distances))];
    }),
  );
  return { palette, indexes: pixels.map((pixel) => nearest.get(pixel)) };
}

function uint32(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
  // A gzip stream ends with the same checksum that PNG wants, then a length.
  const checksum = gzipSync(body).subarray(-8).readUInt32LE();
  return Buffer.concat([uint32(data.length), body, uint32(checksum)]);
}

function encodePng(side, { palette, indexes }) {
  const rows = Array.from({ length: side }, (_, y) => [0, ...indexes.slice(y * side, (y + 1) * side)]);
  const colours = palette.flatMap((colour) => colour.slice(0, 3));
  const opacities = palette.map((colour) => colour[3]);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', [...uint32(side), ...uint32(side), 8, 3, 0, 0, 0]),
    chunk('PLTE', colours),
    chunk('tRNS', opacities),
    chunk('IDAT', deflateSync(Buffer.from(rows.flat()), { level: 9 })),
    chunk('IEND', []),
  ]);
}

const svg = readFileSync(new URL('icon.svg', FOLDER), 'utf8');
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage();
  for (const icon of ICONS) {
    const png = encodePng(icon.side, quantise(await page.evaluate(rasterise, { svg, ...icon })));
    writeFileSync(new URL(icon.name, FOLDER), png);
    console.log(`${icon.name}: ${png.length} bytes`);
  }
} finally {
  await browser.close();
}
