// One seat swims and the others chase. Whoever catches the swimmer swims next.
import { ghostPoints } from '../../play/points.ts';
import type { Objective, Sim } from '../../sim.ts';
import { HEAD_START_TICKS, READY_TICKS, TICKS_PER_SECOND, type TagState } from '../../state.ts';
import { HALF_TILE, type Player, type Writable } from '../../world.ts';
import { placeChasers, returnChaser } from './dens.ts';
import { regrow, sow, startRegrowth } from './regrowth.ts';

/** Everyone's, in percent. A person who chases is far harder to foresee than a ghost. */
const PACE = 85;
/** In percent, by the number of seats: where the chasers' pace starts after a swap, and what it gains in ten seconds. */
const FIRST_PACE = [0, 100, 95, 76, 60];
const GAIN = [0, 0, 18, 20, 22];
/** A swimmer who has eaten nothing for this long is waiting, and the chasers gain so many times as fast. */
const HUNGRY_TICKS = TICKS_PER_SECOND;
const HUNGRY_GAIN = 6;
/** The first swimmer has every pearl and lily, and the most turns. So the chasers begin with this much gain. */
const FIRST_GAIN = 15 * TICKS_PER_SECOND;
const MOST_PACE = 140;
const DIZZY_PACE = 60;
const FRIGHT_TICKS = 4 * TICKS_PER_SECOND;
const NEW_SWIMMER_SAFE_TICKS = 2 * TICKS_PER_SECOND;

interface TagWorld extends Writable<TagState> {
  swum: number[];
  catches: number[];
  /** Ticks since the swimmer last ate. */
  hunger: number;
  /** Ticks' worth of gain that the chasers have. */
  gain: number;
}

const tagOf = ({ world }: Sim): TagWorld => world.tag as TagWorld;
const isAlone = ({ setup }: Sim): boolean => setup.options.players === 1;

function chaserPace({ world }: Sim, gain: number): number {
  const seats = world.players.length;
  // Alone, there are only ghosts, which keep the rule set's speeds.
  if (world.frightLeft > 0 && seats > 1) return DIZZY_PACE;
  return Math.min(MOST_PACE, FIRST_PACE[seats] + Math.floor((GAIN[seats] * gain) / (10 * TICKS_PER_SECOND)));
}

function start(sim: Sim): void {
  const { world } = sim;
  const { players } = world;
  const swimmer = sim.setup.options.seed % players.length;
  players.forEach((player, seat) => (player.role = seat === swimmer ? 'swimmer' : 'chaser'));
  const [swum, catches] = [players.map(() => 0), players.map(() => 0)];
  const tag: TagWorld = {
    swimmer,
    previous: null,
    ticks: 0,
    chaserPace: chaserPace(sim, FIRST_GAIN),
    swum,
    catches,
    hunger: 0,
    gain: FIRST_GAIN,
  };
  world.tag = tag;
  world.pace = PACE;
  placeChasers(sim, swimmer);
  startRegrowth(sim);
}

/** A ghost's catch goes to whoever is furthest behind. */
function neediest(players: readonly Player[], seat: number): Player | undefined {
  const inTurn = [...players.slice(seat + 1), ...players.slice(0, seat)];
  return inTurn.sort((a, b) => a.score - b.score).at(0);
}

function swap(sim: Sim, caught: Player, by?: Player): void {
  const { players } = sim.world;
  const tag = tagOf(sim);
  const next = by ?? neediest(players, tag.swimmer);
  if (caught.role !== 'swimmer' || !next) return;
  const seat = players.indexOf(next);
  if (by) tag.catches[seat]++;
  Object.assign(tag, { previous: tag.swimmer, swimmer: seat, ticks: 0, hunger: 0, gain: 0 });
  for (const player of players) {
    player.role = player === next ? 'swimmer' : 'chaser';
    player.powered = player === next && sim.world.frightLeft > 0;
    player.stallLeft = player === next ? 0 : HEAD_START_TICKS;
    player.moving &&= player === next;
  }
  if (next.status !== 'caught') Object.assign(next, { status: 'safe', statusLeft: NEW_SWIMMER_SAFE_TICKS });
  sim.events.push({ type: 'swap', player: seat, tile: next.tile });
}

export const tag: Objective = {
  timeLimit: 120,
  countsLives: false,
  readyTicks: READY_TICKS + TICKS_PER_SECOND,
  freezeTicks: 0,
  ghosts: (sim) => (isAlone(sim) ? undefined : 0),
  ghostPace: (sim) => tagOf(sim).chaserPace,
  topGhostSpeed: HALF_TILE,
  ghostPoints: (chain) => ghostPoints(chain) / 2,
  frightTicks: () => FRIGHT_TICKS,
  start,
  award(_, player, points) {
    player.score += points;
  },
  onDot(sim, _, cell) {
    tagOf(sim).hunger = 0;
    sow(sim, cell);
  },
  onCaught: swap,
  onReturn(sim, player) {
    if (player.role === 'chaser') returnChaser(sim, player, sim.world.players[tagOf(sim).swimmer]);
  },
  finishTick(sim) {
    const tag = tagOf(sim);
    tag.swum[tag.swimmer]++;
    tag.ticks++;
    tag.gain += ++tag.hunger > HUNGRY_TICKS ? HUNGRY_GAIN : 1;
    tag.chaserPace = chaserPace(sim, tag.gain);
    regrow(sim);
  },
};
