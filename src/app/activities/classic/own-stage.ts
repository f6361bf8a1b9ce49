// A go at a stage that was made in the editor, or came in a link.
import { html, type TemplateResult } from 'lit';
import { stageOfBoard } from '../../../engine/journey/own-stage.ts';
import { finishOf } from '../../../race.ts';
import type { AppState } from '../../app-state.ts';
import { entryOf } from '../../friends/runs.ts';
import { t } from '../../language.ts';
import { named } from '../../load-board.ts';
import type { GameChoice, NextGame, Result } from '../../play/choice.ts';
import { ownRun, resultPanel } from '../../play/result-panel.ts';
import type { Start } from '../activity.ts';

export function ownStageChoice({ board, id, isTrial }: NonNullable<NextGame['staged']>): GameChoice {
  const boardName = board.name || t('My board');
  const options = { board, stage: stageOfBoard(named(board, boardName)) };
  return { activity: 'classic', options, boardId: id ?? 'shared:stage', boardName, day: null, isTrial };
}

export function ownStagePanel(app: AppState, result: Result, start: Start): TemplateResult {
  const { router } = app;
  const { state } = result.game;
  const toTable = (): void => router.go('scores', { table: entryOf(ownRun(result), finishOf(state)) });
  return resultPanel(app, result, start, {
    outcome:
      state.stars > 0 && !result.choice.rival
        ? html`<button @click=${toTable}>${t('Times and races')}</button>`
        : undefined,
    leave: html`<button @click=${() => router.back()}>${t('Back')}</button>`,
  });
}
