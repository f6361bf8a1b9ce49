import { css } from 'lit';

export const scoresStyles = css`
  .page {
    max-width: 36rem;
  }
  h2 {
    color: var(--mint);
    font-size: 1.15rem;
  }
  .shelves {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .shelves button {
    flex: 1 1 auto;
    min-height: 44px;
    padding-inline: 8px;
    font-size: 0.9rem;
  }
  .picker {
    position: relative;
    display: flex;
    gap: 8px;
    align-items: center;
  }
  .picker .picture {
    width: 44px;
  }
  .picker select {
    flex: 1;
    width: 0;
    min-height: 48px;
    border-radius: var(--radius);
    padding-right: 40px;
    font-weight: 700;
    text-overflow: ellipsis;
    appearance: none;
    cursor: pointer;
  }
  .picker svg {
    position: absolute;
    right: 12px;
    rotate: 180deg;
    pointer-events: none;
  }
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    gap: 10px;
    align-items: center;
    padding: 8px 10px;
    border: 1px solid var(--edge, transparent);
    border-radius: var(--radius);
    background: var(--surface);
  }
  li.mine {
    background: var(--raised);
  }
  li div {
    flex: 1;
    min-width: 0;
  }
  li p {
    display: flex;
    flex-wrap: wrap;
    column-gap: 10px;
    font-size: 1.05rem;
    font-weight: 700;
    line-height: 1.45;
  }
  bdi {
    /* Stacked accents would spill over the rows around. */
    overflow: hidden;
  }
  b {
    margin-left: auto;
    color: var(--gold);
    font-variant-numeric: tabular-nums;
  }
  em {
    color: var(--mint);
    font-style: normal;
  }
  .rank {
    flex: none;
    display: grid;
    place-items: center;
    width: max(34px, 1.5em);
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--ground);
    font-weight: 800;
  }
  li:nth-child(-n + 3) .rank {
    background: var(--medal);
    box-shadow: inset 0 -3px #0002;
    color: var(--ground);
  }
  li:nth-child(1) {
    --medal: var(--gold);
    border-color: var(--gold);
  }
  li:nth-child(2) {
    --medal: #d5e4e8;
  }
  li:nth-child(3) {
    --medal: #e8ab80;
  }
  li button {
    flex: none;
    min-height: 44px;
    padding: 0;
    border-radius: 50%;
    color: var(--mint);
  }
  .empty {
    display: grid;
    gap: 12px;
    justify-items: center;
    padding: 5cqh 16px;
    text-align: center;
  }
  .empty .picture {
    width: clamp(64px, 20cqh, 160px);
    border-radius: 50%;
    background: var(--surface);
    box-shadow:
      0 0 0 1.2cqh #8be6c314,
      0 0 0 2.8cqh #8be6c30a;
    margin-bottom: 2cqh;
  }
  .empty .primary {
    width: min(100%, 16rem);
  }
`;
