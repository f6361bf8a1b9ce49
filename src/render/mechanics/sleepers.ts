import { TURN } from '../art/brush.ts';
import { sway } from '../scene/frame.ts';
import type { GhostStyle, MechanicStyle } from './mechanic-style.ts';

const sleeper: GhostStyle = {
  sprites: (skin, pose) => skin.sleeper(pose),
  explain({ mode }) {
    if (mode === 'asleep') return 'This sleeper is harmless until someone has swum past.';
    return mode === 'dead'
      ? 'This sleeper is going home by the shortest way.'
      : 'This sleeper follows whoever is ahead of it, by the shortest way.';
  },
};

export const sleepers: MechanicStyle = {
  // A Frenzy has dozens asleep, and drawing each in every frame would double a frame's cost.
  resting(frame) {
    const { skin, figure } = frame.style;
    // Aslant, so that those in a row or a column lie side by side.
    const sprites = skin.sleeper({ mode: 'asleep', stroke: 0, angle: TURN / 8 });
    return frame.game.state.ghosts.flatMap(({ kind, mode, x, y }) =>
      kind === 'sleeper' && mode === 'asleep'
        ? sprites.map((sprite) => ({ sprite, x, y: y + sway(frame, 70, (x + y) * 0.7) * figure * 0.05 }))
        : [],
    );
  },
  ghostKinds: { sleeper },
};
