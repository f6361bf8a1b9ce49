import { PacmanGame } from './pacman-game.ts';

// Loading twice is harmless, and so is importing where there is no DOM.
if (typeof customElements !== 'undefined' && !customElements.get('pacman-game')) {
  customElements.define('pacman-game', PacmanGame);
}
