import { css } from 'lit';

export const journeyStyles = css`
  .page {
    gap: 0;
    max-width: 30rem;
  }
  .total {
    display: flex;
    align-items: center;
    padding-inline: 6px;
    white-space: nowrap;
  }
  .total svg {
    margin-right: 4px;
    color: var(--gold);
    fill: currentColor;
    stroke-width: 0;
  }
  .wardrobe {
    min-height: 44px;
    padding: 0 4px;
  }
  .wardrobe .picture {
    width: 42px;
  }
  .pond {
    position: relative;
    container-type: inline-size;
    margin-bottom: 4px;
  }
  /* Room for the marker on the first stage. */
  .pond:first-child {
    margin-top: 14px;
  }
  .pond > canvas {
    display: block;
    width: 100%;
  }
  .far > canvas {
    opacity: 0.55;
  }
  .pond h2 {
    position: absolute;
    inset: 2.6% 3% auto 58%;
    font-size: min(1.3rem, 6cqw);
    font-weight: 800;
    line-height: 1.1;
    text-align: center;
    text-shadow: 0 1px 6px #000;
  }
  .mirrored h2 {
    inset: 2.6% 58% auto 3%;
  }
  ol {
    margin: 0;
    list-style: none;
  }
  .pond li {
    position: absolute;
    translate: -50% -50%;
  }
  .pond button {
    position: relative;
    width: max(46px, 14cqw);
    min-height: 0;
    aspect-ratio: 1;
    padding: 0;
    border-radius: 50%;
    box-shadow:
      0 3px 0 #0007,
      inset 0 0 0 2px var(--mint);
    font-size: min(1.4rem, 6.5cqw);
    font-weight: 800;
  }
  .pond button:disabled {
    background: var(--surface);
    box-shadow: 0 3px 0 #0007;
    color: var(--muted);
    opacity: 1;
  }
  .pond .cleared {
    background: var(--mint);
    color: var(--ground);
  }
  .pond .here {
    background: var(--accent);
    box-shadow:
      0 3px 0 #0007,
      0 0 0 5px #ff9fae44;
    color: var(--on-accent);
  }
  .pond .stars {
    position: absolute;
    top: calc(100% - 7px);
    padding: 1px 5px;
    border-radius: 1em;
    background: var(--ground);
    font-size: max(12px, 3.6cqw);
  }
  .here .picture {
    position: absolute;
    bottom: 62%;
    width: 105%;
  }
  .stage {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: 8px;
    align-items: center;
  }
  .stage canvas {
    width: 100%;
    max-height: 40cqh;
    object-fit: contain;
  }
  .stage div {
    display: grid;
    gap: 8px;
  }
  .stage .goals {
    justify-content: start;
    font-weight: 700;
  }
  .pond .boss {
    width: max(68px, 21cqw);
    box-shadow:
      0 3px 0 #0007,
      inset 0 0 0 3px var(--gold);
  }
  .pond .boss .picture:first-child {
    position: static;
    width: 92%;
  }
  .boss:disabled .picture {
    filter: brightness(0.15);
  }
  /* Beside it, since above it would cover the stars of the stage before. */
  .boss.here .picture {
    width: 70%;
    right: 86%;
    bottom: 30%;
  }
`;
