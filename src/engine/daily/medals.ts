export const medalsOf = (_: unknown): number[] => [50000, 150000, 300000, 700000];
