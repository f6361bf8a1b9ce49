import { css } from 'lit';
import { SIDEWAYS } from '../activities/frenzy/lobby.ts';
import { SHORT } from '../friends/game-picker.ts';

export const roomStyles = css`
  .page {
    display: flex;
    flex-direction: column;
  }
  .card {
    gap: 8px;
    text-align: left;
  }
  .invite {
    grid-template-columns: auto minmax(0, 1fr);
    gap: 4px 12px;
    align-items: center;
  }
  .invite > svg {
    grid-row: span 3;
    width: clamp(104px, min(36cqw, 22cqh), 200px);
    height: auto;
    border-radius: 10px;
    background: #fff;
    fill: #000;
    stroke: none;
    shape-rendering: crispedges;
  }
  .code {
    color: var(--gold);
    font-size: clamp(1.2rem, 6.4cqmin, 2rem);
    font-weight: 900;
    letter-spacing: 0.04em;
    line-height: 1.1;
  }
  .code small {
    display: block;
    font-size: 0.8rem;
    font-weight: 600;
    letter-spacing: 0;
  }
  .address {
    line-height: 1.15;
    user-select: all;
  }

  .invite button {
    min-height: 44px;
  }
  .invite .problem {
    grid-column: 1 / -1;
  }
  .members {
    display: grid;
    gap: 6px;
    margin: 0;
    padding: 0;
  }
  .seat {
    min-height: 44px;
  }
  .seat.away :is(.picture, bdi) {
    opacity: 0.5;
  }
  .wins {
    display: flex;
    gap: 2px;
    align-items: center;
    color: var(--gold);
    font-weight: 800;
  }
  .wins svg {
    width: 18px;
  }
  /* By then everyone is in, and what is wanted is the next game. */
  .played .invite {
    order: 2;
  }
  .played .people {
    order: 1;
  }
  .seat select {
    flex: none;
    width: auto;
  }
  .start {
    order: 3;
    margin-top: auto;
  }
  .start p {
    flex: 1 0 100%;
    text-align: center;
  }
  .problem {
    color: var(--gold);
  }
  form.card {
    gap: 12px;
    padding: 16px;
  }
  form label {
    display: grid;
    gap: 8px;
    font-weight: 700;
  }
  [name='code'] {
    font-weight: 800;
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
  .cast {
    display: flex;
    gap: 6px;
    justify-content: center;
  }
  .cast .picture {
    width: min(56px, 9cqh);
  }
  .waiting {
    justify-items: center;
    text-align: center;
  }
  @container ${SHORT} {
    .members {
      gap: 0;
    }
    .crowded .picked:has(select) p {
      display: none;
    }
  }
  @container ${SIDEWAYS} {
    form.card {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    form.card > :not(label) {
      grid-column: 1 / -1;
    }
    .lobby {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      grid-template-rows: auto auto 1fr auto;
      align-items: start;
    }
    .lobby :is(header, .start) {
      grid-column: 1 / -1;
    }
    .lobby .people {
      grid-area: 2 / 2 / 4;
    }
    .page:not(.lobby) {
      max-width: 30rem;
    }
  }
`;
