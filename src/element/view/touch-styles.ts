import { css } from 'lit';

/** The D-pad and the floating stick. */
export const touchStyles = css`
  .dpad {
    display: grid;
    flex: none;
    grid-template: '. up .' 1fr 'left . right' 1fr '. down .' 1fr / 1fr 1fr 1fr;
    width: var(--pad);
    height: var(--pad);
    margin-bottom: 6px;
    border-radius: 50%;
    background: var(--surface);
  }
  .steerable .dpad {
    pointer-events: auto;
  }
  .dpad.right {
    margin-left: auto;
  }
  .dpad span {
    display: grid;
    place-items: center;
    border-radius: 50%;
    background: var(--raised);
  }
  span.up {
    grid-area: up;
  }
  span.left {
    grid-area: left;
    rotate: -90deg;
  }
  span.down {
    grid-area: down;
    rotate: 180deg;
  }
  span.right {
    grid-area: right;
    rotate: 90deg;
  }
  [data-pressed~='up'] span.up,
  [data-pressed~='left'] span.left,
  [data-pressed~='down'] span.down,
  [data-pressed~='right'] span.right {
    background: var(--accent);
    color: var(--on-accent);
  }
  .stick,
  .stick i {
    position: absolute;
    top: -52px;
    left: -52px;
    padding: 50px;
    border: 2px solid color-mix(in srgb, var(--text) 33%, transparent);
    border-radius: 50%;
    will-change: translate;
  }
  .stick i {
    top: 26px;
    left: 26px;
    padding: 22px;
    background: color-mix(in srgb, var(--text) 27%, transparent);
  }

  .both .dpad {
    color: var(--seat);
  }

  /* In a small box the pad lies over the board, rather than take its room. */
  @container (height < 420px) {
    .pads {
      position: absolute;
      inset: auto 0 0;
      opacity: 0.6;
    }
  }
  @container (aspect-ratio > 1.15) and (width > 350px) {
    .pads {
      display: contents;
    }
    .dpad.left,
    .dpad.right {
      grid-area: left;
      margin: 0 auto 4cqh;
    }
    .dpad.right {
      grid-area: right;
    }
  }
`;
