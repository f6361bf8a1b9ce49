// The entry `pacman-game`. Whatever is exported here has to keep working in every later release.
import './embed.ts';

export type { Driver, Pilot } from './element/drivers.ts';
export type { PacmanEventDetails, PacmanEventMap, Status } from './element/events.ts';
export { PacmanGame } from './element/pacman-game.ts';
export type { OwnSkin, PictureSource } from './element/pictures-controller.ts';

export type * from './engine/types.ts';
export type { KeyMap, Preferences } from './preferences.ts';
