import type { GhostState } from '../../engine/state.ts';
import type { MechanicMoments } from '../moment.ts';

const isFollowing = ({ kind, mode }: GhostState): boolean => kind === 'sleeper' && mode === 'chase';

export const sleepers: MechanicMoments = () => {
  // Of those eaten in the latest fright.
  let [eaten, points] = [0, 0];
  return (event, { ghosts }) => {
    if (event.type === 'power' || event.type === 'moonrise') eaten = points = 0;
    if (!('ghost' in event) || ghosts[event.ghost].kind !== 'sleeper') return undefined;
    if (event.type === 'ghost-eaten') {
      points += event.points;
      return { type: 'sleeper-eaten', at: event.tile, rank: eaten++, points, player: event.player };
    }
    // Only one that has just woken has grace.
    const { graceLeft, tile } = ghosts[event.ghost];
    if (event.type !== 'ghost-mode' || event.mode !== 'chase' || graceLeft === 0) return undefined;
    return { type: 'sleeper-woken', at: tile, rank: ghosts.filter(isFollowing).length - 1 };
  };
};
