// Who can be in a seat. Menus and settings need only the names, and not the autopilot.
export const STRENGTHS = ['easy', 'medium', 'hard'] as const;
export type Strength = (typeof STRENGTHS)[number];

export const SITTERS = ['person', ...STRENGTHS] as const;
export type Sitter = (typeof SITTERS)[number];
