// Remembers when and where each effect began. How it looks follows from its age, so a rewind plays it backwards.
import type { Game } from '../../engine/api.ts';
import { FREEZE_TICKS, TICKS_PER_SECOND, type GameEvent, type GameState } from '../../engine/state.ts';
import type { Moment } from '../../moments/moment.ts';
import { MomentTracker } from '../../moments/tracker.ts';
import { terrainOf, type Terrain } from '../ground/shore.ts';
import { angleOf } from '../interpolator.ts';
import { labelFor, type Label } from './labels.ts';

export interface Effect extends Omit<Moment, 'type'> {
  type: Moment['type'] | 'wake';
  born: number;
  /** Of a wake: the way the swimmer went. */
  angle?: number;
  label?: Label;
}

/** No effect lasts longer. */
export const LONGEST_EFFECT_TICKS = 100;
const WAKE_EVERY_TICKS = 6;
/** As long and as golden as at that step of the multiplier. */
const RUSH_WAKE = 5;
/** How far a rewind can go and still show effects. */
const KEPT_TICKS = 120 * TICKS_PER_SECOND;
/** A wave lights much of the board, and at most three such flashes a second are safe. */
const WAVE_GAP_TICKS = 30;

const makesWave = ({ type, rank }: Pick<Effect, 'type' | 'rank'>): boolean =>
  type === 'power' ||
  type === 'swap' ||
  type === 'aim-rush' ||
  type === 'aim-hit' ||
  type === 'moonrise' ||
  (type === 'ghost-eaten' && rank === 3);

export const labelsOf = (effects: readonly Effect[]): Label[] =>
  effects.map(({ label }) => label).filter((label) => label !== undefined);

export class EffectLog {
  readonly #moments = new MomentTracker();
  /** Oldest first. */
  #effects: Effect[] = [];
  #state: GameState | undefined;
  #tick = 0;
  #terrain: Terrain | undefined;

  /** Call after every step of the engine. */
  record(game: Game, events: readonly GameEvent[]): void {
    const { state } = game;
    const born = state.tick;
    // `end()` brings an event without a tick.
    if (state === this.#state && born === this.#tick) return;
    this.#goTo(state, born - 1);
    this.#tick = born;
    for (const moment of this.#moments.next(game, events)) {
      const isTooSoon = makesWave(moment) && this.#since(born - WAVE_GAP_TICKS).some(makesWave);
      const label = this.#labelFor(moment, game);
      if (!isTooSoon) this.#effects.push({ ...moment, born, label });
      else if (moment.type === 'ghost-eaten') this.#effects.push({ ...moment, rank: 2, born, label });
    }
    if (born % WAKE_EVERY_TICKS === 0 && !state.freezeLeft) {
      const isRush = state.aim?.kind === 'pearls' && state.aim.step === 'open';
      for (const [player, { x, y, facing, moving, multiplier, role }] of state.players.entries()) {
        if (moving && role === 'swimmer')
          this.#effects.push({
            type: 'wake',
            at: { x, y },
            rank: isRush ? RUSH_WAKE : multiplier - 1,
            player,
            born,
            angle: angleOf(facing.x, facing.y),
          });
      }
    }
    if (born % TICKS_PER_SECOND === 0) this.#effects = this.#since(born - KEPT_TICKS);
  }

  celebrate({ state }: Game): void {
    const leader = state.players.reduce((best, player) => (player.score > best.score ? player : best));
    this.#effects.push({ type: 'record', at: { x: leader.x, y: leader.y }, rank: 0, born: state.tick });
  }

  /** Those that may be showing. */
  current({ state }: Game): Effect[] {
    this.#goTo(state, state.tick);
    const effects = this.#since(state.tick - LONGEST_EFFECT_TICKS);
    if (
      state.freezeLeft > 0 &&
      !effects.some(({ type }) => type === 'ghost-eaten' || type === 'sleeper-eaten')
    ) {
      // The game was put here from outside. The standstill tells when a ghost was eaten, but not for how much.
      const born = state.tick - FREEZE_TICKS + state.freezeLeft;
      const eater = state.players.findLast(({ ghostsEaten }) => ghostsEaten > 0) ?? state.players[0];
      effects.push({ type: 'ghost-eaten', at: eater.tile, rank: 0, born });
    }
    return effects;
  }

  #labelFor(moment: Moment, game: Game): Label | undefined {
    if (this.#terrain?.board !== game.board) this.#terrain = terrainOf(game.board);
    return labelFor(moment, game, this.#terrain, labelsOf(this.#since(this.#tick - LONGEST_EFFECT_TICKS)));
  }

  /** What came later is forgotten, since the game may now go another way. */
  #goTo(state: GameState, tick: number): void {
    if (state !== this.#state) this.#effects = [];
    else if (tick < this.#tick) this.#effects.length -= this.#since(tick).length;
    this.#state = state;
    this.#tick = tick;
  }

  #since(tick: number): Effect[] {
    return this.#effects.slice(this.#effects.findLastIndex(({ born }) => born <= tick) + 1);
  }
}
