// What someone who has never seen the game needs to know to race it.
import type { Game } from '../../engine/api.ts';
import { TWIST_RULES } from '../../language/twist-rules.ts';
import { styleOf } from '../../objectives.ts';
import type { TableId } from '../../storage/scores.ts';
import { stageHint } from '../../ui/stage-aim.ts';
import { t } from '../language.ts';
import type { Run } from '../play/choice.ts';
import { RULE_SET_CARDS } from '../rule-sets.ts';

/** In Tag the others are in the game already, and the computer's score is nobody's to beat. */
export const canBeRaced = (game: Pick<TableId, 'objective'>, run?: Pick<Run, 'hasComputer'>): boolean =>
  styleOf(game).gauge !== 'role' && !run?.hasComputer;

export function rulesOf({ state, rules }: Game): string[] {
  const twist = state.frenzy?.twist;
  if (state.stage)
    return [
      stageHint(t, state),
      t(
        state.aim?.kind === 'survive'
          ? 'A catch costs time. In the same time, the higher score wins.'
          : 'The faster clear wins.',
      ),
    ];
  const { aim, clearsBoards } = styleOf(state);
  const lines = [aim.map((sentence) => t(sentence)).join(' ')];
  if (twist) return [...lines, t(TWIST_RULES[twist])];
  if (!clearsBoards) return lines;
  return [
    `${lines[0]} ${t('Dodge the chasers, or take a lily and eat them.')}`,
    t(RULE_SET_CARDS[rules.id].blurb),
  ];
}
