// The axolotl's colours that stars unlock.
import type { PlayerColour } from '../../../preferences.ts';
import type { Text } from '../../language.ts';

export const COLOURS: readonly { id: PlayerColour; name: Text; stars: number }[] = [
  { id: 'rose', name: 'Rose', stars: 0 },
  { id: 'peach', name: 'Peach', stars: 5 },
  { id: 'sky', name: 'Sky', stars: 15 },
  { id: 'fern', name: 'Fern', stars: 30 },
  { id: 'berry', name: 'Berry', stars: 50 },
  { id: 'moon', name: 'Moon', stars: 75 },
];
