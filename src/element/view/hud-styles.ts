import { css } from 'lit';
import { NARROW, WIDE } from './layout-styles.ts';

/** How the scores, lives, clock and goals look. */
export const hudStyles = css`
  .player,
  .best {
    display: grid;
    align-content: center;
    padding: 3px 0 0 12px;
    font-variant-numeric: tabular-nums;
    line-height: 1.1;
  }
  .player b,
  .best b {
    container-type: size;
    display: flex;
    align-items: center;
    height: 1.1em;
    contain: strict;
  }
  .fitted {
    /* The bold digits of the widest common fonts are 0.7em across. */
    font-size: min(1em, 100cqw / var(--length) / 0.7);
  }
  .player b {
    font-size: min(1.5 * var(--rem), 6.4cqmin);
    font-weight: 800;
  }
  .beaten,
  .beaten small {
    color: var(--gold);
    white-space: nowrap;
  }
  .lively.beaten small {
    justify-self: start;
    animation: cheer 0.6s 3 ease-in-out;
  }
  .player {
    --seat: var(--text);
    color: var(--seat);
  }
  .who bdi,
  .rival bdi,
  .news bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .player:has(.who) {
    grid-template-columns: minmax(0, 1fr);
    margin-inline: 4px;
    padding: 2px 8px;
    border-radius: 14px;
  }
  .row.who {
    flex-wrap: nowrap;
    gap: 4px;
    font-weight: 700;
  }
  .who .picture {
    flex: none;
  }
  .player.swims,
  .news {
    background: var(--seat);
    color: var(--ground);
  }
  .news {
    display: flex;
    min-width: 0;
    white-space: pre;
    padding: 0.1em 0.8em;
    border-radius: 1em;
    font-size: 1.15em;
    font-weight: 800;
  }
  .news.lively {
    animation: pop 0.4s cubic-bezier(0.3, 1.8, 0.6, 1);
  }
  .rival {
    grid-template-columns: minmax(0, 1fr);
  }
  .rival small {
    display: flex;
    gap: 3px;
    align-items: center;
  }
  .rival .picture {
    flex: none;
    width: 1.4em;
    opacity: 0.7;
  }
  .best.rival b {
    font-size: 1.25em;
    font-weight: 800;
    white-space: nowrap;
  }
  .progress .rival {
    flex: 0 1 9em;
    min-width: 6em;
  }
  .ahead b {
    color: var(--mint);
  }
  .behind b {
    color: var(--accent);
  }
  .best,
  .progress {
    font-size: min(var(--rem), 4.6cqmin);
    font-weight: 700;
  }
  .clock {
    font-size: 1.4em;
    font-variant-numeric: tabular-nums;
  }
  .row {
    display: flex;
    gap: 0 2px;
    align-items: center;
    min-height: var(--size);
    font-size: min(0.9 * var(--rem), 4cqmin);
    --size: min(24px, 6cqmin);
  }
  .row .picture {
    width: var(--size);
  }
  .progress {
    display: flex;
    column-gap: 8px;
    align-items: center;
    justify-content: space-between;
    padding: 2px 12px;
  }
  .progress.goals {
    flex-wrap: wrap;
    gap: 0 0.8em;
    justify-content: space-evenly;
    padding: 0 4px;
    line-height: 1.15;
    font-size: min(0.9 * var(--rem), 3.6cqmin);
  }
  /* Room for two lines, so that the board does not move as the counts change. */
  .progress.goals li:not(.aim) {
    flex: 1 1 0;
    justify-content: center;
    min-height: 2.5em;
    margin-inline: 4px;
  }
  .best span {
    overflow-wrap: anywhere;
    hyphens: auto;
  }
  .multiplier {
    color: var(--muted);
    font-size: min(1.2 * var(--rem), 5.2cqmin);
    font-weight: 800;
  }
  .raised,
  .low-time {
    color: var(--gold);
  }

  @container ${NARROW} {
    .best {
      grid-template-columns: auto 1fr;
      gap: 4px;
      align-items: center;
    }
  }

  @container ${WIDE} {
    .player,
    .best,
    .progress {
      padding: 3cqh 0 0 min(3cqw, 12%);
    }
    .player b {
      font-size: min(2.4 * var(--rem), 7cqmin, 3.4cqw);
    }
    .progress {
      display: grid;
      justify-content: start;
    }
    .progress.goals {
      gap: 0.5em;
      justify-content: start;
      padding: 3cqh 0 0 min(3cqw, 12%);
      font-size: min(var(--rem), 4.2cqmin);
    }
    .progress.goals li:not(.aim) {
      justify-content: start;
      min-height: 0;
    }
    .row {
      flex-wrap: wrap;
      align-content: start;
      --size: clamp(18px, 5cqmin, 36px);
    }
  }
`;
