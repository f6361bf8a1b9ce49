import { css } from 'lit';

export const styles = css`
  main {
    display: grid;
    gap: 16px;
    grid-template-columns: minmax(0, 1fr);
    max-width: 76rem;
    margin: auto;
    padding: 16px 12px 32px;
  }
  header {
    display: grid;
    gap: 4px;
    justify-items: start;
  }
  header a {
    padding: 12px 0;
    color: var(--mint);
    font-weight: 700;
  }
  h1 {
    font-size: clamp(1.5rem, 4vw, 2.2rem);
    font-weight: 800;
    line-height: 1.15;
  }
  h2,
  legend {
    padding: 0;
    font-size: 1.15rem;
    font-weight: 800;
  }
  .preview {
    position: sticky;
    top: 0;
    z-index: 1;
    height: max(256px, 52svh);
    padding: 8px 0;
    background: var(--ground);
  }
  pacman-game {
    aspect-ratio: auto;
    border-radius: var(--radius);
    box-shadow: 0 0 0 2px var(--raised);
  }
  [slot='start'] {
    align-self: end;
    margin-bottom: 12px;
  }
  /* Above the goals. */
  [stage] [slot='start'] {
    margin-bottom: 84px;
  }
  [role='status'],
  .warning {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .warning {
    color: var(--gold);
  }
  form {
    display: grid;
    gap: 16px;
  }
  fieldset,
  .snippet {
    display: grid;
    gap: 12px;
    min-width: 0;
    margin: 0;
    padding: 16px;
    border: 0;
    border-radius: var(--radius);
    background: var(--surface);
  }
  fieldset {
    grid-template-columns: repeat(auto-fill, minmax(max(9rem, 40%), 1fr));
  }
  fieldset:has(.color) {
    grid-template-columns: repeat(auto-fill, minmax(60px, 1fr));
  }
  /* A floated legend is an ordinary cell of the grid. */
  legend {
    float: left;
  }
  legend,
  .text,
  .checkbox {
    grid-column: 1 / -1;
  }
  label {
    display: grid;
    gap: 4px;
    color: var(--muted);
    font-size: 0.9rem;
  }
  input,
  select {
    width: 100%;
    height: 44px;
    margin: 0;
    padding: 0 10px;
    border: 1px solid #5f8d98;
    border-radius: 12px;
    background: var(--ground);
    color: var(--text);
    font: inherit;
    font-size: 1rem;
  }
  ::placeholder {
    color: #86a9ad;
  }
  .checkbox {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 44px;
    color: var(--text);
    font-size: 1rem;
    cursor: pointer;
  }
  .checkbox input {
    width: 26px;
    height: 26px;
    accent-color: var(--accent);
  }
  .color {
    text-align: center;
  }
  .color input {
    padding: 3px;
    cursor: pointer;
  }
  ::-webkit-color-swatch-wrapper {
    padding: 0;
  }
  ::-webkit-color-swatch {
    border: 0;
    border-radius: 8px;
  }
  ::-moz-color-swatch {
    border: 0;
    border-radius: 8px;
  }
  output {
    font-weight: bold;
  }
  .server {
    margin-top: 8px;
  }
  .muted a {
    color: inherit;
  }
  pre {
    margin: 0;
    padding: 12px;
    border-radius: 12px;
    background: var(--ground);
    color: var(--mint);
    font-size: 0.85rem;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 12px;
    align-items: center;
  }
  .primary {
    min-height: 48px;
    padding-inline: 28px;
    font-size: 1.1rem;
  }

  @media (width >= 700px), (width >= 540px) and (orientation: landscape) {
    main {
      gap: 16px min(24px, 2vw);
      grid-template: 'header preview' auto 'snippet preview' auto 'form preview' 1fr / minmax(0, 1fr) minmax(
          0,
          1fr
        );
      padding: 8px min(24px, 2vw) 32px;
    }
    header {
      grid-area: header;
    }
    .snippet {
      grid-area: snippet;
    }
    form {
      grid-area: form;
    }
    .preview {
      grid-area: preview;
      height: min(100svh - 16px, 60rem);
      padding: 16px 0 8px;
    }
  }
`;
