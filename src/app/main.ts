import { AppShell } from './app-shell.ts';
import { SCREENS } from './screens.ts';
import './services/install-offer.ts';

customElements.define('frillwater-app', AppShell);
const shell = document.querySelector<AppShell>('frillwater-app');

// The first screen is painted before anything else is asked for. A tap on Play waits for the same request.
requestAnimationFrame(() => {
  setTimeout(() => {
    void (async () => {
      await SCREENS.play();
      const { startServices } = await import('./services/services.ts');
      if (shell) startServices(shell.app);
    })().catch(() => undefined); // The screen that needs what failed will say so.
  });
});
