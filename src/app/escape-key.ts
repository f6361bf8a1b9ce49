import type { Router, ScreenName } from './router.ts';

/** In a game Escape pauses, and in the editor and the Workshop it is too near the work to mean leaving. */
const STAYS: readonly ScreenName[] = ['home', 'play', 'room', 'practice', 'editor', 'workshop'];

export function goBackOnEscape(router: Router): void {
  addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' || event.repeat || event.isComposing || event.defaultPrevented) return;
    const closesDialog = event.composedPath().some((node) => node instanceof HTMLDialogElement);
    if (!closesDialog && !STAYS.includes(router.route.name)) router.back();
  });
}
