import { css } from 'lit';
import { coverLabel } from '../ui/cover-label.ts';

export const importStyles = css`
  .picker {
    position: relative;
    min-height: 56px;
    background: var(--mint);
    color: var(--ground);
  }
  .picker input {
    ${coverLabel}
    opacity: 0;
    cursor: inherit;
  }
  .picker:has(:focus-visible) {
    outline: 3px solid var(--gold);
    outline-offset: 2px;
  }

  textarea {
    height: clamp(8rem, 34dvh, 22rem);
    line-height: 1.15;
    resize: vertical;
  }
  textarea:placeholder-shown {
    white-space: pre-wrap;
  }
  textarea:not(:placeholder-shown),
  pre,
  code,
  dt {
    font-family: ui-monospace, monospace;
  }
  ::selection {
    background: var(--gold);
    color: var(--ground);
  }
  .sheet h3 {
    font-size: 0.95rem;
  }
  .example {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 14px;
    align-items: center;
    font-size: 0.85rem;
  }
  pre {
    margin: 0;
    padding: 8px 10px;
    border-radius: 12px;
    background: var(--ground);
    font-size: 1rem;
    line-height: 1.15;
  }
  .example dl {
    flex: 1;
    display: flex;
    flex-wrap: wrap;
    gap: 3px 0;
    min-width: 6rem;
  }
  .example dl div {
    display: flex;
    flex: 1 0 50%;
    gap: 6px;
  }
  dt {
    color: var(--gold);
    font-weight: 700;
  }
  .problem {
    flex-wrap: wrap;
    align-items: center;
  }
  .problem span {
    flex: 1 1 10rem;
  }
  .problem button {
    min-height: 44px;
    margin-left: auto;
    padding: 0 12px;
    color: var(--text);
  }
  .result small {
    display: block;
  }

  dialog:has(.legend) {
    width: min(100%, 60rem);
    height: 56rem;
    max-height: calc(100% - 6px - env(safe-area-inset-top));
  }
  .sheet:has(.legend) {
    grid-template-rows: auto minmax(0, 1fr);
    gap: 2px;
    height: 100%;
    padding: 4px 10px calc(8px + env(safe-area-inset-bottom));
  }
  .sheet:has(.legend) h2 {
    padding-left: 6px;
    font-size: 1.05rem;
  }
  /* The picture keeps its size when the meanings take the place of the buttons, so no mark moves under a thumb. */
  .legend {
    display: grid;
    grid-template: 'preview' 40% 'choices' minmax(5rem, 1fr) 'foot' auto / minmax(0, 1fr);
    gap: 6px;
  }
  .preview {
    grid-area: preview;
    position: relative;
  }
  .preview canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: contain;
    cursor: pointer;
  }
  .choices {
    grid-area: choices;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    align-content: start;
    margin: -4px;
    padding: 4px;
    overflow: auto;
    overscroll-behavior: contain;
  }
  .marks {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.7rem, 1fr));
    gap: 5px;
  }
  .mark {
    gap: 2px;
    padding: 3px 2px;
    border-radius: 14px;
  }
  .mark span {
    flex: 1 1 auto;
    display: grid;
    grid-template-rows: 1.75rem auto;
    place-items: center;
    line-height: 1.1;
  }
  .mark code {
    font-size: 1.2rem;
  }
  .mark code.long {
    max-height: 100%;
    overflow: hidden;
    font-size: 0.75rem;
  }
  .mark small {
    color: inherit;
    font-size: 0.7rem;
    overflow-wrap: normal;
  }
  .legend button :is(canvas, svg) {
    width: 26px;
    height: 26px;
  }
  .additions {
    display: flex;
    flex-wrap: wrap;
    gap: 0 16px;
  }
  .addition {
    display: flex;
    gap: 8px;
    align-items: center;
    min-height: 44px;
    font-size: 0.9rem;
    font-weight: 700;
  }
  .addition input {
    width: 24px;
    height: 24px;
    margin: 0;
    accent-color: var(--mint);
  }
  .meanings,
  .legend .actions {
    grid-area: foot;
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .legend .actions button {
    flex: 1 1 0;
    min-width: min-content;
    padding: 2px 10px;
    line-height: 1.1;
    overflow-wrap: normal;
  }
  .legend .actions button:first-child {
    flex-grow: 1.5;
  }
  .meanings {
    padding: 4px;
    border-radius: var(--radius);
    background: var(--ground);
  }
  .meanings > * {
    flex: 1 1 22%;
    gap: 0;
    min-width: min-content;
    min-height: 44px;
    padding: 2px 4px;
    border-radius: 14px;
    font-size: 0.72rem;
    line-height: 1.1;
    overflow-wrap: normal;
  }
  .meanings button {
    flex-direction: column;
  }
  .meanings > :nth-child(n + 9) {
    flex-basis: 30%;
  }
  .meanings select {
    width: 0;
    min-width: 6rem;
    padding: 0 8px;
    border: 0;
    background: var(--raised);
    text-align: center;
    text-overflow: ellipsis;
    appearance: none;
    font-weight: 700;
  }
  @media (height > 44rem) {
    .legend {
      grid-template-rows: 50% minmax(5rem, 1fr) auto;
    }
  }
  /* The marks need their room in any language: the meanings keep to two rows, and the advice goes last. */
  @media (height < 38rem) {
    .legend {
      grid-template-rows: 34% minmax(5rem, 1fr) auto;
    }
    .choices > small {
      order: 1;
    }
    .meanings {
      gap: 2px;
      padding: 2px;
    }
    .meanings > :nth-child(n) {
      flex-basis: 2.75rem;
      padding-inline: 1px;
      font-size: 0.65rem;
    }
  }
  @media (aspect-ratio > 1.15) {
    .legend {
      grid-template: 'preview choices' minmax(4rem, 1fr) 'preview foot' auto / minmax(0, 1fr) min(60%, 26rem);
      gap: 6px 10px;
    }
  }
`;
