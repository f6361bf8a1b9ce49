// Four model players, each on a bad network of their own, play one round in real time.
import type { Game, Heading } from '../../src/engine/api.ts';
import { rollFraction } from '../../src/engine/random.ts';
import { TICKS_PER_SECOND } from '../../src/engine/state.ts';
import type { RoomGame } from '../../src/rooms/protocol.ts';
import type { SharedRound } from '../../src/rooms/shared-round.ts';
import { modelPlayer, PRACTISED } from '../bench/model-player.ts';
import { lossyProxy } from './lossy-proxy.ts';
import { fillRoom, startRound, until } from './phones.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** For each phone, on average. */
const TICKS_TO_A_MISHAP = 5 * TICKS_PER_SECOND;

export const BOARDS = { levels: 'classic', frenzy: 'shoals', tag: 'playpond' } as const;

const newCounts = () => ({ turns: 0, late: 0, tiles: 0, ownMoved: 0, seen: 0, othersMoved: 0, mishaps: 0 });

/** Returns one frame of a phone. It counts each correction that moves a player by over half a tile. */
function frameOf(round: SharedRound, seed: number, counts: ReturnType<typeof newCounts>) {
  const { game, seat } = round;
  const { board, rules, state } = game;
  const wanted = new Set<number>();
  const receive = round.receive.bind(round);
  round.receive = (tick, from, ...rest) => {
    if (from === seat && !wanted.has(tick)) counts.late++;
    receive(tick, from, ...rest);
  };
  const steer = (heading: Heading) => {
    wanted.add(state.tick);
    counts.turns++;
    counts.seen += round.seats.length - 1;
    round.steer(heading);
  };
  const view = {
    board,
    rules,
    state,
    steer,
    recording: () => game.recording(),
    distance: game.distance.bind(game),
  };
  const play = modelPlayer(PRACTISED, view as Game, seed + seat, undefined, seat);
  const ringGap = (gap: number, ring: number) => gap - Math.round(gap / ring) * ring;
  let drawn = { tick: -1, players: state.players };
  return () => {
    round.correct();
    state.players.forEach(({ x, y }, each) => {
      const was = drawn.players[each];
      const gap = Math.hypot(ringGap(x - was.x, board.width), ringGap(y - was.y, board.height));
      if (drawn.tick !== state.tick || gap <= 0.5) return;
      counts[each === seat ? 'ownMoved' : 'othersMoved']++;
      if (each !== seat) counts.tiles += gap;
    });
    if (drawn.tick === state.tick) play();
    round.step();
    round.takeFinal();
    drawn = { tick: state.tick, players: state.players.map((player) => ({ ...player })) };
  };
}

/** With `hasMishaps`, connections also stall for a second, and drop. */
export async function playLossyRound(relayPort: number, game: RoomGame, seed: number, hasMishaps: boolean) {
  const proxies = await Promise.all([0, 1, 2, 3].map((seat) => lossyProxy(relayPort, 4 * seed + seat)));
  const phones = await fillRoom(
    proxies.map(({ url }) => url),
    { ...game, seed },
  );
  const rounds = await startRound(phones);
  const counts = newCounts();
  const frames = rounds.map((round) => frameOf(round, seed, counts));
  const dice = { random: seed };
  let frameAt = performance.now();
  const clock = setInterval(() => {
    for (; frameAt < performance.now(); frameAt += TICK_MS) {
      frames.forEach((frame, seat) => {
        frame();
        const luck = rollFraction(dice) * TICKS_TO_A_MISHAP;
        if (!hasMishaps || luck >= 1 || rounds[seat].isOver) return;
        counts.mishaps++;
        if (luck < 0.5) proxies[seat].stall();
        else proxies[seat].drop();
      });
    }
  }, 4);
  try {
    await until(() => rounds.every(({ isOver }) => isOver), 600_000);
    return { rounds, counts, endings: phones.map(({ ending }) => ending) };
  } finally {
    clearInterval(clock);
    for (const phone of phones) phone.leave();
    for (const proxy of proxies) proxy.close();
  }
}
