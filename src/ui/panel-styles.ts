import { css } from 'lit';
import { goalStyles } from './stage-goals.ts';

/** Panels that lie over the game. The app's own panels use these too. */
export const panelStyles = css`
  ${goalStyles}
  .panel {
    position: absolute;
    inset: 0;
    z-index: 1;
    display: flex;
    padding: 12px;
    overflow: auto;
    background: color-mix(in srgb, var(--ground) 66%, transparent);
    pointer-events: auto;
  }
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    width: min(100%, 22 * var(--rem));
    margin: auto;
    padding: clamp(12px, 4cqmin, 22px);
    border-radius: 28px;
    background: var(--surface);
    box-shadow: 0 12px 40px #0008;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .low {
    background: none;
    pointer-events: none;
  }
  .low .card {
    display: flex;
    gap: 6px;
    width: auto;
    margin-bottom: 0;
    padding: 6px;
  }
  .low h2 {
    display: none;
  }
  .low button {
    min-height: 44px;
    padding-inline: 4cqmin;
    font-size: min(var(--rem), 4.5cqw);
  }
  h2 {
    font-size: clamp(1.1 * var(--rem), 7cqmin, 1.7 * var(--rem));
    font-weight: 800;
  }
  .title,
  .totals,
  .totals p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
    align-items: center;
    justify-content: center;
  }
  .card .picture {
    width: clamp(32px, 14cqmin, 60px);
  }
  .summary {
    display: grid;
    gap: 1.5cqmin;
    align-content: center;
  }
  .summary .stars {
    font-size: clamp(24px, 12cqmin, 52px);
  }
  .lively .stars .earned {
    animation: arrive 0.4s backwards cubic-bezier(0.3, 1.8, 0.6, 1);
  }
  .lively .stars :nth-child(2) {
    animation-delay: 0.25s;
  }
  .lively .stars :nth-child(3) {
    animation-delay: 0.5s;
  }
  @keyframes arrive {
    from {
      scale: 0;
      rotate: -70deg;
    }
  }
  /* Much wider than a space, so that two scores never read as one. Those too long for a row take one each. */
  .totals:not(.crowd) {
    column-gap: calc(1.5 * var(--rem));
  }
  .totals p {
    flex: 1;
  }
  .totals b {
    font-size: clamp(1.4 * var(--rem), 11cqmin, 2.8 * var(--rem));
    font-weight: 800;
    line-height: 1.1;
    white-space: nowrap;
  }
  /* A name of any length takes one line, so that the scores are level. */
  .totals small {
    width: 0;
    min-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .totals small + b {
    width: 100%;
    font-size: clamp(1.2 * var(--rem), 6.5cqmin, 2 * var(--rem));
  }
  .duel p {
    display: grid;
    justify-items: center;
    align-self: start;
    min-width: 0;
  }
  .duel .unfinished {
    font-size: var(--rem);
    white-space: normal;
  }
  .totals .won {
    color: var(--gold);
  }
  h2.record {
    justify-self: center;
    font-size: clamp(1.1 * var(--rem), 7cqmin, 1.7 * var(--rem));
  }
  /* Two to a row, as they sit, each with the picture beside the name and the score. */
  .crowd p {
    display: grid;
    flex: 0 0 calc(50% - 4px);
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 6px;
    margin-block: 2px;
    text-align: left;
  }
  /* Three stand in a row. */
  .crowd:has(> :last-child:nth-child(3)) p {
    flex: 1 0 0;
    grid-template-columns: 1fr;
    justify-items: center;
    min-width: min-content;
    padding-inline: 7px;
    text-align: center;
  }
  .crowd .picture {
    grid-row: span 2;
    width: clamp(24px, 11cqmin, 44px);
  }
  .crowd small + b {
    font-size: min(1.15 * var(--rem), 5cqmin);
  }
  .record {
    position: relative;
    display: inline-block;
    margin: 0 6px;
    padding: 2px 12px;
    border-radius: 20px;
    background: var(--gold);
    color: var(--ground);
    font-size: min(1em, 8cqw);
  }
  .best-before {
    display: inline-block;
  }
  .lively .record,
  .lively:has(.record) .picture {
    animation: cheer 0.8s 4 ease-in-out;
  }
  /* Confetti: each shadow is one piece. */
  .lively .record::after {
    content: '';
    position: absolute;
    inset: 50%;
    width: 9px;
    height: 9px;
    border-radius: 3px;
    box-shadow:
      -120px -50px var(--gold),
      -70px -105px var(--accent),
      -10px -125px var(--mint),
      60px -110px var(--gold),
      125px -60px var(--accent),
      140px 10px var(--mint),
      85px 55px var(--gold),
      -60px 60px var(--mint),
      -130px 20px var(--accent);
    opacity: 0;
    animation: confetti 1.1s 3 ease-out;
  }
  @keyframes confetti {
    from {
      scale: 0.1;
      rotate: -25deg;
    }
    from,
    60% {
      opacity: 1;
    }
  }
  @keyframes cheer {
    50% {
      scale: 1.16;
      rotate: -5deg;
    }
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 8px;
    justify-content: space-around;
    padding: 2cqmin 4px;
    border-radius: var(--radius);
    background: var(--ground);
  }
  .feats {
    border-spacing: 4px 0;
    margin-top: 4px;
    padding: 1cqmin 2px;
    border-radius: var(--radius);
    background: var(--ground);
    font-size: clamp(13px, 4cqmin, var(--rem));
    font-weight: 800;
    line-height: 1.1;
    overflow-wrap: normal;
  }
  .feats :is(th, td) {
    padding: 0;
  }
  .feats .picture {
    display: block;
    width: 1.35em;
    margin: auto;
  }
  .feats th,
  dt {
    font-weight: 500;
    color: var(--muted);
    font-size: calc(0.75 * var(--rem));
  }
  dd {
    font-weight: 800;
  }
`;
