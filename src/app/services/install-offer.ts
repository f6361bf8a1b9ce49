// The browser offers to install only once, and may do so before the services have loaded.
interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export const installOffer: { event: InstallPrompt | null } = { event: null };

addEventListener('beforeinstallprompt', (event) => {
  // The browser's own banner could cover a game.
  event.preventDefault();
  installOffer.event = event as InstallPrompt;
});
