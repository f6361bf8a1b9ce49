// What the cast plays after each pond, and at the end. Each picture follows from the time alone.
import type { BossName } from '../../../../engine/aim-state.ts';
import { GHOST_NAMES } from '../../../../engine/state.ts';
import { TURN } from '../../../../render/art/brush.ts';
import { easeOut, progress } from '../../../../render/scene/frame.ts';
import type { Text } from '../../../language.ts';
import { LEFT, RIGHT, type Cast, type Place } from './cast.ts';

export interface Scene {
  seconds: number;
  /** Each is shown from its time on. */
  captions: readonly [time: number, text: Text][];
  /** The times that tell the story, for a player who wants no motion. */
  stills: readonly number[];
  play(cast: Cast, time: number): void;
}

/** From one value to another between two times, at an even speed. */
const glide = (time: number, [start, end]: [number, number], from: number, to: number): number =>
  from + (to - from) * progress(time, start, end);
const wave = (time: number, beats: number): number => Math.sin(time * beats * TURN);
const hop = (time: number, beats: number): number => -Math.abs(wave(time, beats / 2));

/** Clockwise round the middle, `turns` from the right. */
const round = (turns: number, across: number, down = across, y = 0): Place => ({
  x: Math.cos(turns * TURN) * across,
  y: y + Math.sin(turns * TURN) * down,
  heading: turns * TURN,
});

const heron: Scene = {
  seconds: 5.5,
  captions: [
    [0, 'The heron tries once more…'],
    [2.3, '…and catches something after all.'],
  ],
  stills: [1.2, 2.8, 4.9],
  play(cast, time) {
    const isNipped = time > 2.1;
    const x = isNipped ? glide(time, [3.1, 5.2], -40, -760) : glide(time, [0, 1.6], -560, -40);
    const peck = progress(time, 1.75, 2) - easeOut(progress(time, 2.1, 2.5));
    const tilt = isNipped ? wave(time, 3) * 0.5 : 0;
    const head = { x: time > 3.1 ? -130 : 150, y: -190 + peck * 170, tilt };
    const y = -40 + (peck === 0 ? hop(time, isNipped ? 6 : 3) * 36 : 0);
    const beak = cast.heron(isNipped ? 'hurt' : 'fierce', { x, y, scale: 1.15 }, head);
    const snap = isNipped
      ? { x: beak.x, y: beak.y + 50, tilt }
      : { x: glide(time, [0.9, 2], 520, 132), y: 140 };
    cast.chaser('snap', { ...snap, heading: isNipped ? TURN / 2 : LEFT, scale: 1.3 });
    cast.burst({ x: 132, y: 80 }, progress(time, 2.1, 2.8), 150);
    const ahead = {
      x: glide(time, [0, 2], -300, 300),
      y: glide(time, [1, 1.6], 130, -10),
      heading: RIGHT,
      scale: 1.3,
    };
    if (time < 2.3) cast.frill(ahead);
    else
      cast.frill(
        {
          x: glide(time, [3.6, 4.8], 300, 0),
          y: -10 + hop(time, 4) * 30,
          tilt: wave(time, 2) * 0.2,
          scale: glide(time, [3.6, 4.8], 1.3, 2),
        },
        'happy',
      );
  },
};

const otter: Scene = {
  seconds: 5.5,
  captions: [
    [0, 'The otter gives a friend a lift.'],
    [2.8, 'No room for chasers.'],
  ],
  stills: [1, 2.6, 3.7],
  play(cast, time) {
    cast.current(-500);
    const x = glide(time, [0, 2], -120, 130) + glide(time, [4.3, 5.5], 0, 560);
    const y = wave(time, 0.7) * 16;
    GHOST_NAMES.forEach((name, order) => {
      const swept = progress(time, 2.9 + order * 0.08, 4.6);
      const place = {
        x: x - 290 - (order % 2) * 60 - glide(time, [0, 1.4], 200, 0) - swept * 520,
        y: (order - 1.5) * (105 + swept * 60),
      };
      cast.chaser(
        name,
        { ...place, heading: RIGHT, tilt: swept * 14, scale: 1.15 },
        swept > 0 ? 'frightened' : 'hunting',
      );
    });
    const slap = Math.sin(progress(time, 2.4, 3.1) * TURN) * 0.45;
    cast.boss('otter', Math.abs(slap) < 0.01 ? 'happy' : 'fierce', { x, y, tilt: LEFT + slap, scale: 1.7 });
    cast.burst({ x: x - 250, y }, progress(time, 2.8, 3.7), 280);
    cast.frill({ x: x - 75, y: y - 20 + hop(time, 2) * 16 - Math.abs(slap) * 150, scale: 1.25 }, 'happy');
  },
};

