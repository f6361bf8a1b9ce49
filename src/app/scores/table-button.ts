import { nothing, type TemplateResult } from 'lit';
import type { NamedTable } from '../../storage/scores.ts';
import { iconButton, TROPHY } from '../../ui/icons.ts';
import { t } from '../language.ts';
import type { Router } from '../router.ts';

/** From a game to its own table. */
export const tableButton = (
  router: Router,
  table: NamedTable | undefined,
): TemplateResult | typeof nothing =>
  table ? iconButton(t('This game’s table'), TROPHY, () => router.go('scores', { table })) : nothing;
