import type { AppState } from '../app-state.ts';

export function startServices(app: AppState): void {
  app.changed();
}