const toad: Scene = {
  seconds: 5.5,
  captions: [
    [0, 'Hush. Everyone is asleep again.'],
    [2.6, 'Achoo!'],
  ],
  stills: [1, 2.4, 3.9],
  play(cast, time) {
    const hasSneezed = time > 2.6;
    const fled = glide(time, [3.3, 5.2], 0, 800);
    const swell = hasSneezed ? 0 : progress(time, 1.4, 2.6) * (0.4 + wave(time, 2.5) * 0.08);
    const mood = hasSneezed ? (time > 3.2 ? 'dazed' : 'hurt') : time > 1.9 ? 'fierce' : 'asleep';
    cast.boss('toad', mood, { x: fled, y: -110 + (fled > 0 ? hop(time, 3) * 110 : 0), scale: 1.3 + swell });
    cast.burst({ x: 0, y: -80 }, progress(time, 2.6, 3.4), 380);
    for (let fish = 0; fish < 8; fish++) {
      const chased = progress(time, 3.3 + fish * 0.03, 5.5);
      const jump = hasSneezed ? hop(progress(time, 2.6, 3.1), 1) * 60 : wave(time + fish, 0.5) * 5;
      const place = {
        x: fish * 92 - 322 + chased * (1000 - fish * 50),
        y: 90 + jump - Math.min(chased * 4, 1) * (110 + (fish % 3) * 60),
      };
      cast.sleeper(
        { ...place, heading: chased > 0 ? RIGHT : hasSneezed ? TURN / 2 : TURN / 8, scale: 1.2 },
        hasSneezed,
      );
    }
    const tiptoe = { x: glide(time, [0, 2.6], -380, 0), y: 205 + hop(time, 2.5) * 16, scale: 1.3 };
    if (!hasSneezed) cast.frill({ ...tiptoe, heading: RIGHT });
    else
      cast.frill(
        {
          x: 0,
          y: glide(time, [4.2, 5], 205, 60),
          tilt: wave(time, 2) * 0.15,
          scale: glide(time, [4.2, 5], 1.3, 2),
        },
        time < 3.6 ? 'caught' : 'happy',
      );
  },
};

const eel: Scene = {
  seconds: 6,
  captions: [
    [0, 'The eel has found a tail to chase.'],
    [3.4, 'But who put out the moon?'],
  ],
  stills: [1.2, 2.9, 5],
  play(cast, time) {
    const isGone = time > 3.4;
    const gulp = progress(time, 3, 3.4);
    const risen = easeOut(progress(time, 2.1, 2.8)) - progress(time, 4.2, 5);
    const turns = Math.min(time, 3.4) * 0.75;
    cast.eel(isGone ? 'dazed' : 'happy', 17, (coil) => round(turns - coil * 0.047, 175, 115, 120));
    if (risen > 0) cast.boss('catfish', isGone ? 'sly' : 'fierce', { x: 0, y: -190, scale: risen * 1.9 });
    if (!isGone) cast.moon({ x: 0, y: -120, scale: 1 - gulp });
    cast.night(progress(time, 3.1, 3.6));
    cast.frill(
      {
        x: 0,
        y: 120,
        tilt: isGone ? 0 : wave(time, 1.5) * 0.25,
        scale: 1.15,
        heading: isGone ? TURN / 2 : undefined,
      },
      isGone ? 'calm' : 'happy',
    );
  },
};

