import type { RulesId } from '../api.ts';
import { arcade } from './arcade.ts';
import { classroom } from './classroom.ts';
import { free } from './free.ts';
import { lab } from './lab.ts';
import type { RuleSet } from './rule-set.ts';

export const RULE_SETS: Readonly<Record<RulesId, RuleSet>> = { arcade, lab, classroom, free };
