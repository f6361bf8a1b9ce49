// The entry `pacman-game/embed`, for a script tag. It exports nothing, so that it defines no global.
import './element/bundled-extras.ts';
import './element/register.ts';
