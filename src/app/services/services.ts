// What runs behind every screen, from just after the first is painted.
import type { AppState } from '../app-state.ts';
import { goBackOnEscape } from './escape.ts';
import { offerInstall } from './install.ts';
import { PadMenus } from './pad-menus.ts';
import { keepUpToDate } from './updates.ts';

export function startServices(app: AppState): void {
  goBackOnEscape(app.router);
  offerInstall(app);
  new PadMenus(app.router).start();
  // Where service workers are missing or forbidden, the game still plays online.
  if (import.meta.env.PROD) keepUpToDate(app).catch(() => undefined);
}
