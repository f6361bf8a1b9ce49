import { css } from 'lit';
import { WIDE } from './layout-styles.ts';

/** In its player's half of the room for thumbs. */
const UNDER_THE_BOARD = css`
  position: absolute;
  grid-area: pads;
  inset: 2px calc(50% + 8px - var(--shift)) 6px calc(12px + var(--shift));
  height: auto;
  margin: 0;
`;

/**
 * A gauge takes the room that is left over, so that no number can move the board, and lays itself out for that
 * room. `1em` in it is the dial's diameter.
 */
export const gaugeStyles = css`
  .gauge {
    position: relative;
    justify-items: center;
    font-variant-numeric: tabular-nums;
    --glow: color-mix(in oklab, var(--mint), var(--gold) min(100%, var(--own-heat) * 175%));
  }
  /* Out of the flow. A grid measures its items twice, and would have this restyled for each size at every new number. */
  .room {
    container: gauge / size;
    contain: size layout;
    position: absolute;
    inset: 0;
    display: grid;
    justify-items: inherit;
    align-items: start;
  }
  .layout > .gauge {
    grid-area: pads;
    min-height: 40px;
    margin: 2px 12px 6px;
  }
  .padded.left > .gauge {
    margin-left: calc(var(--pad) + 4cqw + 12px);
  }
  .padded.right > .gauge {
    margin-right: calc(var(--pad) + 4cqw + 12px);
  }
  /* Among several, each is under its score and in its colour. */
  .player .gauge {
    --glow: var(--seat);
    --shift: 0px;
    height: min(24px, 6cqmin);
    margin-right: 6px;
  }
  :is(.p1, .p3).player .gauge {
    --shift: calc(50% - 4px);
  }

  .readings {
    display: grid;
    grid-template: 'drain drain' max(5px, 0.17em) 'dial haul' 1em / 1em minmax(0, 1fr);
    gap: 0.11em;
    width: min(100%, 4em);
    font-size: min(77cqh, 40cqw, 190px);
    font-weight: 800;
    line-height: 1;
    /* A layer of its own, or each new number would have the ripples behind it painted again. */
    will-change: transform;
  }
  .drain {
    grid-area: drain;
    overflow: hidden;
    border-radius: 1em;
    background: color-mix(in srgb, var(--text) 14%, transparent);
    forced-color-adjust: none;
  }
  .drain i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--glow);
    transform: translateX(-100%);
    will-change: transform;
  }
  /* Stripes, so that colour is not the only warning. */
  .drain .ebbing {
    background: repeating-linear-gradient(-55deg, var(--accent) 0 0.1em, var(--text) 0 0.15em);
  }

  /* Its rim fills on the way to the next step. */
  .dial {
    grid-area: dial;
    display: grid;
    padding: 0.075em;
    border-radius: 50%;
    background: conic-gradient(
      var(--glow) calc(var(--step) * 1turn),
      color-mix(in srgb, var(--text) 14%, transparent) 0
    );
    box-shadow: 0 0 0.3em color-mix(in srgb, var(--glow) calc(var(--own-heat) * 60%), transparent);
  }
  .times {
    display: grid;
    place-content: center;
    border: 0.06em solid var(--ground);
    border-radius: 50%;
    background: var(--ground);
    color: var(--glow);
    font-size: 0.44em;
    letter-spacing: -0.05em;
  }
  .hot .times {
    background: var(--glow);
    color: var(--ground);
  }

  .haul {
    grid-area: haul;
    display: flex;
    flex-direction: column;
    justify-content: center;
  }
  .caption {
    font-size: max(11px, 0.095em);
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  .shoal {
    display: flex;
    gap: 0.03em;
    align-items: center;
    white-space: nowrap;
  }
  /* Two digits and a limit must fit beside the dial. */
  .shoal:has(small) {
    font-size: 0.82em;
  }
  .shoal .picture {
    flex: none;
    width: 0.46em;
    rotate: -90deg;
  }
  .count {
    font-size: 0.48em;
  }
  .count small {
    font-size: 0.55em;
  }
  .worth {
    container-type: size;
    contain: strict;
    display: flex;
    flex: none;
    align-items: center;
    height: 1.05em;
    margin-top: 0.06em;
    color: var(--gold);
    font-size: 0.34em;
    white-space: nowrap;
  }
  .empty .count,
  .empty .worth {
    color: var(--muted);
  }
  .brimming .count,
  .brimming .count small,
  .countdown.soon {
    color: var(--accent);
  }
  .gulping .count,
  .gulping .caption {
    color: var(--gold);
  }
  .landed .worth {
    justify-content: center;
    padding: 0 0.3em;
    border-radius: 1em;
    background: var(--gold);
    color: var(--ground);
  }

  .countdown {
    display: flex;
    flex: none;
    gap: 0.25em;
    align-items: center;
    height: 1em;
    margin: 0 auto 0 1em;
    color: var(--gold);
    font-size: 1.6em;
    font-variant-numeric: tabular-nums;
  }
  .countdown > * {
    width: 1.3em;
  }
  .countdown .moon {
    width: 1em;
    height: 1em;
    border-radius: 50%;
    box-shadow: inset -0.3em -0.12em;
  }

  .lively .risen {
    animation: rise 0.45s ease-out;
  }
  .lively .fallen {
    animation: fall 0.5s ease-out;
  }
  .lively .landed .worth {
    animation: land 0.9s ease-out;
  }
  @keyframes rise {
    from {
      scale: 1.35;
    }
  }
  @keyframes fall {
    20%,
    60% {
      rotate: -16deg;
      scale: 0.8;
    }
    40%,
    80% {
      rotate: 12deg;
    }
  }
  @keyframes land {
    from {
      scale: 0.6;
    }
    20% {
      scale: 1.12;
      rotate: -3deg;
    }
  }

  /* A column. */
  @container gauge (aspect-ratio < 1.05) {
    .readings {
      grid-template: 'drain' 0.17em 'dial' 1em 'haul' 1.1em / minmax(0, 1fr);
      width: min(100%, 1.6em);
      font-size: min(39cqh, 68cqw, 190px);
    }
    .dial {
      justify-self: center;
      width: 1em;
    }
    .shoal,
    .worth,
    .caption {
      justify-content: center;
      text-align: center;
    }
  }
  @container gauge (height < 150px) or ((width < 270px) and (height < 300px)) {
    .caption {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  /* One line, over a thin bar. Here 1em is the line's height. */
  @container gauge (height < 48px) {
    .readings {
      grid-template: 'dial haul' 1em 'drain drain' max(4px, 0.22em) / auto minmax(0, 1fr);
      gap: 1px 0.25em;
      width: min(100%, 12em);
      font-size: min(74cqh, 21cqw);
    }
    .dial {
      padding: 0;
      background: none;
      box-shadow: none;
    }
    .dial .times {
      border: 0;
      background: none;
      color: var(--glow);
      font-size: 1em;
    }
    .haul {
      flex-direction: row;
      align-items: center;
      gap: 0.3em;
    }
    .shoal:has(small) {
      font-size: 1em;
    }
    .shoal .picture {
      width: 1em;
    }
    .count,
    .worth {
      font-size: 0.85em;
    }
    .count small {
      font-size: 0.6em;
    }
    .worth {
      flex: 1;
      justify-content: end;
    }
  }
  /* It would be too small to read. */
  @container gauge (height < 48px) and (width < 135px) {
    .worth {
      opacity: 0;
    }
  }

  /* A small box has nothing left over, so the gauge lies beside the clock, where the treasures would be. */
  @container (height < 480px) and (not (${WIDE})) {
    .layout.layout > .gauge {
      grid-area: progress;
      min-height: 28px;
      margin: 2px 12px 3px 24cqw;
    }
    .layout.layout:has(.countdown) > .gauge {
      margin-left: 47cqw;
    }
    .gauge ~ .progress .countdown {
      margin-left: 0.6em;
      font-size: 1.3em;
    }
    .gauge ~ .progress .row {
      visibility: hidden;
    }
  }

  /* A phone has room under the board for two, laid out as the players sit. */
  @container (aspect-ratio < 0.6) {
    .layout:where(.shared):not(.padded, :has(.p2)) .player .gauge {
      ${UNDER_THE_BOARD}
    }
    .layout:where(.shared):not(.padded):has(.player .gauge) .pads {
      min-height: 40px;
    }
  }
  /* A tall one has it for four, or for two above their D-pads. */
  @container (aspect-ratio < 0.53) {
    :where(.shared) .player .gauge {
      ${UNDER_THE_BOARD}
    }
    .layout:where(.shared):has(.p2) :is(.p0, .p1) .gauge {
      bottom: calc(50% + 22px);
    }
    /* Above their scores. */
    :where(.shared) :is(.p2, .p3).player .gauge {
      top: calc(50% - 14px);
      bottom: 40px;
    }
    .layout:where(.shared):not(.padded):has(.p2 .gauge) .pads {
      min-height: 110px;
    }
    .padded:where(.shared) .player .gauge {
      bottom: calc(var(--pad) + 22px);
    }
    .padded:where(.shared):has(.player .gauge) .pads {
      align-items: end;
      min-height: calc(var(--pad) + 54px);
      padding-bottom: 8px;
    }
  }

  @container ${WIDE} {
    .layout > .gauge {
      grid-area: aside / aside / left;
      margin: 6px min(3cqw, 16px);
    }
    /* Clear of the explanation. */
    .teaching > .gauge {
      grid-area: left;
    }
    .layout.padded > .gauge {
      grid-area: second / second / progress;
      margin: 6px 12px;
    }
    .layout.padded.right:not(.teaching) > .gauge {
      grid-row-end: aside;
    }
    .padded.left > .gauge ~ slot[name='controls'] {
      grid-row-start: aside;
    }
    .player .gauge {
      height: clamp(28px, 16cqh, 130px);
      margin-top: 4px;
      justify-items: start;
    }
    /* Several have no best score, and need the height that this saves. */
    .layout:has(.player .gauge) .progress {
      grid-area: best;
    }
    .countdown {
      margin: 0.2em 0;
    }
  }
`;
