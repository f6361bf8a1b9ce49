// The element's whole template.
import { html, nothing, type TemplateResult } from 'lit';
import { DIRECTIONS } from '../../engine/geometry.ts';
import { CHEVRON_UP, FULL_SCREEN, icon, iconButton, MUTED, PAUSE, PLAY, SOUND } from '../../ui/icons.ts';
import { clickOnTap, isSecondTap } from '../../ui/tap.ts';
import { banner, type BannerView } from './banner.ts';
import { hud, type HudView } from './hud.ts';
import { seatColour } from './page-colours.ts';
import { keyTexts, panels, type PanelsActions, type PanelsView } from './panels.ts';

export interface FrameView extends PanelsView, BannerView, HudView {
  isInProgress: boolean;
  isSteerable: boolean;
  muted: boolean;
  canFullScreen: boolean;
  explanation: string;
  announcement: string;
}

export interface FrameActions extends PanelsActions {
  toggleMute: () => void;
  toggleFullScreen: () => void;
  explainNext: () => void;
}

function buttons(
  { t, status, isDemo, muted, canFullScreen }: FrameView,
  actions: FrameActions,
): TemplateResult {
  const paused = status === 'paused';
  const onPause = (event: MouseEvent): void => {
    // A double tap means pause, and not pause and go on.
    if (!isSecondTap(event) || !paused) actions.togglePause();
  };
  const canPause = paused || isDemo || status === 'playing';
  return html`<div class="buttons" part="hud" ${clickOnTap()}>
    ${canFullScreen ? iconButton(t('Full screen'), FULL_SCREEN, actions.toggleFullScreen, 'button fullscreen') : nothing}
    ${iconButton(t(muted ? 'Unmute' : 'Mute'), muted ? MUTED : SOUND, actions.toggleMute)}
    ${canPause ? iconButton(t(paused ? 'Unpause' : 'Pause'), paused ? PLAY : PAUSE, onPause, 'button pause') : nothing}
  </div>`;
}

/** Touch only: keys serve those who cannot use it. */
const dpad = (side: string, colour: string): TemplateResult =>
  html`<div class="dpad ${side}" part="dpad" aria-hidden="true" .style=${`--seat: ${colour}`}>
    ${DIRECTIONS.map((direction) => html`<span class=${direction}>${icon(CHEVRON_UP)}</span>`)}
  </div>`;

/** `shared`: every seat has a part of the screen to steer in. `gathered`: the scores keep clear of one or two thumbs. */
function arrangement({ state, seating: { people, isFacing } }: FrameView): string {
  if (isFacing) return 'facing';
  return people.length > 2 || people.length === state?.players.length ? 'shared' : 'gathered';
}

export function frame(view: FrameView, actions: FrameActions): TemplateResult {
  const { t, status, state, pads, explanation, error, seating } = view;
  const isRunning = status === 'playing' || (status === 'idle' && view.isDemo);
  const keys = keyTexts(view);
  const [first, second] = keys;
  const label =
    keys.length === 2
      ? t('{title}. Steer with {first} against {second}; Escape pauses.', {
          title: t('Frillwater'),
          first,
          second,
        })
      : t('{title}. Steer with {keys}; Escape pauses.', { title: t('Frillwater'), keys: t.list(keys) });
  const padded = pads.length > 0 ? `padded ${pads[1] ? 'both' : pads[0]}` : '';
  return html`<div
    class="frame ${isRunning ? 'playing' : status} ${view.isSteerable ? 'steerable' : ''}"
    part="frame"
    lang=${t.locale}
  >
    <div class="surface" tabindex=${view.isInProgress ? 0 : -1} role="application" aria-label=${label}></div>
    <div class="layout ${padded} ${arrangement(view)} ${view.showTargets ? 'teaching' : ''}">
      <div class="playfield" aria-hidden="true" ?hidden=${!state}></div>
      ${isRunning ? banner(view) : nothing} ${state ? hud(state, view) : nothing} ${buttons(view, actions)}

      <div class="pads">
        ${pads.map((side, person) => dpad(side, seatColour(view.look, seating.people[person])))}
      </div>
      <div class="aside">
        ${explanation ? html`<button class="why" aria-live="polite" @click=${actions.explainNext}>${explanation}</button>` : nothing}
      </div>
      <slot name="controls"></slot>
    </div>
    ${state?.players.map(() => html`<div class="stick" hidden><i></i></div>`)}
    <div class="panels">${panels(view, actions)}</div>
    <p class="error" role="alert" ?hidden=${!error}>${error}</p>
    <p class="unseen" role="status">${view.announcement}</p>
    <div class="probes unseen"></div>
  </div>`;
}
