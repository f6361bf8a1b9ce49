// A scripted player for Frenzy, who goes for one thing at a time and takes no notice of chasers.
import {
  createGame,
  type Direction,
  type Game,
  type GameEvent,
  type GameOptions,
  type Point,
} from '../../../src/engine/index.ts';
import { DOT, POWER, type FrenzyState, type RunState } from '../../../src/engine/state.ts';
import { place, untilPhase } from './play.ts';

export type EventOf<Type extends GameEvent['type']> = GameEvent & { type: Type };

export const ofType = <Type extends GameEvent['type']>(events: readonly GameEvent[], type: Type) =>
  events.filter((event): event is EventOf<Type> => event.type === type);

/** The first step of a shortest way to any of `goals` that passes none of `avoided`. */
function wayTo(game: Game, goals: readonly Point[], avoided: readonly Point[]): Direction | undefined {
  const key = ({ x, y }: Point): number => y * game.board.width + x;
  const { tile } = game.state.players[0];
  const wanted = new Set(goals.map(key));
  const seen = new Set([tile, ...avoided].map(key));
  const queue = game.ways(tile).map((way) => ({ first: way.direction, tile: way.tile }));
  for (const { first, tile } of queue) {
    if (seen.has(key(tile))) continue;
    if (wanted.has(key(tile))) return first;
    seen.add(key(tile));
    for (const way of game.ways(tile)) queue.push({ first, tile: way.tile });
  }
  return undefined;
}

export class FrenzyPlay {
  readonly game: Game;
  /** Every event of play so far. */
  readonly log: GameEvent[] = [];
  /** Called after every tick. */
  onTick: (events: readonly GameEvent[]) => void = () => {};
  /** Indexes of the sleepers that were swum over and have yet to wake. */
  readonly #passed = new Set<number>();

  /** Unless the options say otherwise: on The Shoals, with no chasers, and never caught. */
  constructor(options: GameOptions = {}) {
    this.game = createGame({
      objective: 'frenzy',
      board: 'shoals',
      ghosts: 0,
      collisions: 'harmless',
      ...options,
    });
    untilPhase(this.game, 'playing');
  }

  get state(): Game['state'] {
    return this.game.state;
  }

  get player(): Game['state']['players'][number] {
    return this.state.players[0];
  }

  get frenzy(): FrenzyState {
    return this.state.frenzy!;
  }

  get run(): RunState {
    return this.frenzy.runs[0];
  }

  get dots(): Point[] {
    return this.#tilesWith(DOT);
  }

  get lilies(): Point[] {
    return this.#tilesWith(POWER);
  }

  count(type: GameEvent['type']): number {
    return ofType(this.log, type).length;
  }

  step(): readonly GameEvent[] {
    const events = this.game.step();
    this.log.push(...events);
    const { x, y } = this.player.tile;
    this.state.ghosts.forEach(({ mode, tile }, index) => {
      if (mode !== 'asleep') this.#passed.delete(index);
      else if (tile.x === x && tile.y === y) this.#passed.add(index);
    });
    this.onTick(events);
    return events;
  }

  wait(ticks: number): void {
    this.game.steer(null);
    for (let left = ticks; left > 0; left--) this.step();
  }

  /** Heads for the nearest of `goals` until `isDone` or the game's end, keeping off any lily that is not among them. */
  swim(goals: () => Point[], isDone: () => unknown): void {
    let decidedAt = '';
    while (!isDone() && this.state.phase !== 'over') {
      // A tunnel's hidden stretch counts as its end's tile, whose food has not been reached yet.
      const isHidden = this.player.x < 0 || this.player.x > this.game.board.width - 1;
      if (!this.player.moving || (!isHidden && decidedAt !== place(this.player.tile))) {
        decidedAt = place(this.player.tile);
        const wanted = goals();
        const avoided = this.lilies.filter((lily) => !wanted.some((goal) => place(goal) === place(lily)));
        const onward = this.game.ways(this.player.tile).map(({ tile }) => tile);
        this.game.steer(wayTo(this.game, wanted, avoided) ?? wayTo(this.game, onward, avoided) ?? null);
      }
      this.step();
    }
  }

  /** Wakes sleepers. */
  gather(isDone: () => unknown): void {
    const beds = () =>
      this.state.ghosts.filter(({ mode }, index) => mode === 'asleep' && !this.#passed.has(index));
    // The last of them wakes only once it is left behind.
    this.swim(() => (beds().length > 0 ? beds().map(({ tile }) => tile) : this.dots), isDone);
  }

  /** Eats dots, or fruit where there are none. */
  feed(isDone: () => unknown): void {
    const { state } = this;
    this.swim(() => (this.dots.length > 0 || !state.fruit ? this.dots : [state.fruit.tile]), isDone);
  }

  /** Gets a lily to open, and eats it; or waits for the moon. */
  frighten(): void {
    const isFright = () => this.state.frightLeft > 0;
    while (!isFright() && this.state.phase !== 'over') {
      this.feed(() => isFright() || this.lilies.length > 0);
      this.swim(
        () => this.lilies,
        () => isFright() || this.lilies.length === 0,
      );
    }
  }

  /** Goes for frightened ghosts while there is fright. */
  gulp(): void {
    this.swim(
      () => this.state.ghosts.filter(({ mode }) => mode === 'frightened').map(({ tile }) => tile),
      () => this.state.frightLeft === 0,
    );
  }

  /** Gathers shoals of `size` and eats them, to the end of the game. */
  playOut(size: number): void {
    while (this.state.phase !== 'over') {
      this.gather(() => this.run.shoal >= size || this.state.frightLeft > 0);
      this.frighten();
      this.gulp();
    }
  }

  #tilesWith(food: number): Point[] {
    const { width } = this.game.board;
    const tiles: Point[] = [];
    this.state.food.forEach((each, cell) => {
      if (each === food) tiles.push({ x: cell % width, y: Math.floor(cell / width) });
    });
    return tiles;
  }
}

/** Gives a function that says how far an actor has gone since it was last called, in tiles. */
export function strides(actor: Point): () => number {
  let { x, y } = actor;
  return () => {
    const stride = Math.abs(actor.x - x) + Math.abs(actor.y - y);
    ({ x, y } = actor);
    return stride;
  };
}

export const median = (values: readonly number[]): number =>
  [...values].sort((a, b) => a - b)[values.length >> 1];
