// What must hold after every tick of any game. It needs no test runner, so that a soak can use it.
import { cellOf } from '../../../src/engine/board/board.ts';
import { flood, layoutOf, UNREACHED, type Layout } from '../../../src/engine/board/layout.ts';
import { DOWN, has, LEFT, RIGHT, UP, type Point } from '../../../src/engine/geometry.ts';
import type { FrenzyState } from '../../../src/engine/state.ts';
import type { Game, GameEvent, GhostState, PlayerState } from '../../../src/engine/types.ts';

const SLACK = 1e-3;
const DISC_RADIUS = 0.4;
/** Two steps of the slowest rules. */
const LONGEST_STANDSTILL = 20;
/** The longest that the pen keeps its next ghost while no dot is eaten. */
const IDLE_RELEASE = 240;
/** Half a second, in which a player who has just stopped may still eat what reaches them. */
export const LONGEST_SCORING_REST = 30;
/** Trails are laid every tenth tick, and a walk for one may find no room. */
const LONGEST_FAMINE = 30;

/** `radius` is how far the actor's centre must keep from walls. */
function isInWall(
  { board, beside }: Layout,
  open: Uint8Array,
  actor: PlayerState | GhostState,
  radius: number,
) {
  const cell = cellOf(board, actor.tile);
  const dx = actor.x - actor.tile.x;
  const dy = actor.y - actor.tile.y;
  const room = 0.5 - radius + SLACK;
  const crowded =
    (-dy > room ? 1 << UP : 0) |
    (-dx > room ? 1 << LEFT : 0) |
    (dy > room ? 1 << DOWN : 0) |
    (dx > room ? 1 << RIGHT : 0);
  if (crowded & ~open[cell]) return true;
  if (Math.abs(dx) > 0.5 || Math.abs(dy) > 0.5) return dx !== 0 && dy !== 0;
  // On lanes, a cut corner may pass close by a wall's end.
  if (radius !== DISC_RADIUS) return false;
  const across = dx > 0 ? RIGHT : LEFT;
  const along = dy > 0 ? DOWN : UP;
  const wallEnds =
    !has(open[beside[cell * 4 + across]], along) || !has(open[beside[cell * 4 + along]], across);
  return wallEnds && Math.hypot(0.5 - Math.abs(dx), 0.5 - Math.abs(dy)) < radius - SLACK;
}

function isWithin(layout: Layout, open: Uint8Array, from: number, to: number, steps: number): boolean {
  if (from === to || steps === 0) return from === to;
  return [UP, LEFT, DOWN, RIGHT].some(
    (way) => has(open[from], way) && isWithin(layout, open, layout.next[from * 4 + way], to, steps - 1),
  );
}

const notePlayer = ({ x, y, tile, status, score, role }: PlayerState) => ({
  x,
  y,
  tile,
  status,
  score,
  role,
});
const noteGhost = ({ x, y, tile, mode, inPen, graceLeft }: GhostState) => ({
  x,
  y,
  tile,
  mode,
  inPen,
  graceLeft,
});

const knownWays = new WeakMap<Layout, { either: Uint8Array; unwalled: Uint8Array }>();

/** The ways that can be taken whichever way the gates stand, and those with no wall. */
function waysOf(layout: Layout) {
  let ways = knownWays.get(layout);
  if (ways) return ways;
  const { board } = layout;
  ways = {
    // Whoever is already on their way into a gate as it shuts slips through.
    either: layout.gatesWork
      ? layoutOf(board).open.map((open, at) => open | layoutOf(board, true).open[at])
      : layout.open,
    unwalled: layout.hasBarriers ? Uint8Array.from(board.tiles, (tile) => ~tile & 15) : layout.ghostOpen,
  };
  knownWays.set(layout, ways);
  return ways;
}

const shortest = (span: number, side: number) => span - side * Math.round(span / side);

/** Keeps track of who has been on exactly one spot for LONGEST_SCORING_REST ticks. Being put on the start is no move. */
export function watchRests({ state }: Game) {
  let before = state.players.map(notePlayer);
  const movedAt = before.map(() => (state.tick === 0 ? -Infinity : state.tick));
  const isResting = (seat: number): boolean => state.tick - movedAt[seat] >= LONGEST_SCORING_REST;
  return {
    isResting,
    /** To be called after every tick. Returns the seats that rested before it, and scored in it without moving. */
    idleScorers(): number[] {
      const seats: number[] = [];
      state.players.forEach(({ x, y, tile, status, score }, seat) => {
        const was = before[seat];
        // One who comes back does so on a tile's centre, and may leave it in the same tick.
        const from = was.status === 'caught' && status !== 'caught' ? tile : was;
        if (x !== from.x || y !== from.y) movedAt[seat] = state.tick;
        if (score > was.score && state.tick - movedAt[seat] > LONGEST_SCORING_REST) seats.push(seat);
      });
      before = state.players.map(notePlayer);
      return seats;
    },
  };
}

