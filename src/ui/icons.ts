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
  onClick: (event: MouseEvent) => void,
  part = 'button',
): TemplateResult {
  return html`<button class="icon" part=${part} aria-label=${label} title=${label} @click=${onClick}>
    ${icon(path)}
  </button>`;
}

export const BACK = 'M15 5l-7 7 7 7';
export const CLOSE = 'M6 6l12 12M18 6L6 18';
export const CHEVRON_RIGHT = 'M9 6l6 6-6 6';
export const TROPHY = 'M7 4h10v5a5 5 0 01-10 0zM7 6H4q0 5 4 5m9-5h3q0 5-4 5m-4 3v6m-4 0h8';
export const STAR = 'M12 2.5l2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z';
export const LOCK = 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3';
export const MAZE = 'M10 3H3v18h18V3h-6v5H8v8M13 21v-8h3.5';
export const PEOPLE =
  'M8.5 5a3.2 3.2 0 10.01 0M2.5 20c0-7 12-7 12 0M16 5.2a3.1 3.1 0 010 6M18 15q3.5 1 3.5 5';
export const BOOK = 'M12 6Q8 3.5 3 5v14q5-1.5 9 1 4-2.5 9-1V5q-5-1.5-9 1v14';
export const ROUTE = 'M5 20h10a3.5 3.5 0 000-7H9a3.5 3.5 0 010-7h6m1 3V2l5 2-5 2';
export const BOLT = 'M13 2L5 13.5h6L10 22l9-12h-6.5z';
export const CALENDAR = 'M4 5h16v16H4zM4 10h16M8 3v4m8-4v4M9 15l2 2 4-4';
export const SLIDERS = 'M4 7h8m4 0h4M4 17h4m4 0h8M14 4v6m-4 4v6';
export const QUESTION = 'M8.5 8a3.5 3.5 0 115.3 3c-1.3.8-1.8 1.5-1.8 3m0 5v.1';
export const TARGET = 'M12 5a7 7 0 10.01 0M12 2v5m0 10v5M2 12h5m10 0h5';
export const SCREEN = 'M3 5h18v14H3zM10 9v6l5-3z';
export const DOWNLOAD = 'M12 4v11m-5-4l5 5 5-5M5 20h14';
export const SHARE = 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2';
export const FOLDER = 'M3 5h6l2 3h10v11H3z';

export const PLUS = 'M12 5v14M5 12h14';
export const MINUS = 'M5 12h14';
export const MORE = 'M5 11.5a.5.5 0 10.01 0M12 11.5a.5.5 0 10.01 0M19 11.5a.5.5 0 10.01 0';
export const PENCIL = 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4';
export const LABEL = 'M5 7V5h14v2M12 5v14m-3 0h6';
export const BIN = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';
export const TICK = 'M5 13l5 5 9-11';
export const WARNING = 'M12 4l9 16H3zM12 10v4m0 3v.1';

export const SWIPE = 'M5 19v-6a5 5 0 015-5h10m-4-4l4 4-4 4';
export const DPAD = 'M9 3h6v6h6v6h-6v6H9v-6H3V9h6z';
export const KEYBOARD = 'M2 6h20v12H2zM7 10h.1m4.9 0h.1m4.9 0h.1M8 14h8';
export const EYE = 'M2 12q10-14 20 0-10 14-20 0m10-2.5a2.5 2.5 0 10.01 0';
export const CODE = 'M8 7l-5 5 5 5m8-10l5 5-5 5';
export const GLOBE = 'M12 3a9 9 0 10.01 0M3 12h18M12 3q-8 9 0 18 8-9 0-18';
