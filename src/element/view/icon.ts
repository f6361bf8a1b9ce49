import { html, type TemplateResult } from 'lit';

/** `path` is stroked in a 24 px box. */
export const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

export const PAUSE = 'M8 5v14h1V5zM15 5v14h1V5z';
export const PLAY = 'M8 5v14l11-7z';
export const SOUND = 'M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 010 6M19 6a8 8 0 010 12';
export const MUTED = 'M3 9v6h4l5 4V5L7 9zM16 9l6 6m0-6l-6 6';
export const FULL_SCREEN = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';
export const CHEVRON_UP = 'M6 15l6-6 6 6';

export function iconButton(
  label: string,
  path: string,
  onClick: () => void,
  part = 'button',
): TemplateResult {
  return html`<button class="icon" part=${part} aria-label=${label} title=${label} @click=${onClick}>
    ${icon(path)}
  </button>`;
}
