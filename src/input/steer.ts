import type { Game, Heading } from '../engine/api.ts';

/** Where every kind of input sends its headings. Players count from 0. */
export type Steer = (heading: Heading, player: number) => void;

export type Steering = Game['rules']['steering'];
