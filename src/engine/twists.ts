// The twists that a Frenzy can have. Menus and options need only their ids; `objectives/frenzy/twists.ts` has their rules.

export const TWIST_IDS = [
  'spring-tide',
  'three-lilies',
  'poachers',
  'full-moon',
  'short-fuse',
  'twenty-one',
  'treasure-hunt',
  'wilting',
] as const;
export type TwistId = (typeof TWIST_IDS)[number];
