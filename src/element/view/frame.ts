// The element's whole template.
import { html, nothing, type TemplateResult } from 'lit';
import { DIRECTIONS } from '../../engine/geometry.ts';
import type { GhostState } from '../../engine/state.ts';
import type { Director } from '../director.ts';
import { extrasSource } from '../extras-source.ts';
import type { PacmanGame } from '../pacman-game.ts';
import { hud } from './hud.ts';
import { CHEVRON_UP, FULL_SCREEN, icon, iconButton, MUTED, PAUSE, PLAY, SOUND } from './icon.ts';
import { panels } from './panels.ts';

interface Explaining {
  ghost: GhostState | undefined;
  next: () => void;
}

function buttons(element: PacmanGame, { session }: Director): TemplateResult {
  const { muted, paused } = element;
  /** The keys go back to the game, or Space would press the button again. */
  const andPlayOn = (action: () => void) => (): void => {
    action();
    if (session.status === 'playing' && !element.shadowRoot?.querySelector('.icon:focus-visible'))
      element.focus();
  };
  const toggleFullScreen = (): void => {
    const change = element.matches(':fullscreen') ? document.exitFullscreen() : element.requestFullscreen();
    // A refusal leaves the game as it was.
    change.catch(() => undefined);
  };
  return html`<div class="buttons" part="hud">
    ${document.fullscreenEnabled ? iconButton('Full screen', FULL_SCREEN, andPlayOn(toggleFullScreen), 'button fullscreen') : nothing}
    ${iconButton(
      muted ? 'Unmute' : 'Mute',
      muted ? MUTED : SOUND,
      andPlayOn(() => (element.muted = !muted)),
    )}
    ${paused || session.status === 'playing' ? iconButton(paused ? 'Unpause' : 'Pause', paused ? PLAY : PAUSE, () => (element.paused = !paused)) : nothing}
  </div>`;
}

/** Touch only: keys serve those who cannot use it. */
const dpad = (side: string): TemplateResult =>
  html`<div class="dpad ${side}" part="dpad" aria-hidden="true">
    ${DIRECTIONS.map((direction) => html`<span class=${direction}>${icon(CHEVRON_UP)}</span>`)}
  </div>`;

function banner({ session: { status, game, getReadyLeft } }: Director): string {
  if (status !== 'playing' || !game) return '';
  const { phase, players } = game.state;
  if (phase === 'dying' && players.every(({ lives }) => lives === 0)) return 'Game over';
  return phase === 'ready' || getReadyLeft > 0 ? 'Ready!' : phase === 'cleared' ? 'Pond cleared!' : '';
}

function why({ ghost, next }: Explaining): TemplateResult {
  const sentence = ghost && extrasSource.loaded?.explainChoice(ghost);
  return html`<button class="why" aria-live="polite" @click=${next}>
    ${sentence ?? 'Tap a chaser to see why it turned.'}
  </button>`;
}

export function frame(element: PacmanGame, director: Director, explaining: Explaining): TemplateResult {
  const { session, shown, stage, scores, tuning, error } = director;
  const hasPad = tuning.controls === 'dpad' && session.driver === 'player';
  const pads = !hasPad ? [] : shown?.state.players.length === 2 ? ['left', 'right'] : [tuning.hand];
  const message = banner(director);
  return html`<div class="frame ${session.status}" part="frame">
    <div
      class="surface"
      tabindex=${session.isInProgress ? 0 : -1}
      role="application"
      aria-label="Frillwater. Steer with the arrow keys; Escape pauses."
    ></div>
    <div
      class="layout ${hasPad ? `padded ${pads[1] ? 'both' : pads[0]}` : ''} ${element.showTargets ? 'teaching' : ''}"
    >
      <div class="stage" aria-hidden="true" ?hidden=${!shown}></div>
      <p class="banner" ?hidden=${!message}>${message}</p>
      ${shown ? hud(shown.state, Math.max(element.best, scores.best), stage.look) : nothing}
      ${buttons(element, director)}
      <div class="pads">${pads.map(dpad)}</div>
      <div class="aside">
        ${element.paused && element.showTargets && shown?.state.ghosts.length ? why(explaining) : nothing}
      </div>
      <slot name="controls"></slot>
    </div>
    <div class="stick" hidden><i></i></div>
    <div class="stick" hidden><i></i></div>
    <div class="panels">${panels(element, director)}</div>
    <p class="error" role="alert" ?hidden=${!error}>${error}</p>
    <p class="unseen" role="status">${director.announcement}</p>
    <div class="probes unseen"></div>
  </div>`;
}
