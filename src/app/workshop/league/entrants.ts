// Who takes part in a comparison, and who meets whom.
import type { GameOptions } from '../../../engine/options.ts';
import type { GhostName } from '../../../engine/state.ts';
import type { Text } from '../../language.ts';
import type { ProgramError } from '../faults.ts';
import type { Result } from '../messages.ts';

export interface Entrant {
  name: string;
  /** A program's. */
  text?: string;
  /** Of built-in chasers. */
  behaviors?: GameOptions['behaviors'];
  /** undefined for a program that has not been run yet, or cannot be. */
  isBot?: boolean;
  /** Why it cannot. */
  failure?: ProgramError;
}

/** A game that was not played out is lost by the side at fault, and counts for neither's figures. */
export type Outcome = Result | { loser: 'bot' | 'chaser'; error: ProgramError };

export interface Match {
  bot: Entrant;
  chaser: Entrant;
  /** In the order of their seeds. */
  games: Outcome[];
}

/** A table: those who are ranked together, and whom they all meet. */
export interface Division {
  side: 'bot' | 'chaser';
  entrants: Entrant[];
  opponents: Entrant[];
}

/** What a chaser can be compared with. */
export type RivalId = GhostName | 'usual' | 'hunter' | 'random';

export const RIVALS: Record<RivalId, Text> = {
  usual: 'The usual four',
  snap: 'Snap (Blinky)',
  dart: 'Dart (Pinky)',
  whirl: 'Whirl (Inky)',
  mope: 'Mope (Clyde)',
  hunter: 'Hunter',
  random: 'Random',
};

export const GAME_COUNTS = [30, 100, 300, 1000];

/** Each seed of a set-up has a thousand of its own, so that another gives wholly other games. Seed 1 has 1 to 1,000. */
export const seedsFor = (seed: number, games: number): number[] =>
  Array.from({ length: games }, (_, index) => ((seed - 1) * 1000 + index + 1) >>> 0);

export interface Field {
  programs: readonly Entrant[];
  autopilot: Entrant;
  /** The built-in chasers that are ranked beside the programs, and those that a bot meets. */
  rivals: readonly Entrant[];
  house: Entrant;
  /** A program in place of the built-in opponent, or every bot against every chaser. */
  opponent: Entrant | 'built-in' | 'all';
}

/** A kind has a table only if a program is of it. */
export function divisionsOf({ programs, autopilot, rivals, house, opponent }: Field): Division[] {
  const [bots, chasers] = [true, false].map((kind) => programs.filter(({ isBot }) => isBot === kind));
  const opponentsAmong = (own: Entrant[], builtIn: readonly Entrant[], usual: Entrant): Entrant[] =>
    opponent === 'all' && own.length > 0
      ? [...own, ...builtIn]
      : [own.find((each) => each === opponent) ?? usual];
  const divisions: Division[] = [
    {
      side: 'chaser',
      entrants: [...chasers, ...rivals],
      opponents: opponentsAmong(bots, [autopilot], autopilot),
    },
    { side: 'bot', entrants: [...bots, autopilot], opponents: opponentsAmong(chasers, rivals, house) },
  ];
  return divisions.filter(({ entrants }) => entrants.some(({ text }) => text !== undefined));
}

/** Two of one name become “Sam” and “Sam (2)”. */
export function distinctNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let free = name;
    for (let number = 2; taken.has(free.toLowerCase()); number++) free = `${name} (${number})`;
    taken.add(free.toLowerCase());
    return free;
  });
}
