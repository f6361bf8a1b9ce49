import { css } from 'lit';

export const classicStyles = css`
  .page {
    --gap: clamp(6px, 1.3cqh, 12px);
    grid-template: 'header' auto 'rule-sets' 1fr 'pair' auto 'study' auto 'play' auto / minmax(0, 1fr);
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
  .board-picture {
    width: clamp(36px, 6cqh, 54px);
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
  /* Where the board's name would be cut short. */
  @container (width < 360px) or ((aspect-ratio > 1.3) and (width < 720px)) {
    .board > svg {
      display: none;
    }
  }
  @container (aspect-ratio > 1.3) and (width < 620px) {
    .board-picture {
      display: none;
    }
  }
  @container (height > 540px) {
    .rule-sets {
      grid-template-columns: 1fr;
    }
    .rule-sets label {
      gap: 0 12px;
      padding: max(2px, 4cqh - 20px) 12px;
    }
    .rule-sets .picture {
      grid-row: span 2;
      width: clamp(40px, 8cqh, 72px);
    }
    .rule-sets b {
      align-self: end;
      font-size: clamp(1rem, 2.2cqh, 1.15rem);
    }
    .rule-sets small {
      grid-column: 2;
      align-self: start;
      font-size: clamp(0.78rem, 1.7cqh, 0.9rem);
    }
  }
  @container (aspect-ratio > 1.3) and (width > 540px) and (height < 560px) {
    .page {
      grid-template:
        'header header' auto 'rule-sets pair' 1fr 'rule-sets study' auto 'rule-sets play' auto / minmax(
          0,
          1.15fr
        )
        minmax(0, 1fr);
      max-width: 52rem;
      padding-inline: 6px;
    }
    .rule-sets {
      align-content: stretch;
    }
    .rule-sets label {
      align-content: center;
    }
    .rule-sets .picture {
      width: clamp(28px, 20cqh - 36px, 52px);
    }
    header {
      margin: 0;
      padding-inline: 0;
    }
    .rule-sets b {
      font-size: 0.9rem;
    }
    .board {
      flex-basis: 8rem;
    }
    .pair {
      align-content: end;
    }
  }
`;
