import { css } from 'lit';
import { WIDE } from './layout-styles.ts';

/** Where the scores and the pads go when people face each other, or when not every seat has a corner to steer in. */
export const seatingStyles = css`
  .turned {
    rotate: 180deg;
  }
  .far-news {
    display: flex;
    gap: 12px;
    align-items: center;
    justify-content: space-between;
    padding: 2px 12px;
    font-size: min(var(--rem), 4.6cqmin);
    font-weight: 700;
  }
  .facing > :is(.progress, .far-news) {
    min-height: 2.1em;
  }
  .invitation {
    padding-left: 8px;
    color: var(--gold);
    font-size: 0.9em;
    line-height: 1;
  }

  @container not (${WIDE}) {
    /* Clear of the thumb. */
    .gathered :is(.p2, .p3) {
      grid-area: others;
      margin-bottom: 0;
    }
    .layout.gathered {
      grid-template:
        'first second buttons' auto
        '. . .' max(0px, (100cqh - var(--height) - 330px) / 2)
        'playfield playfield playfield' minmax(0, var(--height))
        'progress progress progress' auto
        'others others others' auto
        'aside aside aside' auto
        'pads pads pads' minmax(min-content, 1fr)
        'controls controls controls' auto / minmax(0, 1fr) minmax(0, 1fr) auto;
    }
    .player:is(.p2, .p3, .near, .far):has(.who) {
      width: calc(50% - 8px);
    }
    .player.p3:has(.who) {
      margin-left: calc(50% + 4px);
    }

    .layout.facing {
      grid-template:
        'first second buttons' auto
        'far far far' minmax(min-content, 1fr)
        'news news news' auto
        'playfield playfield playfield' minmax(0, var(--height))
        'progress progress progress' auto
        'aside aside aside' auto
        'pads pads pads' minmax(min-content, 1fr)
        'near near near' auto
        'controls controls controls' auto / minmax(0, 1fr) minmax(0, 1fr) auto;
    }
    /* Each score is in the corner that steers for it. */
    .layout.facing:has(.p1.turned) {
      grid-template-columns: minmax(0, 50%) minmax(74px, 1fr) auto;
    }
    .far-news {
      grid-area: news;
    }
    .facing :is(.near, .p2, .p3) {
      grid-area: near;
      width: 50%;
      margin-bottom: 4px;
    }
    .layout.facing .far {
      grid-area: first / first / second / second;
      justify-self: end;
      width: min(100% - 8px, 50cqw);
    }
    /* The computer's scores have the top row. */
    .layout.facing:has(.p0) .far {
      grid-area: far;
      place-self: start end;
      width: calc(50% - 8px);
    }
    .facing :is(.near, .far) .gauge {
      height: max(24px, 30cqh - 210px);
      max-height: 64px;
    }

    .layout.facing {
      --pad: clamp(96px, 17cqh, 190px);
    }
    .facing .pads {
      display: contents;
    }
    .facing .dpad {
      grid-area: pads / pads / near;
      place-self: end;
      margin: 0 4cqw 6px;
    }
    .facing .dpad.right {
      grid-area: far;
      place-self: start;
    }
  }

  @container ${WIDE} {
    .layout.facing:has(.near) {
      --end: clamp(56px, 17cqh, 110px);
      grid-template:
        'near first playfield buttons far' auto
        'near best playfield second far' auto
        'near progress playfield controls far' auto
        'near aside playfield controls far' minmax(0, 1fr)
        'near left playfield right far' auto /
        var(--end) minmax(var(--side), 1fr) minmax(0, var(--width)) minmax(var(--side), 1fr) var(--end);
    }
    .far-news {
      display: none;
    }
    .news {
      display: block;
      white-space: normal;
      overflow-wrap: anywhere;
    }
    .news bdi {
      white-space: inherit;
    }
    .invitation {
      padding: 0;
    }
    .player:has(.who) {
      align-self: start;
      width: min(84%, 14 * var(--rem));
      margin: 2cqh min(2cqw, 8%);
    }
    /* In Tag the two sides mirror each other, against the board and below the buttons. */
    .layout:has(.swims) .p0 {
      grid-area: best;
    }
    .layout:has(.swims) :is(.p0, .p2) {
      justify-self: end;
    }
    .layout:has(.swims) :is(.p0:not(.turned), .p2, .p1.turned) > * {
      flex-direction: row-reverse;
    }
    .layout:has(.swims) .progress {
      justify-content: end;
      justify-items: end;
      padding: 0 min(2cqw, 8%) 0 4px;
      font-size: min(1.3 * var(--rem), 4.6cqmin);
    }
    .layout:has(.swims) .clock {
      padding-right: 8px;
      font-size: clamp(1.4em, 7cqmin, 2.8em);
    }
    .gathered.padded.left .player.p2,
    .gathered.padded.right .player.p3,
    .gathered.padded.both .player:is(.p2, .p3) {
      margin-bottom: calc(var(--pad) + 5cqh);
    }
    .layout.facing .player:is(.near, .far) {
      grid-area: near;
      place-self: unsafe center;
      width: min(50cqh, 14 * var(--rem));
      margin: 0;
      padding: 2px 10px;
      rotate: 90deg;
    }
    .layout.facing .player.far {
      grid-area: far;
      rotate: -90deg;
    }
    .layout .player:is(.near, .far) .gauge {
      height: 24px;
      margin: 0;
    }
  }
`;
