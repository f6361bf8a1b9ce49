// A game's frames, and behaviours that give their answers again. With these the page shows a program's game, and
// goes back and forth in it, without running the program.
import type { Behavior, GhostView } from '../../engine/behavior.ts';
import type { Direction, Point } from '../../engine/geometry.ts';
import type { Answer, CastMember, Frame } from './messages.ts';

export class FrameLog {
  /** By tick. The first holds what was asked as the game was set up. */
  readonly frames: Frame[] = [];
  #tick = -1;
  #answered = 0;

  /** Call before a seek, which may ask about the same tick again. */
  rewind(): void {
    this.#tick = -1;
  }

  behaviorFor({ name, chooses }: Exclude<CastMember, string>): Behavior {
    const guides: Behavior['guides'] = ({ state, ghost }) =>
      this.frames[state.tick].guides?.[state.ghosts.indexOf(ghost)] ?? [];
    // The engine refuses an answer of the wrong kind.
    const goal = (view: GhostView): Point => this.#next(view) as Point;
    const choose = (view: GhostView, _: unknown, random: () => number): Direction => {
      const { direction, rolls } = this.#next(view) as Exclude<Answer, Point>;
      for (let roll = 0; roll < rolls; roll++) random();
      return direction;
    };
    return chooses ? { name, guides, choose } : { name, guides, scatter: goal, chase: goal };
  }

  #next({ state: { tick } }: GhostView): Answer {
    if (tick !== this.#tick) this.#answered = 0;
    this.#tick = tick;
    return this.frames[tick].answers[this.#answered++];
  }
}
