import type { OwnSkin } from '../element/pictures-controller.ts';

/** In milliseconds, as for a board. */
const PATIENCE = 10_000;

export interface PictureProblem {
  /** The name of the form's field. */
  field: string;
  message: string;
}

const loads = (src: string): Promise<boolean> =>
  new Promise((resolve) => {
    setTimeout(resolve, PATIENCE, false);
    Object.assign(new Image(), { src, onload: () => resolve(true), onerror: () => resolve(false) });
  });

/** The pictures that do not load. The element reports each only once, and never that one has loaded. */
export async function pictureProblems(skin: OwnSkin = {}): Promise<PictureProblem[]> {
  const checks = Object.entries(skin)
    .filter(([name]) => name !== 'base')
    .flatMap(([name, given]) =>
      ([given].flat() as string[]).map(async (address) =>
        (await loads(address))
          ? []
          : { field: `skin.${name}`, message: `The picture ${address.slice(0, 120)} does not load.` },
      ),
    );
  return (await Promise.all(checks)).flat();
}
