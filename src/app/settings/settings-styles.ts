import { css } from 'lit';

export const settingsStyles = css`
  .page {
    max-width: 56rem;
  }
  .columns > div,
  .group {
    display: flex;
    flex-direction: column;
    gap: 14px;
  }
  .columns {
    display: grid;
    gap: 14px;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
  }
  .group {
    padding: 14px;
    border: 1px solid var(--edge, transparent);
    border-radius: 24px;
    background: var(--surface);
  }
  h2 {
    display: flex;
    gap: 8px;
    align-items: center;
    color: var(--mint);
    font-size: 1.15rem;
    font-weight: 800;
  }
  .presets,
  .actions,
  .clusters {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
  }
  .presets button,
  .actions button {
    flex: 1 1 7rem;
  }
  .actions button {
    min-width: min(100%, 8rem);
    padding-inline: 8px;
  }
  .presets button {
    flex-direction: column;
    gap: 0;
    justify-content: start;
    padding: 6px 8px 10px;
    border-width: 2px;
    background: var(--ground);
    color: inherit;
  }
  .presets button[aria-pressed='true'] {
    border-color: var(--mint);
    background: var(--raised);
    box-shadow: 0 0 0 1px var(--mint);
  }
  .presets .picture {
    width: 56px;
  }
  .presets b {
    font-size: 1.15rem;
  }
  /* A live region has to be there before its text, but need not take up a row. */
  div[role='status']:not(:has(p)) {
    margin-top: -14px;
  }
  .note {
    padding: 10px 12px;
    border-radius: 14px;
    background: var(--ground);
    color: var(--gold);
    font-size: 0.9rem;
  }
  .choice label:has(.sample) {
    flex-direction: column;
    gap: 2px;
    justify-content: start;
    font-size: 0.8rem;
  }
  .sample {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    width: 100%;
    max-width: 150px;
    padding: 4px;
    border-radius: 12px;
    background: var(--ground);
  }
  .sample canvas {
    width: 100%;
  }
  .sample .board-picture {
    grid-column: span 4;
  }
  .name {
    display: flex;
    gap: 10px;
    align-items: center;
  }
  .name .picture {
    width: 44px;
  }
  .name input {
    flex: 1;
    width: 0;
  }
  .clusters {
    gap: 14px;
    justify-content: space-around;
  }
  .cluster {
    display: grid;
    grid-template-areas: '. up .' 'left down right' 'name name name';
    grid-auto-columns: minmax(44px, auto);
    gap: 4px;
    text-align: center;
  }
  .cluster button {
    padding: 2px 4px 5px;
    border-radius: 10px;
    box-shadow: inset 0 -4px #0004;
  }
  progress {
    width: 100%;
    accent-color: var(--mint);
  }
  .cluster .long {
    max-width: 6.75em;
    line-height: 1.1;
    font-size: 0.75rem;
  }
  .cluster span {
    grid-area: name;
    font-weight: 700;
  }
  .up {
    grid-area: up;
  }
  .left {
    grid-area: left;
  }
  .down {
    grid-area: down;
  }
  .right {
    grid-area: right;
  }
`;
