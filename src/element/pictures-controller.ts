// Loads the pictures that a page gives in `skin`.
import type { ReactiveController, ReactiveElement } from 'lit';
import { show } from '../engine/errors.ts';
import type { SkinName } from '../preferences.ts';
import { bitmapOf } from '../render/bitmap.ts';
import { PICTURE_NAMES, type OwnPicture, type OwnPictures, type PictureName } from '../render/look.ts';
import type { ErrorController } from './error-controller.ts';
import type { WakeController } from './wake-controller.ts';

/** An address, or anything that `drawImage` takes. */
export type PictureSource = string | URL | CanvasImageSource;

/** Each picture is optional. `base` draws the rest. */
export type OwnSkin = Partial<Record<PictureName, PictureSource | null>> & {
  base?: SkinName;
  /** Dealt to the ghosts in turn. */
  ghosts?: readonly (PictureSource | null)[] | null;
};

type SkinHost = ReactiveElement & { skin: SkinName | OwnSkin };

const KEYS: readonly string[] = ['base', 'ghosts', ...PICTURE_NAMES];
/** Each picture is copied at this size, which is sharp on any tile and lets go of a large photograph. */
const PIXELS = 512;

let lastId = 0;

export const isOwnSkin = (skin: unknown): skin is OwnSkin =>
  typeof skin === 'object' && skin !== null && !Array.isArray(skin);

/** Each kind of source names its size differently. An SVG may have none, and is then square. */
function sizeOf(source: CanvasImageSource): number[] {
  const names = [
    ['naturalWidth', 'naturalHeight'],
    ['videoWidth', 'videoHeight'],
    ['displayWidth', 'displayHeight'],
    ['width', 'height'],
  ];
  const sizes = names.map((pair) => pair.map((name) => Number(Reflect.get(source, name))));
  return sizes.find(([width, height]) => width > 0 && height > 0) ?? [1, 1];
}

/** Its pixels are never read, so a picture from another origin needs no CORS. */
async function load(given: string | CanvasImageSource, isPixelated: boolean): Promise<OwnPicture> {
  const source = typeof given === 'string' ? Object.assign(new Image(), { src: given }) : given;
  if ('decode' in source) await source.decode();
  const size = sizeOf(source);
  const longest = Math.max(...size);
  // A whole multiple keeps the pixels of pixel art all one size.
  const pixels = isPixelated && longest < PIXELS ? PIXELS - (PIXELS % longest) : PIXELS;
  const [width, height] = size.map((side) => Math.ceil((side * pixels) / longest));
  const bitmap = bitmapOf(width, height, (ctx) => {
    ctx.imageSmoothingEnabled = !isPixelated;
    ctx.imageSmoothingQuality = 'high';
    ctx.drawImage(source, 0, 0, width, height);
  });
  return { id: ++lastId, bitmap, isPixelated };
}

export class PicturesController implements ReactiveController {
  /** Those that have arrived. */
  current: OwnPictures | undefined;
  readonly #host: SkinHost;
  readonly #errors: ErrorController;
  readonly #waking: WakeController;
  /** By source, so that a framework may assign a new object with every render. undefined until it has loaded. */
  #loaded = new Map<unknown, OwnPicture | undefined>();
  #isPixelated = false;
  #strangeKey: string | undefined;

  constructor(host: SkinHost, errors: ErrorController, waking: WakeController) {
    this.#host = host;
    this.#errors = errors;
    this.#waking = waking;
    host.addController(this);
  }

  hostUpdate(): void {
    if (!this.#waking.isAwake) return;
    const { skin, isConnected } = this.#host;
    if (isOwnSkin(skin) && isConnected) this.#readRendering();
    const unused = new Set(this.#loaded.keys());
    const find = (name: string, given?: PictureSource | null): OwnPicture | undefined => {
      if (!given) return undefined;
      const source = given instanceof URL ? given.href : given;
      unused.delete(source);
      if (!this.#loaded.has(source)) this.#load(name, source);
      return this.#loaded.get(source);
    };
    this.current = isOwnSkin(skin)
      ? {
          ...Object.fromEntries(PICTURE_NAMES.map((name) => [name, find(name, skin[name])])),
          ghosts: [skin.ghosts ?? []].flat().map((source, index) => find(`ghosts[${index}]`, source)),
        }
      : undefined;
    for (const source of unused) this.#loaded.delete(source);

    const strangeKey = isOwnSkin(skin) ? Object.keys(skin).find((key) => !KEYS.includes(key)) : undefined;
    if (strangeKey && strangeKey !== this.#strangeKey)
      this.#errors.warn(`skin has no picture named ${show(strangeKey)}. It takes ${KEYS.join(', ')}.`);
    this.#strangeKey = strangeKey;
  }

  /** When it changes, every picture is copied again. */
  #readRendering(): void {
    const isPixelated = ['pixelated', 'crisp-edges'].includes(getComputedStyle(this.#host).imageRendering);
    if (isPixelated !== this.#isPixelated) this.#loaded = new Map();
    this.#isPixelated = isPixelated;
  }

  #load(name: string, source: string | CanvasImageSource): void {
    const loaded = this.#loaded.set(source, undefined);
    const isWanted = (): boolean => loaded === this.#loaded && loaded.has(source);
    load(source, this.#isPixelated).then(
      (picture) => {
        if (isWanted()) loaded.set(source, picture);
        this.#host.requestUpdate();
      },
      () => {
        const from = typeof source === 'string' ? ` from ${source.slice(0, 120)}` : '';
        if (isWanted()) this.#errors.warn(`The picture skin.${name} could not be loaded${from}.`);
      },
    );
  }
}
