// Asks for the game's code before the first screen's has run, since the network would stand idle meanwhile.
// `CodeLoader` deals with a failure.
import('./play/play-screen.ts').catch(() => undefined);
