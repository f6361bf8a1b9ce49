export const medalsOf = (_: unknown): number[] => [1,2,3,4];
