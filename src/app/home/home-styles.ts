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
    gap: 2cqh;
    align-items: center;
    justify-content: center;
    padding-bottom: 1rem;
  }
  .offline {
    grid-area: logo;
    place-self: end center;
    font-size: 0.75rem;
    line-height: 1;
  }
  h1 > :first-child {
    width: clamp(56px, 30cqh - 90px, 190px);
    aspect-ratio: 1;
    background: var(--ground);
    border-radius: 50%;
    box-shadow:
      0 0 0 1.2cqh #8be6c314,
      0 0 0 2.8cqh #8be6c30a;
  }
  h1 svg {
    width: min(72%, 34cqh);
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
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 5.5rem), 1fr));
    gap: var(--gap);
  }
  .activities button {
    flex-direction: column;
    gap: 0;
    justify-content: start;
    padding: clamp(6px, 1.8cqh, 16px) 3px 4px;
    background: linear-gradient(color-mix(in srgb, var(--tint) 22%, var(--surface)), var(--surface) 70%);
    font-size: 1.05rem;
    font-weight: 800;
    overflow-wrap: anywhere;
  }
  .activities svg {
    width: clamp(24px, 5cqh, 44px);
    height: auto;
    margin-bottom: 0.5cqh;
    color: var(--tint);
    stroke-width: 1.9;
  }
  .activities small {
    min-height: 2lh;
    font-size: 0.72rem;
    line-height: 1.15;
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
  @container (height < 540px) {
    h1 {
      flex-direction: row;
      gap: 16px;
    }
    h1 > :first-child {
      width: max(52px, 11cqh);
    }
    h1 svg {
      width: min(60%, 230px);
    }
  }
  @container (aspect-ratio > 1.3) and (width > 540px) {
    .home {
      grid-template: 'logo start' 1fr 'more activities' auto / minmax(0, 1fr) minmax(0, 1.15fr);
      column-gap: 4cqw;
      max-width: 62rem;
      min-height: min(100cqh, 30rem);
      margin: auto;
    }
    h1 {
      flex-direction: column;
    }
    h1 > :first-child {
      width: clamp(80px, 24cqh, 150px);
    }
    h1 svg {
      width: min(70%, 300px);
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
    h1 > :first-child {
      width: 21cqh;
    }
    nav button:not(.icon) {
      padding-inline: 1px;
      font-size: 0.68rem;
    }
  }
`;
