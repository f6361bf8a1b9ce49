// What one renderer has painted, waiting for the next that shows the same board in the same way.
import type { Board } from '../engine/board/board.ts';
import type { GroundCache } from './ground/ground-cache.ts';
import type { Sprites } from './sprites.ts';

export interface Painted {
  ground: GroundCache;
  sprites: Sprites;
  /** Of all else that the pictures depend on. */
  key: string;
}

let spare: Painted | undefined;
let isWanted = false;

export function dropSpare(): void {
  spare?.ground.release();
  spare?.sprites.release();
  spare = undefined;
}

/** A renderer that is released during `release` leaves its pictures here. */
export function keepSpare(release: () => void): void {
  isWanted = true;
  release();
  isWanted = false;
}

/** Returns whether they were taken. */
export function offerSpare(painted: Painted): boolean {
  if (!isWanted) return false;
  dropSpare();
  spare = painted;
  return true;
}

/** Any that does not fit is let go, since another game is being played. */
export function takeSpare(board: Board, key: string): Painted | undefined {
  const taken = spare?.ground.style.board === board && spare.key === key ? spare : undefined;
  if (taken) spare = undefined;
  dropSpare();
  return taken;
}
