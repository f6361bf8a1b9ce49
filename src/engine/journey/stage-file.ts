// A stage as its maker writes it, and the id that it goes by.
import type { AimKind } from '../aim-state.ts';
import { checksum } from '../checksum.ts';
import type { FruitKind, GoalKind } from '../state.ts';

/** All that makes a board a stage. */
export interface StageRules {
  /** Its idea, in one line for the player. */
  hint?: string;
  /** How it is won. Without it, by eating every pearl. */
  aim?: AimKind;
  /** For an aim that runs against the clock. */
  seconds?: number;
  /** They take the ghost starts in row order. */
  chasers: readonly string[];
  /** Everyone's speed, in percent of the first level of Arcade. A multiple of 5. */
  pace: number;
  /** The chasers' speed, in percent of that. */
  chaserPace: number;
  treasure?: FruitKind;
  /** The two that earn a star each, with their targets. */
  goals: Partial<Record<GoalKind, number>>;
}

/** As a board carries them, with the column and row of each of the aim's marks. */
export interface BoardStage extends StageRules {
  spots?: readonly (readonly [number, number])[];
  home?: readonly [number, number];
}

export interface StageFile extends StageRules {
  version?: 1;
  name: string;
  /** The lines of a board's text, with the aim's own marks. */
  board: readonly string[];
}

const OWN = 'own:';

export const isOwnStage = (id: string | null | undefined): boolean => !!id?.startsWith(OWN);

/** One's own goes by how it plays, whatever it is called. */
export const stageIdOf = (stage: string | StageFile): string =>
  typeof stage === 'string' ? stage : OWN + checksum({ ...stage, name: '', hint: '' }).toString(36);
