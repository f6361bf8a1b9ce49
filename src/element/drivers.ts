// Where a game's ticks come from.
import type { Game, Heading, Playback } from '../engine/api.ts';
import { autopilot } from '../engine/autopilot/autopilot.ts';
import { messageOf, partsOf, throwInvalid } from '../engine/errors.ts';
import type { Point } from '../engine/geometry.ts';
import type { GameEvent } from '../engine/state.ts';

/** Runs a game for the element, which gives it the clock, the picture, the sound and the controls. */
export interface Driver {
  readonly game: Game;
  /** Called for each tick of the clock. It may stand still, with no events. */
  step(): readonly GameEvent[];
  seek(tick: number): void;
  /** With it, the game is someone's to play. Without, it is watched. */
  steer?(heading: Heading, seat?: number): void;
  /** Ends the game now. */
  end?(): void;
  /** The clock has stopped. */
  hold?(): void;
  /** While true there is nothing more to show: the element pauses, and resumes from the start. */
  readonly hasRunOut?: boolean;
  /** Stands in for the game's own, where the game cannot work it out. */
  forecast?(ticks: number): Point[][];
  /** For a game that others play elsewhere. It runs on behind the pause panel, and what it shows may yet be undone. */
  readonly live?: {
    /** Those that are steered here. */
    readonly seats: readonly number[];
    /** The events that have become certain since the last call, and whether the ending has. The page hears only of these. */
    settle(): { events: readonly GameEvent[]; isOver: boolean };
  };
}

/** Gives a player's heading for the coming tick. undefined leaves the steering as it is. */
export type Pilot = (game: Game, player: number) => Heading | undefined;

/** Asked before every tick, since a page may change its pilot at any time. */
type PilotSource = () => Pilot | null | undefined;

function stepWith(game: Game, pilot: Pilot | null | undefined): readonly GameEvent[] {
  try {
    for (let seat = 0; pilot && seat < game.state.players.length; seat++) {
      const heading = pilot(game, seat);
      if (heading !== undefined) game.steer(heading, seat);
    }
  } catch (cause) {
    throw new Error(`The pilot failed: ${messageOf(cause)}`, { cause });
  }
  return game.step();
}

export const playerDriver = (game: Game, pilot?: PilotSource): Driver => ({
  game,
  step: () => stepWith(game, pilot?.()),
  seek: (tick) => game.seek(tick),
  steer: (heading, seat) => game.steer(heading, seat),
  end: () => game.end(),
});

export const demoDriver = (game: Game, pilot?: PilotSource): Driver => ({
  game,
  step: () => stepWith(game, pilot?.() ?? autopilot),
  seek: (tick) => game.seek(tick),
});

const playbackDriver = (playback: Playback): Driver => ({
  game: playback.game,
  step: () => playback.step(),
  seek: (tick) => playback.seek(tick),
  get hasRunOut() {
    const { tick, phase } = playback.game.state;
    return tick >= playback.length || phase === 'over';
  },
});

export function driverFor(source: Game | Playback | Driver, pilot?: PilotSource): Driver {
  if (typeof partsOf(source).step !== 'function')
    throwInvalid('load()’s argument', source, 'a game, a playback or a driver');
  if (!('game' in source)) return playerDriver(source, pilot);
  return 'length' in source ? playbackDriver(source) : source;
}
