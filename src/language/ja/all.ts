import app from './app.ts';
import boardErrors from './board-errors.ts';
import game from './game.ts';

export default { ...game, ...app, ...boardErrors };
