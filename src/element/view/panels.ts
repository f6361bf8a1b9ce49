// The start, pause and game-over panels, each of which a page may replace through its slot.
import { html, nothing, type TemplateResult } from 'lit';
import type { GameState } from '../../engine/state.ts';
import type { Steering } from '../../input/binding.ts';
import { keyMapsFor } from '../../input/keys.ts';
import type { Translator } from '../../language/translator.ts';
import { styleOf } from '../../objectives.ts';
import type { KeyMap } from '../../preferences.ts';
import type { Look } from '../../render/look.ts';
import { keysText } from '../../ui/key-names.ts';
import { picture } from '../../ui/picture.ts';
import { stageHint } from '../../ui/stage-aim.ts';
import { summary } from '../../ui/summary.ts';
import { clickOnTap } from '../../ui/tap.ts';
import type { Status } from '../events.ts';
import type { RaceView } from '../race.ts';
import { ownSeat, type Seating } from '../seating.ts';

export interface PanelsView {
  t: Translator;
  status: Status;
  isDemo: boolean;
  /** Of the game that is shown; null while there is none. */
  state: GameState | null;
  steering: Steering;
  look: Look;
  keys: readonly [KeyMap, KeyMap];
  /** How long the game has taken. */
  seconds: number;
  seating: Seating;
  names: readonly string[];
  race: RaceView | null;
  showTargets: boolean;
  toBeat: number;
  isBestKept: boolean;
  /** The slots that the page has put something in. */
  filledSlots: readonly string[];
  error: string;
}

export interface PanelsActions {
  start: () => void;
  stop: () => void;
  togglePause: () => void;
  slotChanged: () => void;
}

/** Each person's keys, in words. One who plays alone is told of the second seat's. */
export function keyTexts({ t, keys, seating }: PanelsView): string[] {
  const players = Math.max(seating.people.length, 1);
  return keyMapsFor(keys, players)
    .slice(-players)
    .map((map) => keysText(t, map));
}

function steeringHint(view: PanelsView): string {
  const { t, steering } = view;
  const texts = keyTexts(view);
  const [first, second] = texts;
  if (texts.length > 2) return t('A corner of the screen each, or {keys}.', { keys: texts.join(' / ') });
  if (view.seating.isFacing) return t('An end of the screen each.');
  if (texts.length > 1)
    return t('A half of the screen each, or {first} against {second}.', { first, second });
  return t(steering === 'stick' ? 'Hold and drag, or use {keys}.' : 'Swipe, or use {keys}.', { keys: first });
}

function startContent(view: PanelsView, { start }: PanelsActions): TemplateResult {
  const { t, state, look, error, isDemo } = view;
  const play = html`<button class="primary" @click=${start}>${t('Play')}</button>`;
  if (isDemo) return play;
  const goal = state?.stage
    ? stageHint(t, state)
    : styleOf(state ?? {})
        .aim.map((sentence) => t(sentence))
        .join(' ');
  return html`
    <h2 class="title">${picture({ player: 0 }, look, 160)} ${t('Frillwater')}</h2>
    <p class="muted">${state || error ? `${goal} ${steeringHint(view)}` : t('Loading the board…')}</p>
    ${play}
  `;
}

const pauseContent = (t: Translator, { start, stop, togglePause }: PanelsActions): TemplateResult => html`
  <h2>${t('Paused')}</h2>
  <button class="primary" @click=${togglePause}>${t('Resume')}</button>
  <button @click=${start}>${t('Restart')}</button>
  <button @click=${stop}>${t('End game')}</button>
`;

const gameOverContent = (
  state: GameState,
  view: PanelsView,
  { start }: PanelsActions,
): TemplateResult => html`
  ${summary(state, { ...view, ownSeat: ownSeat(view.seating, state.players.length), toBeat: view.seating.people.length < state.players.length ? null : view.toBeat })}
  <slot name="result"></slot>
  ${view.isBestKept ? nothing : html`<small>${view.t('This browser is not keeping your best score.')}</small>`}
  <div class="again">
    <button class="primary" @click=${start}>${view.t(state.tag ? 'Rematch' : 'Play again')}</button>
  </div>
`;

export function panels(view: PanelsView, actions: PanelsActions): TemplateResult | typeof nothing {
  /** `low` keeps the board in view. A panel that the page replaces is not rendered at all. */
  function panel(slot: string, low: boolean, content: TemplateResult): TemplateResult {
    const own = html`<div class="panel ${low ? 'low' : ''}" part="panel">
      <div class="card" ${clickOnTap()}>${content}</div>
    </div>`;
    return html`<slot name=${slot} @slotchange=${actions.slotChanged}
      >${view.filledSlots.includes(slot) ? nothing : own}</slot
    >`;
  }

  const { status, state } = view;
  if (status === 'playing') return nothing;
  if (status === 'paused') return panel('pause', view.showTargets, pauseContent(view.t, actions));
  if (status === 'idle' || !state) return panel('start', view.isDemo, startContent(view, actions));
  return html`${panel('game-over', false, gameOverContent(state, view, actions))}
    <div class="shield"></div>`;
}
