// Lead the young home. They follow in the player's wake, and a hunting chaser scares them back to where they hid.
import type { Prop } from '../../aim-state.ts';
import { squaredDistance } from '../../geometry.ts';
import type { Sim } from '../../sim.ts';
import { isChaser } from '../../world.ts';
import type { Stage } from '../stage.ts';
import { aimOf, enterStep, isTouching, playerOf, propAt, tell, tileAt, type Aim } from './aim.ts';

/** How many ticks of swimming each keeps behind the one ahead. */
const GAP_TICKS = 11;
const SCARING_DISTANCE = 0.6;

interface Brood {
  /** Each of the young goes by the cell where it hid. */
  hiding: number[];
  following: number[];
  /** Where the player has been, the latest first. */
  wake: Pick<Prop, 'x' | 'y' | 'direction'>[];
  /** The most that came home together. */
  most: number;
}

const broodOf = ({ world }: Sim): Brood => world.parts.aim as Brood;

function followers(sim: Sim): Prop[] {
  const { following, wake } = broodOf(sim);
  const placeOf = (order: number): Brood['wake'][number] =>
    wake[Math.min((order + 1) * GAP_TICKS, wake.length - 1)];
  return following.map((_, order) => ({ kind: 'young', isMoving: true, ...placeOf(order) }));
}

function scare(sim: Sim): void {
  const brood = broodOf(sim);
  const young = followers(sim);
  const hunters = sim.world.ghosts.filter(
    (ghost) => isChaser(ghost) && (ghost.mode === 'chase' || ghost.mode === 'scatter'),
  );
  const scared = young.findIndex((each) =>
    hunters.some((ghost) => squaredDistance(ghost, each) < SCARING_DISTANCE * SCARING_DISTANCE),
  );
  if (scared < 0 || sim.setup.options.collisions !== 'normal') return;
  brood.hiding.push(...brood.following.splice(scared, 1));
  tell(sim, 'lost', young[scared]);
}

export function lead({ spots, home }: Stage): Aim {
  function show(sim: Sim): void {
    const aim = aimOf(sim);
    const { hiding, following } = broodOf(sim);
    const tiles = hiding.map((cell) => tileAt(sim, cell));
    const nest = tileAt(sim, home);
    const step = following.length > 0 ? 'open' : 'working';
    if (step !== aim.step) enterStep(sim, step);
    aim.total = spots.length;
    aim.targets = step === 'open' ? [...tiles, nest] : tiles;
    aim.props = [propAt('nest', nest), ...tiles.map((tile) => propAt('young', tile)), ...followers(sim)];
  }
  return {
    start(sim) {
      const { hiding = spots, following = [], most = 0 } = (sim.world.parts.aim ?? {}) as Partial<Brood>;
      sim.world.parts.aim = {
        hiding: [...hiding, ...following],
        following: [],
        wake: [],
        most,
      } satisfies Brood;
      show(sim);
    },
    tick(sim) {
      const aim = aimOf(sim);
      const brood = broodOf(sim);
      const { x, y, direction, moving } = playerOf(sim);
      if (moving || brood.wake.length === 0)
        brood.wake = [{ x, y, direction }, ...brood.wake.slice(0, spots.length * GAP_TICKS)];
      const found = brood.hiding.findIndex((cell) => isTouching(sim, tileAt(sim, cell)));
      if (found >= 0) {
        brood.following.push(...brood.hiding.splice(found, 1));
        tell(sim, 'opened', playerOf(sim));
      }
      if (brood.following.length > 0 && isTouching(sim, tileAt(sim, home))) {
        brood.most = Math.max(brood.most, brood.following.length);
        aim.done += brood.following.splice(0).length;
        tell(sim, 'gained', tileAt(sim, home));
      }
      scare(sim);
      show(sim);
      return aim.done === aim.total;
    },
    goals: { brood: (sim) => broodOf(sim).most },
  };
}
