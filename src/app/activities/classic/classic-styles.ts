import { css } from 'lit';

export const classicStyles = css`
  .page {
    --gap: clamp(6px, 1.3cqh, 12px);
    grid-template:
      'header' auto 'scene' minmax(60px, 1fr)
      'rule-sets' auto 'pair' auto 'study' auto 'play' auto / minmax(0, 1fr);
    gap: var(--gap);
    max-width: 30rem;
    min-height: 100%;
    padding-bottom: var(--gap);
  }
  header {
    grid-area: header;
  }
  .rule-sets {
    grid-area: rule-sets;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(8.5rem, 40%)), 1fr));
    gap: var(--gap);
    align-content: end;
  }
  .rule-sets label {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0 6px;
    align-content: start;
    align-items: center;
    padding: calc(var(--gap) - 2px) min(10px, 2cqw);
    border: 2px solid var(--edge, transparent);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .rule-sets label:has(:checked) {
    border-color: var(--mint);
    background: var(--raised);
    box-shadow: 0 0 0 1px var(--mint);
  }
  .picture {
    width: clamp(28px, 5cqh, 46px);
  }
  .rule-sets small {
    grid-column: span 2;
    font-size: 0.78rem;
    line-height: 1.25;
  }
  .pair,
  .study {
    grid-area: pair;
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
  }
  .board {
    flex: 1 1 10rem;
    min-width: 0;
    padding: 4px 4px 4px 10px;
    background: var(--surface);
    text-align: left;
    line-height: 1.2;
  }
  .scene {
    grid-area: scene;
    position: relative;
  }
  .board-picture {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .board span {
    flex: 1;
    display: grid;
  }
  .board span > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    font-weight: 500;
  }

  .study {
    grid-area: study;
  }
  .study button {
    flex: 1 1 auto;
    min-height: 44px;
    padding-inline: 6px;
    background: var(--surface);
    font-size: 0.9rem;
  }
  .study svg {
    color: var(--mint);
  }
  .primary {
    grid-area: play;
    min-height: clamp(52px, 9cqh, 72px);
  }
  @container (aspect-ratio > 1.3) and (width > 540px) {
    .page {
      grid-template:
        'header header' auto 'scene rule-sets' 1fr 'scene pair' auto 'scene study' auto 'scene play' auto / minmax(
          0,
          2fr
        )
        minmax(0, 3fr);
      max-width: 56rem;
    }
  }
`;
