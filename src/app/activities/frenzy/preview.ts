// The lobby's picture: a real game, played until a shoal follows.
import { html, type TemplateResult } from 'lit';
import type { Game } from '../../../engine/api.ts';
import { autopilot } from '../../../engine/autopilot/autopilot.ts';
import { cellOf } from '../../../engine/board/board.ts';
import { createGame } from '../../../engine/game.ts';
import { squaredDistance } from '../../../engine/geometry.ts';
import type { GameOptions } from '../../../engine/options.ts';
import { DOT, NO_FOOD, TICKS_PER_SECOND, type GameState } from '../../../engine/state.ts';
import { contextOf } from '../../../render/art/brush.ts';
import type { Look } from '../../../render/look.ts';
import { Renderer } from '../../../render/renderer.ts';
import { painted } from '../../../ui/picture.ts';

const SHOAL = 9;
const MOST_TICKS = 40 * TICKS_PER_SECOND;
/** In tiles. */
const ROOM = 1.5;
const PIXELS = 900;

/** The game as one sees it who wants only sleepers, which leaves the trail to be shown. */
function withSleepersAsFood(game: Game): Game {
  const food = game.state.food.map(() => NO_FOOD);
  for (const { mode, tile } of game.state.ghosts) if (mode === 'asleep') food[cellOf(game.board, tile)] = DOT;
  const state: GameState = { ...game.state, food };
  return { board: game.board, rules: game.rules, state, recording: () => game.recording() } as Game;
}

/** A shoal in tow, and nobody on top of the player. */
function isWorthShowing({ frenzy, ghosts, players: [me] }: GameState): boolean {
  const isClear = ghosts.every((ghost) => squaredDistance(ghost, me) > ROOM ** 2);
  return (frenzy?.runs[0].shoal ?? 0) >= SHOAL && me.status === 'alive' && isClear;
}

export function previewGame(options: GameOptions): Game {
  const game = createGame({ seed: 1, ...options });
  while (game.state.tick < MOST_TICKS && !isWorthShowing(game.state)) {
    game.steer(autopilot(withSleepersAsFood(game)));
    game.step();
  }
  return game;
}

export function gamePicture(game: Game, look: Look): TemplateResult {
  const paint = (canvas: HTMLCanvasElement): void => {
    const stage = document.createElement('div');
    const renderer = new Renderer(stage);
    renderer.setLook(look);
    renderer.resize(PIXELS, PIXELS, 1, true);
    renderer.draw(game, 1);
    const drawn = stage.querySelector('canvas') as HTMLCanvasElement;
    Object.assign(canvas, { width: drawn.width, height: drawn.height });
    contextOf(canvas).drawImage(drawn, 0, 0);
    renderer.release();
  };
  return html`<canvas class="game-picture" aria-hidden="true" ${painted(paint, [game, look])}></canvas>`;
}
