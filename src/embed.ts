// The entry `pacman-game/embed`, for a script tag. It exports nothing, so that it defines no global.
import { PacmanGame } from './element/pacman-game.ts';
import { GAME_CATALOGUES } from './language/game-languages.ts';
import { catalogues } from './language/translator.ts';
import { takeOver } from './lazy/take-over.ts';

for (const [language, catalogue] of Object.entries(GAME_CATALOGUES)) catalogues.set(language, catalogue);

// Loading twice is harmless, and so is importing where there is no DOM.
if (typeof customElements !== 'undefined') {
  const defined = customElements.get('pacman-game');
  if (defined) takeOver(defined, PacmanGame);
  else customElements.define('pacman-game', PacmanGame);
}
