// What the people in a room are called.
import { PLAYER_NAMES } from '../../language/names.ts';
import type { Member, Seat } from '../../rooms/protocol.ts';
import { t } from '../language.ts';

/** For whoever has no name yet. They need no translation. */
const POND_NAMES = 'Pip Momo Bibi Koi Lulu Nori Kiki Ollo Zuzu Miso Tiko Yuyu Bobo Fifi Niko Pepa'.split(' ');

export function pondName(taken: readonly Member[] = []): string {
  const free = POND_NAMES.filter((name) => !taken.some((member) => member.name === name));
  return free[Math.floor(Math.random() * free.length)];
}

export const isPondName = (name: string): boolean => POND_NAMES.includes(name);

/** Without a name of its own, a seat goes by its character's. */
export const seatName = ({ name }: Seat, seat: number): string => name || t(PLAYER_NAMES[seat]);

/** For a sentence, which a name in another script must not reorder. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;
