import { css } from 'lit';

export const workshopStyles = css`
  :host {
    --code: ui-monospace, 'Cascadia Mono', 'Roboto Mono', Menlo, Consolas, monospace;
    overflow: hidden;
  }
  .workshop {
    display: grid;
    grid-template: 'header' auto 'main' minmax(0, 1fr) 'output' auto 'nav' auto / minmax(0, 1fr);
    box-sizing: border-box;
    height: 100%;
    padding-block: var(--unseen-top, 0) var(--unseen-bottom, 0);
  }
  /* What a keyboard leaves is for the code. */
  :host([keyboard]) .console {
    display: none;
  }
  :host([keyboard]) .failure {
    align-items: start;
    max-height: calc((100cqh - var(--unseen-top) - var(--unseen-bottom)) / 4);
  }
  header {
    position: relative;
    grid-area: header;
    margin: 0;
    padding: 4px;
  }
  header h1 {
    flex: none;
    margin-right: 12px;
  }
  header input[type='text'] {
    flex: 1;
    width: 0;
    border-color: var(--edge, var(--raised));
    font-weight: 700;
    text-overflow: ellipsis;
  }
  .saved {
    min-width: 4.2em;
    text-align: center;
  }
  .programs {
    min-height: 44px;
  }
  .narrow header {
    gap: 2px;
  }
  .narrow header input[type='text'] {
    padding-inline: 8px;
  }
  /* Over the name's lower edge, since the name needs all the width there is. */
  .narrow .saved {
    position: absolute;
    right: 108px;
    bottom: -1px;
    min-width: 0;
    padding-inline: 4px;
    background: var(--ground);
    font-size: min(0.7rem, 14px);
    line-height: 1;
  }
  nav {
    display: flex;
    grid-area: nav;
    gap: 4px;
    padding: 4px 6px;
    background: var(--surface);
  }
  nav button {
    flex: 1 1 auto;
    min-height: 44px;
  }
  .narrow nav button {
    flex-direction: column;
    gap: 0;
    padding: 2px;
    border-radius: 14px;
    overflow-wrap: anywhere;
    hyphens: auto;
    font-size: min(0.75rem, 3.6cqw);
    letter-spacing: -0.03em;
    line-height: 1.1;
  }
  .code,
  .side {
    position: relative;
    grid-area: main;
    min-height: 0;
  }
  .code {
    display: flex;
    flex-direction: column;
  }
  .editor {
    flex: 1;
    min-height: 0;
    border: 1px solid var(--edge, transparent);
    background: color-mix(in srgb, var(--ground), #000 35%);
    font-size: clamp(0.75rem, 3.6cqw, 0.85rem);
    font-weight: 400;
  }
  .editor:focus-within {
    border-color: var(--muted);
  }
  /* An iPhone zooms in on any smaller text that is being edited. */
  @supports (-webkit-touch-callout: none) {
    .editor {
      font-size: max(16px, 0.85rem);
    }
  }
  .shared,
  .failure {
    display: flex;
    gap: 8px;
    align-items: center;
    padding: 6px 12px;
    background: var(--surface);
    font-size: 0.85rem;
  }
  .shared p {
    flex: 1;
  }
  .shared button {
    min-height: 44px;
  }
  .output {
    grid-area: output;
  }
  .failure {
    max-height: 30cqh;
    overflow: hidden;
    background: color-mix(in srgb, var(--ground), #ff5f7a 28%);
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  /* Reversed, so that it stays scrolled to the latest line. */
  .console {
    display: flex;
    flex-direction: column-reverse;
    height: 20cqh;
    padding: 4px 12px;
    overflow-y: auto;
    border-top: 1px solid var(--raised);
    background: color-mix(in srgb, var(--ground), #000 35%);
    outline-offset: -3px;
  }
  .console pre {
    margin: 0 0 auto;
    font: 400 0.8rem/1.4 var(--code);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .narrow:not(.shows-code) .console {
    height: clamp(1.6rem, 7cqh, 4rem);
  }
  .narrow.shows-reference .output {
    display: none;
  }
  .reference,
  .compare {
    padding: 4px 14px 16px;
    overflow: hidden auto;
    overscroll-behavior: contain;
    outline-offset: -3px;
  }
  .side h2 {
    color: var(--mint);
    font-size: 1rem;
    font-weight: 800;
  }
  .reference h2 {
    margin-top: 12px;
  }
  dt {
    margin-top: 6px;
    color: var(--gold);
    overflow-wrap: anywhere;
  }
  dt code {
    font: 600 0.85rem var(--code);
  }
  dd {
    font-size: 0.88rem;
  }
  .entry {
    display: grid;
    gap: 0;
    justify-content: start;
    text-align: left;
  }
  .entry[aria-current] {
    border-color: var(--mint);
  }
  .entry small {
    font-weight: 500;
  }
  h3 {
    color: var(--mint);
    font-size: 0.95rem;
  }
  .workshop.wide {
    grid-template: 'header nav' auto 'main side' minmax(0, 1fr) 'output side' auto / 50% 50%;
  }
  .wide nav {
    padding-inline: 14px;
    background: none;
  }
  .wide .side {
    grid-area: side;
  }
  .wide .editor {
    font-size: 0.95rem;
  }
  /* A phone on its side has no height to spare. */
  @container (aspect-ratio > 1.3) {
    .workshop.narrow {
      grid-template:
        'nav header' auto 'nav main' minmax(0, 1fr) 'nav output' auto / minmax(4.4rem, max-content)
        minmax(0, 1fr);
    }
    .narrow nav {
      flex-direction: column;
      padding: 4px;
    }
    .narrow nav button {
      font-size: 0.7rem;
    }
    .narrow.shows-watch header {
      display: none;
    }
  }
`;