/** Gives a `step` for the game that throws as soon as an invariant is broken. */
export function checkedStep(game: Game): () => readonly GameEvent[] {
  const { state } = game;
  const { collisions, objective, stage } = game.recording().options;
  const roams = game.rules.steering === 'stick';
  let waits: { still: number; dead: number; penned: number }[] = [];
  const rests = watchRests(game);
  let famine = 0;
  let { board } = game;
  const slowness = Math.max(1, 100 / (typeof stage === 'object' ? stage.pace : 100));

  function fail(problem: string, actor?: Point): never {
    const where = actor ? ` at ${actor.x}, ${actor.y}` : '';
    throw new Error(`${game.rules.id}, tick ${state.tick}: ${problem}${where}.`);
  }

  /** From one actor to another, the short way round the board. */
  function between(a: Point, b: Point): Point {
    const hidden = 2 * state.hiddenTiles;
    return {
      x: shortest(b.x - a.x, board.width + hidden),
      y: shortest(b.y - a.y, board.height + hidden),
    };
  }

  /** Through a burrow. One whose ends are neighbours moves an actor by under half a tile. */
  function hasLeapt(from: Point, to: Point): boolean {
    const { x, y } = between(from, to);
    const isOnEnd = board.burrows.flat().some((end) => end.x === to.x && end.y === to.y);
    return Math.abs(x) + Math.abs(y) > (isOnEnd ? 0 : 0.5);
  }

  const cell = (actor: { tile: Point }): number => cellOf(board, actor.tile);

  /** In a pocket where every tile is too near a player for food. */
  const areShutIn = (): boolean =>
    flood(layoutOf(board, state.gatesSwitched), state.players.map(cell)).every(
      (steps) => steps === UNREACHED || steps <= 2,
    );

  function foodCount(): number {
    let count = 0;
    const { food } = state;
    for (let at = food.length; at-- > 0;) if (food[at] !== 0) count++;
    return count;
  }

  function isNear(a: Point, b: Point): boolean {
    const { x, y } = between(a, b);
    return Math.abs(x) + Math.abs(y) <= 0.5;
  }

  function havePassed(before: Point, after: Point): boolean {
    // Two that are level on the line between their tiles have not met yet, but must if either goes on.
    return (before.x === 0 && before.y === 0) || before.x * after.x + before.y * after.y < 0;
  }

  function isLive(player: ReturnType<typeof notePlayer>, ghost: ReturnType<typeof noteGhost>): boolean {
    if (player.role === 'chaser' || collisions === 'off' || ghost.mode === 'dead' || ghost.mode === 'asleep')
      return false;
    if (ghost.mode === 'frightened') return player.status === 'alive' || player.status === 'safe';
    return collisions === 'normal' && player.status === 'alive' && ghost.graceLeft === 0;
  }

  /** From Frenzy's revision 2. `hasRoom` is whether there is a place for food. */
  function checkFrenzy(
    { twist, runs, bud }: FrenzyState,
    events: readonly GameEvent[],
    hasRoom: boolean,
  ): void {
    const [idle] = rests.idleScorers();
    if (idle !== undefined) fail('a player scored without moving', state.players[idle]);
    for (const event of events) {
      if (event.type !== 'food-shown') continue;
      const isOnIt = (player: PlayerState) =>
        (player.status === 'alive' || player.status === 'safe') && cell(player) === cell(event);
      if (state.players.some(isOnIt)) fail('food was laid under a player', event.tile);
    }
    const isFed = state.dotsLeft > 0 || state.frightLeft > 0 || bud?.growth === 100;
    famine = isFed || !hasRoom || (twist === 'treasure-hunt' && state.fruit) ? 0 : famine + 1;
    if (famine > LONGEST_FAMINE && !areShutIn()) fail('no food came back');
    runs.forEach((run, seat) => {
      if (run.shoal > run.longestShoal || run.gulpPoints > run.bestGulp) fail('a best is not the best');
      if (run.length > 0 !== run.ticksLeft > 0) fail('a run and its timer disagree');
      if (run.length === 0 && state.players[seat].multiplier > 1) fail('a multiplier outlasted its run');
    });
    const following = state.ghosts.filter(
      ({ isSleeper, mode }) => isSleeper && mode !== 'asleep' && mode !== 'dead',
    );
    // What a twist takes is counted off in the next tick.
    const lost = events.reduce((sum, event) => sum + (event.type === 'shoal-lost' ? event.count : 0), 0);
    if (following.length + lost !== runs.reduce((sum, { shoal }) => sum + shoal, 0))
      fail('a shoal is miscounted');
  }

  return () => {
    const players = state.players.map(notePlayer);
    const ghosts = state.ghosts.map(noteGhost);
    const { dotsLeft, frightLeft } = state;
    const moves = state.phase === 'playing' && state.freezeLeft === 0;
    const resting = players.map((_, seat) => state.frenzy !== undefined && rests.isResting(seat));
    const given = game.step();
    // The engine's empty list is frozen, which makes every loop over it slow.
    const events = given.length > 0 ? given : [];
    ({ board } = game);
    const layout = layoutOf(board, state.gatesSwitched);
    const { either, unwalled } = waysOf(layout);
    let eaten = 0;
    const eatenGhosts: number[] = [];
    for (const event of events) {
      if (event.type === 'dot' || event.type === 'power') eaten++;
      else if (event.type === 'ghost-eaten') eatenGhosts.push(event.ghost);
    }
    const wasEaten = (ghost: number) => eatenGhosts.length > 0 && eatenGhosts.includes(ghost);

    if (events.some((event) => event.type === 'phase' && event.phase === 'ready')) {
      if (foodCount() !== state.dotsLeft) fail('the dots are miscounted');
      if (state.frightLeft > 0) fail('fright outlasted a life or a level');
      waits = [];
      return events;
    }
    const canMove = layout.open[cell(state.players[0])] !== 0;
    const hasRoom = board.tiles.length > 50 && canMove;
    if (state.frenzy) checkFrenzy(state.frenzy, events, hasRoom && state.phase === 'playing');
    else if (objective === 'frenzy' && state.dotsLeft === 0 && hasRoom) fail('no dots came back');
    if (state.dotsLeft !== (objective === 'frenzy' || objective === 'tag' ? foodCount() : dotsLeft - eaten))
      fail('the dots are miscounted');

    const { tag } = state;
    if (tag && state.players.some(({ role }, seat) => (role === 'swimmer') !== (seat === tag.swimmer)))
      fail('Tag has not exactly one swimmer');

    state.players.forEach((player, index) => {
      const before = players[index];
      if (before.role === 'chaser' && player.role === 'chaser' && player.score !== before.score)
        fail('a chaser scored');
      let points = 0;
      for (const event of events)
        if ('points' in event && 'player' in event && event.player === index) points += event.points;
      if (player.score !== before.score + points) fail('a score differs from its events');
      if (player.lives < 0) fail('a player owes a life');
      if (layout.fromStart[cell(player)] === UNREACHED) fail('a player is off the players’ ground', player);
      if (isInWall(layout, layout.water, player, roams ? DISC_RADIUS : 0.5))
        fail('a player is in a wall', player);
      if (
        before.status !== 'caught' &&
        !isWithin(layout, either, cell(before), cell(player), roams ? 2 : 1)
      ) {
        fail('a player crossed a wall', player);
      }
      state.ghosts.forEach((ghost, which) => {
        const was = ghosts[which];
        if (!moves || wasEaten(which) || !isLive(before, was) || !isLive(player, ghost)) return;
        // One who rests in a Frenzy eats nothing.
        if (resting[index] && (was.mode === 'frightened' || ghost.mode === 'frightened')) return;
        // Its fright ran out as they passed without harm, and a lily then brought it back.
        const isHarmless = collisions === 'harmless' || player.status === 'safe' || ghost.graceLeft > 0;
        if (isHarmless && frightLeft === 1) return;
        if (!isNear(before, was) || !havePassed(between(before, was), between(player, ghost))) return;
        // They touched on the line between two tiles, and one turned back.
        const keptTiles = cell(before) === cell(player) && cell(was) === cell(ghost);
        if (keptTiles && cell(player) !== cell(ghost) && before.x === was.x && before.y === was.y) return;
        if (board.burrows.length === 0 || !(hasLeapt(before, player) || hasLeapt(was, ghost)))
          fail('a player passed through a ghost', player);
      });
    });

    state.ghosts.forEach((ghost, index) => {
      const before = ghosts[index];
      const wait = (waits[index] ??= { still: 0, dead: 0, penned: 0 });
      if (isInWall(layout, unwalled, ghost, 0.5)) fail('a ghost is in a wall', ghost);
      if (ghost.mode === 'frightened' && state.frightLeft === 0)
        fail('a ghost is frightened of nothing', ghost);
      if (wasEaten(index) || ghost.mode === 'asleep') {
        wait.still = wait.dead = wait.penned = 0;
        return;
      }
      const open = before.inPen || before.mode === 'dead' ? layout.ghostOpen : either;
      if (!isWithin(layout, open, cell(before), cell(ghost), 1))
        fail('a ghost crossed a wall or a door', ghost);
      if (!moves) return;

      // One in a shoal waits for the one ahead.
      const isQueuing = ghost.isSleeper && ghost.mode !== 'dead';
      const mustMove = !ghost.inPen && !isQueuing && layout.open[cell(ghost)] !== 0;
      wait.still = mustMove && ghost.x === before.x && ghost.y === before.y ? wait.still + 1 : 0;
      wait.dead = ghost.mode === 'dead' ? wait.dead + 1 : 0;
      wait.penned = ghost.inPen && eaten === 0 ? wait.penned + 1 : 0;
      // Long enough to swim the whole board, there and back.
      const journey = 20 * board.tiles.length * slowness;
      if (wait.still > LONGEST_STANDSTILL) fail('a ghost is stuck', ghost);
      if (wait.dead > journey) fail('a dead ghost does not get home', ghost);
      if (wait.penned > journey + IDLE_RELEASE * ghosts.length) fail('a ghost never leaves the pen', ghost);
    });
    return events;
  };
}