const catfish: Scene = {
  seconds: 5.5,
  captions: [
    [0, 'Hic. Hic. Hic…'],
    [2.6, 'The moon is back where it belongs.'],
  ],
  stills: [1.1, 2.7, 4.8],
  play(cast, time) {
    const isOut = time > 2.3;
    const hiccup = isOut ? 0 : Math.max(0, wave(time, 1.4)) ** 6;
    const risen = easeOut(progress(time, 2.3, 4.4));
    cast.night(1 - progress(time, 2.3, 3.4));
    const mood = time > 3.4 ? 'happy' : isOut ? 'hurt' : 'dazed';
    cast.boss('catfish', mood, { x: 70, y: 40 - hiccup * 50, scale: 1.7 + hiccup * 0.25 });
    cast.burst({ x: 70, y: 100 }, progress(time, 2.3, 3.3), 420);
    if (isOut) cast.moon({ x: 70 - risen * 70, y: 100 - risen * 400, scale: 0.5 + risen * 0.7 });
    cast.frill({ x: -290, y: 150 + (isOut ? hop(time, 3) * 40 : 0), scale: 1.3 }, isOut ? 'happy' : 'calm');
  },
};

/** Everyone comes in, one after another, and they dance. */
export const ENDING: Scene = {
  seconds: 16,
  captions: [
    [0, 'Five ponds, and one small axolotl.'],
    [4, 'Everyone came to see the moon.'],
    [8.5, 'Even the chasers danced.'],
    [13, 'The End'],
  ],
  stills: [3, 8, 12, 15],
  play(cast, time) {
    const entry = (start: number): number => easeOut(progress(time, start, start + 0.9));
    const sway = wave(time, 0.78);
    cast.moon({ x: 0, y: -300, scale: 1.2 });
    cast.heron(
      'happy',
      { x: -700 + entry(4) * 410, y: -230, scale: 0.85 },
      { x: 110, y: -150 + sway * 14, tilt: sway * 0.2 },
    );
    cast.boss('toad', 'happy', { x: 700 - entry(4.8) * 420, y: -250 + hop(time, 1.56) * 40, scale: 0.85 });
    cast.boss('otter', 'happy', { x: -700 + entry(5.6) * 395, y: 290, tilt: sway * 0.3, scale: 0.8 });
    cast.eel('happy', 6, (coil) => ({
      x: 700 - entry(6.4) * 385 + wave(time - coil * 0.16, 0.78) * 30,
      y: 230 + coil * 34,
    }));
    if (time > 7.2) cast.boss('catfish', 'happy', { x: 0, y: 335, tilt: -sway * 0.1, scale: entry(7.2) });
    const wide = 1 + (1 - entry(8.5)) * 6;
    for (let dancer = 0; time > 8.5 && dancer < 9; dancer++) {
      const place = round(time * 0.14 + dancer / 9, 310 * wide, 185 * wide);
      if (dancer === 8) cast.thief(place);
      else if (dancer % 2) cast.sleeper(place, true);
      else cast.chaser(GHOST_NAMES[dancer / 2], place);
    }
    for (let each = 0; each < 5; each++) {
      const away = 1 + (1 - entry(1 + each * 0.35)) * 6;
      cast.young({
        ...round(each / 5 - time * 0.2, 165 * away, 115 * away),
        heading: undefined,
        tilt: sway * 0.3,
        scale: 1.15,
      });
    }
    cast.frill({ x: 0, y: 10 + hop(time, 1.56) * 24, tilt: sway * 0.2, scale: 1.5 }, 'happy');
    const rocket = Math.floor(time / 0.7);
    if (time > 12)
      cast.burst({ x: ((rocket * 277) % 640) - 320, y: ((rocket * 431) % 800) - 480 }, (time / 0.7) % 1);
  },
};

export const SCENES: Record<BossName, Scene> = { heron, otter, toad, eel, catfish };
