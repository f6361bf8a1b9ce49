import type { Palette } from '../theme.ts';
import { GOLD, INK, oval, paintFigure, paintGlow, SHINE, TURN, WHITE, type Art, type Part } from './brush.ts';

/** A feathery frond from the side of the head. */
function gill(angle: number, length: number): string {
  const at = (along: number, across: number): string => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return `${14 + along * cos - across * sin} ${10 + along * sin + across * cos}`;
  };
  const barbs = (along: number, spread: number): string =>
    `M${at(along + 4, -spread)}L${at(along, 0)} ${at(along + 4, spread)}`;
  return `M14 10L${at(length, 0)}${barbs(length - 10, 4)}${barbs(length - 18, 5)}`;
}

/** Swims down the page. `stroke` runs from 0 to 1 over one beat of the tail. */
export function axolotl(palette: Palette, player: number, powered: boolean, stroke = 0): Art {
  const skin = player ? palette['player-2'] : palette.player;
  const frills = powered ? GOLD : player ? palette['gills-2'] : palette.gills;
  const gulp = Math.sin((stroke * TURN) / 2);
  const fan = powered ? 0.68 : 0.6;
  const gills = [0, 1, 2].map((i) => gill(0.05 - i * fan - gulp * 0.12, powered ? 47 : 39)).join('');

  const half = (wag: number): Part[] => [
    [frills, `M-9-16Q${-17 - wag * 4}-42 ${wag * 17}-60Q${17 - wag * 4}-42 9-16`],
    [skin, `M-11-16Q${-9 - wag * 4}-38 ${wag * 12}-53Q${9 - wag * 4}-38 11-16`],
    [skin, `M8-22L18 ${-30 + wag * 5}`, 8],
    [frills, gills, 6],
    [skin, oval(0, -10, 14, 20)],
    [skin, 'M0-7C20-7 33 6 33 21S18 43 0 43-33 36-33 21-20-7 0-7'],
    player
      ? ['#0b5a6099', oval(9, 4, 4) + oval(21, 8, 2.5) + oval(0, -15, 4) + oval(0, -27, 3)]
      : [SHINE, oval(0, 3, 12, 4)],
    ['#ff5f9366', oval(24, 29, 5.5, 4)],
    [INK, oval(17, 19, 6, 6.5)],
    [WHITE, oval(15.5, 17, 2.2)],
    gulp > 0.3 ? ['#7a1f42', oval(0, 32, 7, gulp * 6.5), 0] : [INK, 'M-7 30Q0 37 7 30', 3],
  ];

  const wag = Math.sin(stroke * TURN);
  return (ctx) => {
    if (powered) paintGlow(ctx, 74);
    paintFigure(ctx, half(wag), half(-wag));
  };
}
