// Rounds poses to a few steps, since each step is a sprite of its own.
import { TURN } from '../art/brush.ts';
import type { GhostPose, Palette, PlayerPose } from './skin.ts';

interface Aim {
  eighths: number;
  dx: number;
  dy: number;
}

/** The nearest of eight directions, and a vector along it. */
export function aimOf(angle: number): Aim {
  const eighths = Math.round((angle * 8) / TURN) & 7;
  return { eighths, dx: -Math.sin((eighths * TURN) / 8), dy: Math.cos((eighths * TURN) / 8) };
}

/** Where a tail or a leg is, from -1 to 1. */
export const swingOf = (stroke: number): number => Math.round(Math.sin(stroke * TURN) * 2) / 2;

/** The way a face leans, how far its mouth is open from 0 to 1, and a key for its sprite. */
export function faceOf({
  player,
  angle,
  stroke,
  powered,
  mood,
}: PlayerPose): Aim & { gape: number; key: string } {
  const aim = angle === null ? { eighths: 8, dx: 0, dy: 0 } : aimOf(angle);
  const gape = mood === 'calm' ? Math.round(Math.sin((stroke * TURN) / 2) ** 2 * 2) / 2 : 0.7;
  return { ...aim, gape, key: `player${player}${+powered}${mood}${aim.eighths}/${gape}` };
}

export const colourOf = ({ name, mode, seat }: GhostPose, palette: Palette): string =>
  mode === 'frightened' ? palette.frightened : seat === undefined ? palette[name] : palette.teams[seat];
