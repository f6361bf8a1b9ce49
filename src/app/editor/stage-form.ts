// Makes a board a stage: its aim, its chasers, its pace and its two goals. Each change is one step to undo.
import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { SWITCH, type Board } from '../../engine/board/board.ts';
import { has, LEFT, UP } from '../../engine/geometry.ts';
import {
  AIM_SECONDS,
  checkBoardStage,
  MAX_HINT_LENGTH,
  MAX_TARGET,
  OWN_AIMS,
  PACES,
} from '../../engine/journey/check-stage.ts';
import { goalsOf } from '../../engine/journey/goals.ts';
import { stageOfBoard } from '../../engine/journey/own-stage.ts';
import type { BoardStage } from '../../engine/journey/stage-file.ts';
import { GHOST_NAMES, type GoalKind } from '../../engine/state.ts';
import { CHASER_NAMES } from '../../language/names.ts';
import { BIN, DOWNLOAD, icon, PLAY } from '../../ui/icons.ts';
import { picture } from '../../ui/picture.ts';
import { aimText } from '../../ui/stage-aim.ts';
import { goalText } from '../../ui/stage-goals.ts';
import type { AppState } from '../app-state.ts';
import { UNNAMED } from '../boards/board-actions.ts';
import { t } from '../language.ts';
import { named } from '../load-board.ts';
import { inputOf } from '../ui/controls.ts';
import { offerFile } from '../ui/files.ts';
import { closeSheet, menuItem } from '../ui/sheet.ts';

export const stageFormStyles = css`
  .stage-form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .stage-form label {
    display: grid;
    gap: 2px;
    font-weight: 700;
  }
  .stage-form .pair {
    display: flex;
    gap: 8px;
    align-items: end;
  }
  .stage-form .pair > :not([type='number']) {
    flex: 1;
    min-width: 0;
  }
  .stage-form [type='number'] {
    width: 4.6em;
    padding-inline: 8px 2px;
  }
  .stage-form select {
    width: 100%;
    text-overflow: ellipsis;
  }
  .stage-form .pair button {
    flex-direction: column;
    gap: 0;
    padding: 4px 0;
    font-size: 0.8rem;
  }
  /* On a phone's side it would hide that the form goes on. */
  @media (height > 480px) {
    .stage-form .try {
      position: sticky;
      bottom: 8px;
    }
  }
  .stage-form .picture {
    width: 36px;
  }
`;

const USUAL_SECONDS: Partial<Record<string, number>> = { escape: 40, survive: 50, thief: 30 };
const SPOTS = 4;

export const firstStage = ({ ghostStarts }: Board): BoardStage =>
  checkBoardStage({
    chasers: GHOST_NAMES.slice(0, Math.max(ghostStarts.length, 1)),
    ...{ pace: 90, chaserPace: 80, goals: { catches: 0, seconds: 60 } },
  });

/** How long an escape may take. The thief's time is for each chase. */
const limitOf = ({ aim, seconds }: BoardStage): number | undefined =>
  aim === 'escape' ? (seconds ?? USUAL_SECONDS.escape) : undefined;

/** For each goal that the board allows: the least target, the usual one and the most. */
function goalRanges(board: Board, stage: BoardStage): Partial<Record<GoalKind, number[]>> {
  const { tiles, width, dots, powers, sleepers, burrows } = board;
  const edible = powers.length > 0 ? stage.chasers.length + sleepers.length : 0;
  const hasTunnel = tiles.some(
    (tile, cell) => (cell < width && !has(tile, UP)) || (cell % width === 0 && !has(tile, LEFT)),
  );
  const most: Partial<Record<GoalKind, number>> = {
    catches: stage.chasers.length > 0 ? 2 : 0,
    ...{ fruit: 2, chain: edible > 1 ? edible : 0 },
    // Holding out takes as long as the aim says.
    seconds: stage.aim === 'survive' ? 0 : (limitOf(stage) ?? MAX_TARGET + 1) - 1,
    pearls: stage.aim === 'pearls' ? 0 : dots.length,
    ghosts: edible * powers.length,
    shoal: sleepers.length,
    brood: stage.aim === 'lead' ? (stage.spots?.length ?? SPOTS) : 0,
    tunnels: hasTunnel ? MAX_TARGET : 0,
    burrows: burrows.length > 0 ? MAX_TARGET : 0,
    switches: tiles.some((tile) => tile & SWITCH) ? MAX_TARGET : 0,
  };
  const usual: Partial<Record<string, number>> = {
    catches: 0,
    seconds: Math.round((limitOf(stage) ?? 80) * 0.75),
    pearls: Math.ceil(dots.length / 2),
  };
  const ranges = Object.entries(most).filter(([, limit]) => limit > 0);
  return Object.fromEntries(
    ranges.map(([kind, limit]) => [
      kind,
      [Number(kind !== 'catches'), usual[kind] ?? Math.min(2, limit), limit],
    ]),
  );
}

/** A goal that its aim or its chasers make pointless gives way to one that fits. */
export function withFittingGoals(board: Board, stage: BoardStage): BoardStage {
  const ranges = goalRanges(board, stage);
  const kept = goalsOf(stage).filter(({ kind }) => kind in ranges);
  const others = (['pearls', 'seconds', 'catches', 'fruit'] as const).filter(
    (kind) => kind in ranges && !kept.some((goal) => goal.kind === kind),
  );
  const goals = [
    ...kept.map(({ kind, target }) => [
      kind,
      target > (ranges[kind]?.[2] ?? target) ? ranges[kind]?.[1] : target,
    ]),
    ...others.map((kind) => [kind, ranges[kind]?.[1]]),
  ];
  return { ...stage, goals: Object.fromEntries(goals.slice(0, 2)) as BoardStage['goals'] };
}

