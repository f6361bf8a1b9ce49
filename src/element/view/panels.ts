// The start, pause and game-over panels, each of which a page may replace through its slot.
import { html, nothing, type TemplateResult } from 'lit';
import type { Director } from '../director.ts';
import type { PacmanGame } from '../pacman-game.ts';
import { picture } from './picture.ts';
import { summary } from './summary.ts';

/** `low` keeps the board in view. A panel that the page replaces is not rendered at all. */
function panel(element: PacmanGame, slot: string, low: boolean, content: TemplateResult): TemplateResult {
  const isReplaced = [...element.children].some((child) => child.slot === slot);
  const own = html`<div class="panel ${low ? 'low' : ''}" part="panel">
    <div class="card">${content}</div>
  </div>`;
  return html`<slot name=${slot} @slotchange=${() => element.requestUpdate()}
    >${isReplaced ? nothing : own}</slot
  >`;
}

function startPanel(element: PacmanGame, { stage, preview, error }: Director, low: boolean): TemplateResult {
  const isStick = preview?.rules.steering === 'stick';
  const hint =
    preview?.state.players.length === 2
      ? 'A half of the screen each, or WASD against the arrows.'
      : `${isStick ? 'Hold and drag' : 'Swipe'}, or use the arrow keys.`;
  const play = html`<button class="primary" @click=${() => element.start()}>Play</button>`;
  const welcome = html`
    <h2 class="title">${picture({ player: 0 }, stage.look, 160)} Frillwater</h2>
    <p class="muted">${preview || error ? `Gather every pearl. ${hint}` : 'Loading the board…'}</p>
    ${play}
  `;
  return panel(element, 'start', low, low ? play : welcome);
}

function pausePanel(element: PacmanGame): TemplateResult {
  return panel(
    element,
    'pause',
    element.showTargets,
    html`
      <h2>Paused</h2>
      <button class="primary" @click=${() => element.resume()}>Resume</button>
      <button @click=${() => element.start()}>Restart</button>
      <button @click=${() => element.stop()}>End game</button>
    `,
  );
}

export function panels(element: PacmanGame, director: Director): TemplateResult | typeof nothing {
  const { session, scores, stage, tuning } = director;
  const { status, game } = session;
  if (status === 'paused') return pausePanel(element);
  if (status === 'playing' && session.driver !== 'autopilot') return nothing;
  if (status !== 'over' || !game) return startPanel(element, director, status === 'playing');
  const toBeat = Math.max(element.best, scores.toBeat);
  const content = html`
    ${summary(game.state, { toBeat, look: stage.look, speed: tuning.speed })}
    ${scores.isKept ? nothing : html`<small>This browser is not keeping your best score.</small>`}
    <button class="primary" @click=${() => element.start()}>Play again</button>
  `;
  return html`${panel(element, 'game-over', false, content)}
    <div class="shield"></div>`;
}
