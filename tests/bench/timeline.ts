// What a late input costs with four seats, at the start of a game and after an hour: median / 99th percentile, in ms.
import { DIRECTIONS } from '../../src/engine/geometry.ts';
import type { GameOptions } from '../../src/engine/options.ts';
import { rollBelow, rollFraction } from '../../src/engine/random.ts';
import { createSetup } from '../../src/engine/setup.ts';
import { Timeline } from '../../src/engine/timeline/timeline.ts';

const BACK = 12;
const SAMPLES = 2000;
const HOUR = 60 * 60 * 60;

const GAMES: Record<string, GameOptions> = {
  Arcade: { rules: 'arcade' },
  Free: { rules: 'free' },
  'Free on Great Lake': { rules: 'free', board: 'lake' },
  'Frenzy on The Shoals': { objective: 'frenzy', board: 'shoals', timeLimit: 3600 },
};

export function measureTimeline() {
  return Object.entries(GAMES).map(([name, options]) => {
    const setup = createSetup({ ...options, players: 4, collisions: 'harmless' });
    const dice = { random: 1 };
    // A thumb on a stick changes its heading on nearly every tick.
    const heading = () =>
      options.rules === 'free'
        ? { x: rollFraction(dice) - 0.5, y: rollFraction(dice) - 0.5 }
        : DIRECTIONS[rollBelow(dice, 4)];
    function play(timeline: Timeline): void {
      timeline.add([1, 2, 3].map((seat) => ({ tick: timeline.tick + 1, seat, heading: heading() })));
      timeline.step();
      timeline.settle(Math.max(0, timeline.tick - 60));
    }
    function time(timeline: Timeline, work: () => void): string {
      const times = Array.from({ length: SAMPLES }, () => {
        play(timeline);
        const began = performance.now();
        work();
        return performance.now() - began;
      }).sort((a, b) => a - b);
      return [0.5, 0.99].map((share) => times[SAMPLES * share].toFixed(3)).join(' / ');
    }
    function correctionFrom(timeline: Timeline, tick: number): string {
      while (timeline.tick < tick) play(timeline);
      return time(timeline, () =>
        timeline.add([{ tick: timeline.tick - BACK, seat: 0, heading: heading() }]),
      );
    }
    const timeline = new Timeline(setup);
    const start = correctionFrom(timeline, 120);
    const hash = time(timeline, () => timeline.hash(timeline.tick));
    const hour = correctionFrom(timeline, HOUR - SAMPLES);
    return {
      game: name,
      'at the start': start,
      'after an hour': hour,
      hash,
      inputs: timeline.game.recording().inputs.length / 3,
    };
  });
}