interface StageFormHost {
  app: AppState;
  board: Board;
  /** undefined makes it a plain board again. */
  change: (stage: BoardStage | undefined) => void;
  play: () => void;
}

/** What is out of range is taken to the nearest that is not. */
function numberField(
  label: string,
  value: number,
  [min, max]: number[],
  set: (value: number) => void,
  step = 1,
): TemplateResult {
  const onChange = (event: Event): void => {
    const input = inputOf(event);
    set(
      (input.valueAsNumber = Math.min(
        Math.max(Math.round((input.valueAsNumber || 0) / step) * step, min),
        max,
      )),
    );
  };
  return html`<input
    type="number"
    inputmode="numeric"
    aria-label=${label}
    min=${min}
    max=${max}
    step=${step}
    .value=${String(value)}
    @change=${onChange}
  />`;
}

export function stageForm({ app, board, change, play }: StageFormHost, stage: BoardStage): TemplateResult {
  const set = (part: Partial<BoardStage>): void => change(checkBoardStage({ ...stage, ...part }));
  const refit = (part: Partial<BoardStage>): void => set(withFittingGoals(board, { ...stage, ...part }));
  const { aim = 'pearls', chasers } = stage;
  const seconds = USUAL_SECONDS[aim] && (stage.seconds ?? USUAL_SECONDS[aim]);
  const [goals, ranges] = [goalsOf(stage), goalRanges(board, stage)];

  const goalRow = (at: number): TemplateResult => {
    const goal = goals[at];
    const setGoal = (kind: GoalKind, target: number): void =>
      set({
        goals: Object.fromEntries(
          goals.with(at, { ...goal, kind, target }).map((each) => [each.kind, each.target]),
        ),
      });
    const kinds = [...new Set([...(Object.keys(ranges) as GoalKind[]), goal.kind])].filter(
      (kind) => kind !== goals[1 - at].kind,
    );
    const targetOf = (kind: GoalKind): number =>
      kind === goal.kind ? goal.target : (ranges[kind]?.[1] ?? 1);
    const [least, , most] = ranges[goal.kind] ?? [1, 1, MAX_TARGET];
    const label = t('Star {star}', { star: at + 2 });
    const onKind = (event: Event): void => {
      const kind = inputOf(event).value as GoalKind;
      setGoal(kind, targetOf(kind));
    };
    return html`<div class="pair">
      <label
        >${label}<select aria-label=${label} @change=${onKind}>
          ${kinds.map((kind) => html`<option value=${kind} .selected=${live(kind === goal.kind)}>${goalText(t, { kind, target: targetOf(kind), count: 0 })}</option>`)}
        </select></label
      >
      ${numberField(t('Target of star {star}', { star: at + 2 }), goal.target, [least, most], (target) => setGoal(goal.kind, target))}
    </div>`;
  };
  const chaser = (ghost: (typeof GHOST_NAMES)[number]): TemplateResult => {
    const isIn = chasers.includes(ghost);
    const toggle = (): void =>
      refit({ chasers: isIn ? chasers.filter((each) => each !== ghost) : [...chasers, ghost] });
    return html`<button aria-pressed=${isIn} @click=${toggle}>
      ${picture({ ghost }, app.look, 128)}${t(CHASER_NAMES[ghost])}
    </button>`;
  };
  const pace = (label: string, name: 'pace' | 'chaserPace'): TemplateResult =>
    html`<div class="row">
      <b>${label}</b
      >${numberField(label, stage[name], [PACES.min, PACES.max], (value) => set({ [name]: value }), PACES.step)}
    </div>`;
  const exportFile = (): void => {
    const name = board.name || t(UNNAMED);
    const text = JSON.stringify(stageOfBoard(named(board, name)), null, 2);
    offerFile(app, new Blob([`${text}\n`], { type: 'application/json' }), `${name}.json`);
  };
  const onPlay = (event: Event): void => {
    closeSheet(event);
    play();
  };

  return html`<div class="stage-form">
    <div class="pair">
      <label
        >${t('Aim')}<select
          aria-label=${t('Aim')}
          @change=${(event: Event) => refit({ aim: inputOf(event).value as BoardStage['aim'], seconds: undefined })}
        >
          ${OWN_AIMS.map((each) => html`<option value=${each} .selected=${live(each === aim)}>${t(aimText(each))}</option>`)}
        </select></label
      >
    </div>
    ${seconds ? html`<div class="row"><b>${t('Seconds')}</b>${numberField(t('Seconds'), seconds, [AIM_SECONDS.min, AIM_SECONDS.max], (value) => refit({ seconds: value }))}</div>` : nothing}
    <b id="chasers">${t('Chasers')}</b>
    <div class="pair" role="group" aria-labelledby="chasers">${GHOST_NAMES.map(chaser)}</div>
    ${pace(t('Pace, in percent'), 'pace')} ${pace(t('The chasers’ share of that'), 'chaserPace')}
    ${goalRow(0)} ${goalRow(1)}
    <label
      >${t('A hint for the player')}<input
        type="text"
        dir="auto"
        maxlength=${MAX_HINT_LENGTH}
        .value=${stage.hint ?? ''}
        @change=${(event: Event) => set({ hint: inputOf(event).value })}
    /></label>
    <button class="primary try" @click=${onPlay}>${icon(PLAY)}${t('Try')}</button>
    <div class="menu">
      ${menuItem(t('Export for a page'), DOWNLOAD, exportFile)}
      ${menuItem(t('Not a stage'), BIN, () => change(undefined))}
    </div>
  </div>`;
}
