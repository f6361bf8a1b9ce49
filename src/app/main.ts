import './fetch-game.ts';
import { AppShell } from './app-shell.ts';
import './services/install-offer.ts';

customElements.define('frillwater-app', AppShell);
