import { css, unsafeCSS } from 'lit';
import { EMBER } from '../../render/heat.ts';

export const NARROW = css`(width < 300px)`;
export const WIDE = css`(aspect-ratio > 1.15) and (width > 350px)`;

/** Where the board, the HUD and the controls go, in a tall box and in a wide one. */
export const layoutStyles = css`
  :host {
    /* Text grows with the reader's own size, but a page may also set its root to 10px, or to 100px. */
    --rem: clamp(16px, 1rem, 32px);
    --ripple: #3fb4d8;
    display: block;
    position: relative;
    width: 100%;
    min-width: 240px;
    /* In a box with no height of its own, the ratio decides. */
    height: 100%;
    min-height: 240px;
    max-height: 100dvh;
    aspect-ratio: 3 / 4;
    background: var(--ground);
  }
  :host([hidden]) {
    display: none;
  }
  .frame,
  .surface,
  .panels,
  .shield {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }
  .frame {
    container-type: size;
    contain: strict;
    color: var(--text);
    direction: ltr;
    text-align: left;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  .surface {
    /* It warms with the multiplier, as the water does, unless the page has chosen the colour. */
    --heat: 0%;
    --ember: var(--pacman-background, ${unsafeCSS(EMBER)});
    --around: color-mix(in srgb, var(--pacman-background, var(--ground)), var(--ember) var(--heat));
    --crest: color-mix(in srgb, var(--ripple), var(--gold) var(--heat));
    /* Ripples, where the thumb rests. */
    background:
      radial-gradient(circle at 50% 90%, transparent, var(--around) 48cqmax),
      repeating-radial-gradient(
          circle at 50% 90%,
          color-mix(in srgb, var(--crest) 8%, transparent) 0 5.6cqmax,
          color-mix(in srgb, var(--crest) calc(16% + var(--heat) / 14), transparent) 0 6cqmax
        )
        color-mix(in srgb, var(--ember) var(--heat), transparent);
    outline-offset: -3px;
  }
  .playing .surface {
    outline: none;
  }
  .layout,
  .panels,
  .stick {
    pointer-events: none;
  }
  ::slotted(*) {
    pointer-events: auto;
  }
  .panels ::slotted(*) {
    position: relative;
  }
  .panels {
    display: grid;
    place-items: center;
  }

  .layout {
    --pad: clamp(110px, min(22cqh, 41cqw), 190px);
    /* A board that scrolls has all the height it can fill, less some for a thumb. */
    --height: max(100cqw * var(--rows) / var(--columns), min(var(--followed-height), 80cqh));
    position: relative;
    display: grid;
    height: 100%;
    grid-template:
      'first second buttons' auto
      '. . .' max(0px, (100cqh - var(--height) - 330px) / 2)
      'playfield playfield playfield' minmax(0, var(--height))
      'progress progress progress' auto
      'aside aside aside' auto
      'pads pads pads' minmax(min-content, 1fr)
      'controls controls controls' auto / minmax(0, 1fr) minmax(0, 1fr) auto;
  }
  .playfield {
    grid-area: playfield;
    position: relative;
    contain: strict;
  }
  .player,
  .best {
    grid-area: second;
  }
  .p0 {
    grid-area: first;
  }
  /* Three or four have no D-pads, so their place is free for the lower corners' scores. */
  .p2,
  .p3 {
    grid-area: pads;
    align-self: end;
    width: 50%;
    margin-bottom: 8px;
  }
  .p3 {
    margin-left: 50%;
  }
  .progress {
    grid-area: progress;
  }
  .buttons {
    grid-area: buttons;
    z-index: 2;
    display: flex;
    align-items: start;
    justify-content: end;
    padding: 3px 2px;
  }
  .aside {
    grid-area: aside;
    z-index: 2;
    display: grid;
    align-items: start;
  }
  .why {
    margin: 0 8px;
    background: var(--surface);
    font-size: calc(0.85 * var(--rem));
    font-weight: 500;
  }
  slot[name='controls'] {
    grid-area: controls;
    position: relative;
    z-index: 2;
    display: grid;
    min-width: 0;
  }

  .pads {
    grid-area: pads;
    display: flex;
    align-items: center;
    padding: 0 4cqw;
  }
  /* Room for the low pause panel, under the explanation. */
  .paused:has(.low) .pads {
    min-height: 76px;
  }

  /* Several players' results may be taller than a small box: they scroll clear of the buttons, and behind Play again. */
  .over .panel:has(.feats) {
    border-top: 48px solid transparent;
    padding-top: 0;
  }
  .again {
    position: sticky;
    bottom: -12px;
    display: grid;
    margin-block: -8px;
    padding-block: 8px;
    background: var(--surface);
  }

  /* Swallows the last frantic touches of a lost game. */
  .shield {
    z-index: 3;
    pointer-events: auto;
    animation: lift 0s 0.6s forwards;
  }
  @keyframes lift {
    to {
      visibility: hidden;
    }
  }
  .error {
    position: absolute;
    inset: 8px 8px auto;
    z-index: 4;
    padding: 10px 14px;
    border-radius: 12px;
    background: #ffe3e0;
    color: #5c0f0a;
    font-size: calc(0.85 * var(--rem));
    overflow-wrap: anywhere;
    pointer-events: none;
  }
  .probes {
    color: transparent;
    forced-color-adjust: none;
  }
  .probes i {
    transition: color 1ms;
  }

  @container (width >= 300px) and (aspect-ratio <= 1.15) {
    /* Each score begins in the half that steers for it. */
    .layout:has(.p1) {
      grid-template-columns: minmax(0, 50%) minmax(74px, 1fr) auto;
    }
    /* A stage's name needs more room than its score. */
    .layout:has(.progress.goals) {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr) auto;
    }
  }

  /* A demo's Play has their place. */
  @container not (${WIDE}) {
    .playing:has(.low) .layout > :is(.goals, .gauge) {
      visibility: hidden;
    }
  }

  /* Too narrow for two scores side by side. */
  @container ${NARROW} {
    .layout {
      grid-template-areas:
        'first first buttons' 'second second buttons' 'playfield playfield playfield' 'progress progress progress'
        'aside aside aside' 'pads pads pads' 'controls controls controls';
      grid-template-rows: auto auto minmax(0, var(--height)) auto auto minmax(min-content, 1fr) auto;
    }
  }

  @container ${WIDE} {
    .layout {
      --pad: clamp(116px, 40cqh, 190px);
      --side: 96px;
      /* The last term is for a board over 36 rows high, which scrolls, and so is drawn wider than its shape. */
      --width: max(
        100cqh * var(--columns) / var(--rows),
        min(var(--columns) * 8px, 70cqw),
        min((var(--rows) - 36) * 99px, var(--columns) * 15px, 55cqw)
      );
      grid-template:
        'first playfield buttons' auto
        'best playfield second' auto
        'progress playfield controls' auto
        'aside playfield controls' minmax(0, 1fr)
        'left playfield right' auto / minmax(var(--side), 1fr) minmax(0, var(--width)) minmax(
          var(--side),
          1fr
        );
    }
    .padded {
      --side: calc(var(--pad) + 16px);
    }
    .teaching {
      --side: min(190px, 28cqw);
    }
    .best {
      grid-area: best;
    }
    .p2,
    .p3 {
      grid-area: left;
      width: auto;
      margin-left: 0;
    }
    .p3 {
      grid-area: right;
    }
    .p3 ~ slot[name='controls'] {
      grid-area: controls;
    }
    .buttons {
      flex-wrap: wrap;
      align-content: start;
    }
    /* Where they do not all fit, the last are the ones in view. */
    slot[name='controls'] {
      display: flex;
      flex-direction: column-reverse;
      grid-row-end: right;
      overflow: hidden auto;
    }
    .aside {
      overflow: hidden auto;
    }
    .padded.right slot[name='controls'] {
      grid-area: aside / aside / left;
    }
    .padded.right .aside,
    .padded.both slot[name='controls'] {
      grid-area: controls;
    }
  }
`;
