import { css } from 'lit';

export const leagueStyles = css`
  .compare {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 10px;
  }
  .compare .setup {
    flex: 9 1 10rem;
    justify-content: start;
    padding-inline: 10px;
    font-size: 0.9rem;
    line-height: 1.15;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .setup + button {
    flex: 1 0 auto;
    min-width: 6.5em;
    padding-inline: 10px;
  }
  progress {
    display: block;
    width: 100%;
    accent-color: var(--mint);
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
  }
  th[scope='col'] {
    color: var(--muted);
    font-size: min(0.78rem, 3.4cqw);
    line-height: 1.15;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .choices > * {
    flex: 1 1 auto;
    max-width: 100%;
    padding-inline: 10px;
    font-size: 0.9rem;
  }
  .summary :is(th, td) {
    padding: 0 0 0 6px;
    border-bottom: 1px solid var(--raised);
    text-align: right;
    hyphens: auto;
  }
  .summary td {
    white-space: nowrap;
  }
  .summary td small {
    display: block;
  }
  .summary tr > :first-child {
    padding: 0;
    text-align: center;
  }
  .summary tr > :nth-child(2) {
    width: 60%;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .summary button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    width: 100%;
    min-height: 44px;
    padding: 4px 0;
    background: none;
    color: inherit;
    text-align: left;
    line-height: 1.15;
  }
  .summary .own {
    color: var(--accent);
  }
  .summary svg {
    width: 100%;
    height: 14px;
    overflow: visible;
    stroke: #fff9;
    stroke-width: 2.5;
  }
  .summary path {
    vector-effect: non-scaling-stroke;
  }
  .summary .interval {
    stroke: #3a9c8c;
    stroke-width: 14;
    stroke-linecap: butt;
  }
  .own .interval {
    stroke: #d9627a;
  }
  .fault {
    display: block;
    color: var(--gold);
    font-size: 0.82rem;
    font-weight: 500;
    overflow-wrap: anywhere;
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .chips button {
    min-height: 44px;
    padding-inline: 12px;
    font-size: 0.85rem;
  }
  .grid {
    overflow-x: auto;
  }
  .games :is(th, td) {
    overflow-wrap: anywhere;
  }
  /* A name may break anywhere, so a column without scores would shrink to one letter. */
  .grid th {
    min-width: 4.5rem;
  }
  .games td {
    padding: 2px;
    text-align: center;
  }
  .game-list {
    table-layout: fixed;
  }
  .game-list thead th {
    position: sticky;
    /* Over the pane's padding. */
    top: -4px;
    z-index: 1;
    padding-block: 8px;
    background: var(--ground);
  }
  .game-list thead th:first-child {
    width: 15%;
  }
  .game-list thead th:last-child {
    width: 33%;
  }
  .game-list tbody tr {
    height: 48px;
  }
  .game-list bdi {
    font-size: min(0.85rem, 3.6cqw);
  }
  /* So that one that takes the focus is not under the heading. */
  .game-list button {
    scroll-margin-top: 3rem;
  }
  .games button {
    flex-wrap: wrap;
    gap: 0 8px;
    width: 100%;
    min-height: 44px;
    padding: 2px 6px;
    border-radius: 12px;
    background: var(--surface);
  }
  .grid button {
    min-width: 5.5rem;
  }
  .games small {
    font-weight: 500;
    white-space: nowrap;
  }
`;
