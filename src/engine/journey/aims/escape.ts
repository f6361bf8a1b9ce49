// Gather the shells and get out, while the water drains from the top down. It is slow going on the mud.
import type { Sim } from '../../sim.ts';
import type { Stage } from '../stage.ts';
import {
  aimOf,
  enterStep,
  isTouching,
  propAt,
  runsOut,
  setTimer,
  strikePlayer,
  tell,
  tileAt,
  type Aim,
} from './aim.ts';

const MUD_PACE = 60;

/** The cells that still have a shell. */
const shellsOf = ({ world }: Sim): number[] => world.parts.aim as number[];

export function escape({ spots, home, seconds = 40, board }: Stage): Aim {
  function show(sim: Sim): void {
    const shells = shellsOf(sim).map((cell) => tileAt(sim, cell));
    const exit = tileAt(sim, home);
    if (shells.length === 0) enterStep(sim, 'open');
    Object.assign(aimOf(sim), {
      done: spots.length - shells.length,
      total: spots.length,
      targets: shells.length > 0 ? shells : [exit],
      props: [propAt('exit', exit), ...shells.map((tile) => propAt('shell', tile))],
    });
  }
  return {
    start(sim) {
      sim.world.parts.aim ??= [...spots];
      setTimer(sim, seconds);
      show(sim);
    },
    tick(sim) {
      const aim = aimOf(sim);
      const found = aim.targets.findIndex((tile) => isTouching(sim, tile));
      if (found >= 0 && aim.step === 'open') return true;
      if (found >= 0) {
        tell(sim, 'gained', aim.targets[found]);
        shellsOf(sim).splice(found, 1);
        show(sim);
        if (shellsOf(sim).length === 0) tell(sim, 'opened', tileAt(sim, home));
      }
      if (runsOut(sim) && strikePlayer(sim)) return false;
      const { left = 0, total = 1 } = aim.timer ?? {};
      aim.dryRows = Math.floor(((total - left) * board.height) / total);
      return false;
    },
    playerPace: (sim, { tile }) => (tile.y < aimOf(sim).dryRows ? MUD_PACE : 100),
  };
}
