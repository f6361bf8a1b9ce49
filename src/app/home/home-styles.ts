import { css } from 'lit';

export const homeStyles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    background: radial-gradient(120% 55% at 50% 0, var(--raised), var(--ground));
  }
  .home {
    --gap: clamp(6px, 1.3cqh, 12px);
    display: grid;
    grid-template: 'logo' 1fr 'start' auto 'activities' auto 'more' auto / minmax(0, 1fr);
    gap: var(--gap);
    width: 100%;
    max-width: 30rem;
    margin: 0 auto;
    padding: var(--gap) clamp(10px, 4cqw, 18px);
  }
  h1 {
    grid-area: logo;
    display: flex;
    flex-direction: column;
    gap: 1.6cqh;
    align-items: center;
    justify-content: center;
    min-height: 9rem;
    padding-block: 36px 1rem;
  }
  .offline {
    grid-area: logo;
    place-self: end center;
    font-size: 0.75rem;
    line-height: 1;
  }
  /* It takes the room that is left, and the picture fits itself in that. */
  .chase {
    container-type: size;
    flex: 1;
    display: grid;
    place-items: center;
    width: 100%;
    max-height: min(64cqw, 300px);
  }
  .chase > * {
    grid-area: 1 / 1;
    --width: min(100cqw, 160cqh);
    width: var(--width);
    aspect-ratio: 8 / 5;
  }
  .chase > :last-child {
    width: calc(var(--width) * 0.36);
    aspect-ratio: 1;
    translate: 38% 0;
  }
  h1 svg {
    width: min(64%, 28cqh);
    height: auto;
    stroke-width: 6.5;
  }
  .frill {
    stroke: var(--accent);
  }
  .pearl {
    stroke: var(--gold);
    stroke-width: 9;
  }
  .ripple {
    stroke: var(--mint);
    stroke-width: 2.5;
  }
  small {
    min-height: 1lh;
    font-weight: 500;
  }
  .activities {
    grid-area: activities;
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: var(--gap);
  }
  .activities button {
    grid-column: span 2;
    flex-direction: column;
    gap: 0;
    justify-content: start;
    padding: clamp(4px, 1.2cqh, 12px) 3px 4px;
    line-height: 1.15;
    background: linear-gradient(color-mix(in srgb, var(--tint) 22%, var(--surface)), var(--surface) 70%);
    font-size: min(1.05rem, 4.6cqw);
    font-weight: 800;
    overflow-wrap: anywhere;
  }
  .activities svg {
    width: clamp(22px, 3.8cqh, 36px);
    height: auto;
    color: var(--tint);
    stroke-width: 1.9;
  }
  .activities small {
    display: block;
    font-size: 0.72rem;
    line-height: 1.15;
  }
  .activities :is(.classic, .journey) {
    grid-column: span 3;
    flex-direction: row;
    gap: 8px;
    min-height: clamp(48px, 8cqh, 76px);
    padding: 4px 6px 4px min(4cqw, 16px);
    text-align: left;
  }
  /* It may have a medal and a streak to tell of, a moment after the first paint. */
  .daily small {
    min-height: 2lh;
  }
  .classic {
    --tint: #ff8a6b;
  }
  .friends {
    --tint: #d3b8ff;
  }
  .journey {
    --tint: var(--mint);
  }
  .frenzy {
    --tint: var(--gold);
  }
  .daily {
    --tint: #9fd0ff;
  }
  /* Continue is found a moment after the first paint. It goes above, so that Play never moves under a thumb. */
  .start {
    grid-area: start;
    display: grid;
    gap: var(--gap);
    align-content: end;
  }
  .start button {
    flex-direction: column;
    gap: 0;
    min-width: 0;
    padding-block: 2px 4px;
    min-height: clamp(46px, 9cqh, 80px);
    border-radius: 40px;
    font-size: 1.3rem;
    line-height: 1.1;
  }
  .saved {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
  }
  .saved > :first-child {
    flex: 99 1 10rem;
  }
  .saved > :nth-child(2) {
    flex: 1 0 auto;
  }
  .start > .primary {
    min-height: clamp(64px, 11cqh, 100px);
    border-radius: 50px;
    font-size: clamp(1.9rem, 4.4cqh, 2.4rem);
  }
  .start small {
    color: inherit;
    font-size: 0.75rem;
    overflow-wrap: anywhere;
  }
  nav {
    grid-area: more;
    display: flex;
    flex-wrap: wrap;
  }
  .feats,
  .install {
    grid-area: logo;
    place-self: start end;
    gap: 4px;
    min-height: 44px;
    padding: 0 6px;
    background: none;
    font-size: 0.8rem;
  }
  .feats {
    justify-self: start;
  }
  nav button:not(.icon) {
    flex: 1 1 44px;
    min-width: min-content;
    flex-direction: column;
    justify-content: start;
    line-height: 1.1;
    gap: 1px;
    min-height: clamp(44px, 6.6cqh, 60px);
    padding: 4px 3px 0;
    border: 0;
    background: none;
    font-size: 0.75rem;
    font-weight: 600;
    letter-spacing: -0.02em;
  }
  nav svg,
  .feats svg,
  .install svg {
    color: var(--mint);
  }

  @container (aspect-ratio > 1.3) and (width > 540px) {
    .home {
      grid-template: 'logo start' 1fr 'logo activities' auto 'more activities' auto / minmax(0, 1fr) minmax(
          0,
          1.15fr
        );
      column-gap: 4cqw;
      max-width: 62rem;
      min-height: min(100cqh, 30rem);
      margin: auto;
    }
    h1 svg {
      width: min(60%, 300px, 44cqh);
    }
  }
  /* The smallest phones, on their side. */
  @container (aspect-ratio > 1.3) and (540px < width < 720px) {
    .home {
      column-gap: var(--gap);
      padding: 4px 8px;
    }
    .start {
      gap: 4px;
    }
    .activities button {
      font-size: 0.95rem;
    }
    nav button:not(.icon) {
      padding-inline: 1px;
      font-size: 0.68rem;
    }
  }
`;
