import type * as ExtrasModule from './extras.ts';

type Extras = Pick<typeof ExtrasModule, keyof typeof ExtrasModule>;

/** An entry sets one of the two before it registers the element. */
export const extrasSource: { loaded?: Extras; load?: () => Promise<Extras> } = {};

export async function loadExtras(): Promise<void> {
  extrasSource.loaded ??= await extrasSource.load?.();
}
