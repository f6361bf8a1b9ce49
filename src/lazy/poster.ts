// What an element shows until the game arrives. It is built without markup or inline styles, which a strict policy blocks.
import styles from './poster.css?inline';

const PLAY: Partial<Record<string, string>> = {
  de: 'Spielen',
  es: 'Jugar',
  fr: 'Jouer',
  pt: 'Jogar',
  ja: 'プレイ',
};

/** `isBusy`: someone is waiting for the game to start. `label` is the page's own word for Play. */
export type ShowPoster = (isBusy: boolean, hasFailed: boolean, label?: string) => void;

/** Fills the element's shadow root, and returns the function that brings it up to date. */
export function makePoster(host: HTMLElement, onPlay: () => void): ShowPoster {
  const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  const [slot, button] = ['slot', 'button'].map((tag) => document.createElement(tag));
  slot.setAttribute('name', 'start');
  slot.append(button);
  root.replaceChildren(slot);
  // A page's own start panel decides for itself what a tap means.
  slot.onclick = ({ target }) => host.contains(target as Node) || onPlay();

  // A sheet belongs to one document, and the element may have been moved to another.
  const view = host.ownerDocument.defaultView;
  if (view) {
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(styles);
    root.adoptedStyleSheets = [sheet];
  }

  return (isBusy, hasFailed, label) => {
    const language = (host.closest<HTMLElement>('[lang]') ?? document.documentElement).lang;
    button.textContent = (hasFailed ? '↻ ' : '') + (label ?? PLAY[language.slice(0, 2)] ?? 'Play');
    button.setAttribute('aria-busy', String(isBusy));
  };
}
