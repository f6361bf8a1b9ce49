// From what a page or a player chose to the skin that is drawn with.
import type { Board } from '../engine/board/board.ts';
import { pondIndex } from '../engine/journey/catalog.ts';
import type { GameState } from '../engine/state.ts';
import type { PlayerColour, SkinName, ThemeName } from '../preferences.ts';
import { isLight, mix, readable, rgbaOf } from './colour.ts';
import { COLOUR_NAMES, SEAT_COLOURS, type Colours, type Look } from './look.ts';
import { withPictures } from './skins/own-pictures.ts';
import { plain } from './skins/plain.ts';
import { pond } from './skins/pond/pond.ts';
import type { Palette, Skin, SkinOptions } from './skins/skin.ts';
import { dressed } from './wardrobe.ts';

/** Every actor is far lighter than any skin's water and walls, and only a frightened ghost is violet. */
const CAST = {
  dot: '#fff3dc',
  power: '#ffd666',
  player: '#ffcdd6',
  'player-2': '#b0f7da',
  'player-3': '#abcfff',
  'player-4': '#ffffab',
  snap: '#ff6544',
  dart: '#d9ee52',
  whirl: '#38b6ff',
  mope: '#ffa62e',
  frightened: '#bb9cff',
};

/** The first player's body and gills. Every body is pale, so that the player is still the first thing seen, and warm, since the
 * other players are green, blue and yellow. */
const PLAYER_COLOURS: Record<PlayerColour, [body: string, gills: string]> = {
  rose: [CAST.player, '#ff5c9d'],
  peach: ['#ffd4be', '#f2643c'],
  sky: ['#fbe6f7', '#2f7dff'],
  fern: ['#ffe6d6', '#3f8f1c'],
  berry: ['#ffe0fb', '#c21fc9'],
  moon: ['#ffffff', '#55648c'],
  cherry: ['#ffd9d9', '#d4123a'],
  frost: ['#ffd3e6', '#f2faff'],
  ink: ['#fff0e6', '#3b2f63'],
};

const THEMES: Record<ThemeName, Colours> = {
  pond: {},
  'high-contrast': { background: '#000608', wall: '#2c6246', dot: '#ffffff' },
  // The cast differs in lightness and along blue to yellow, and the islands keep out of their way.
  'colour-blind': {
    wall: '#43545f',
    player: '#fff0f0',
    'player-2': '#8fdcff',
    'player-3': '#6fe79f',
    snap: '#f0701f',
    dart: '#f5ea4a',
    whirl: '#4596ff',
    mope: '#1fc59b',
    frightened: '#d9c8ff',
  },
};

const TEAMS = ['#ff6fa5', '#2fe3ae', '#4fa3ff', '#ffe03d'];
/** Far apart in lightness, and along blue to yellow. */
const COLOUR_BLIND_TEAMS = ['#ffffff', '#3f9bff', '#12a566', '#ffe81f'];

/** What lies on the water without an outline to set it off. */
const UNOUTLINED: Record<SkinName, (keyof typeof CAST)[]> = {
  pond: ['dot', 'power'],
  plain: Object.keys(CAST) as (keyof typeof CAST)[],
};

/** The opaque colour that things are seen against, if a page has chosen one. */
export function groundOf({ background, text }: Colours): string | undefined {
  if (!background || rgbaOf(background)[3] >= 128) return background && mix(background, background, 0);
  // What shows through is unknown, but the page's text is meant to be read on it.
  return text && !isLight(text) ? '#fff' : '#07222b';
}

const SKINS: Record<SkinName, (options: SkinOptions) => Skin> = { pond, plain };

/** The level whose scenery a game is shown in. A stage has that of its pond. */
export const sceneryLevel = ({ scenery }: Board, { stage, ownStage, level }: GameState): number =>
  stage && !ownStage ? pondIndex(stage) + 1 : scenery + level;

export function skinFor(
  { skin, theme, colour, hat, hats = [hat], wake, colours: overrides, pictures }: Look,
  level: number,
): Skin {
  const [body, gills] = PLAYER_COLOURS[colour];
  const colours: SkinOptions['colours'] = {
    ...CAST,
    ...THEMES[theme],
    teams: SEAT_COLOURS.map(
      (name, seat) => overrides[name] ?? (theme === 'colour-blind' ? COLOUR_BLIND_TEAMS : TEAMS)[seat],
    ),
    ...(colour !== 'rose' && { player: body }),
  };
  const ground = groundOf(overrides);
  if (ground) for (const name of UNOUTLINED[skin]) colours[name] = readable(colours[name], ground, 3);
  for (const name of COLOUR_NAMES) if (overrides[name]) colours[name] = overrides[name];
  const made = dressed(
    SKINS[skin]({
      theme,
      scenery: level - 1,
      colours,
      gills,
      isColourWorn: colour !== 'rose',
      overrides,
      ground,
    }),
    hats,
    wake,
  );
  return pictures ? withPictures(made, pictures) : made;
}

export const paletteFor = (look: Look, level: number): Palette => skinFor(look, level).palette;
