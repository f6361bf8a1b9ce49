// Why a ghost turned, in a player's words.
import { DIRECTIONS, DX, DY, squaredDistance, type Point } from '../../engine/geometry.ts';
import type { GameState, GhostState } from '../../engine/state.ts';
import { isChaser } from '../../engine/world.ts';
import { CHASER_NAMES, DIRECTION_NAMES } from '../../language/names.ts';
import { ENGLISH, type Translator } from '../../language/translator.ts';
import { GHOST_STYLES } from '../mechanics/all.ts';

type Choice = NonNullable<GhostState['choice']>;

/** In tiles: about a fingertip on a phone. */
const TAP_RADIUS = 2.5;

/** In tiles: how far a ghost's picture reaches from its centre. */
const BODY_RADIUS = 0.7;

/** The ghost that a tap means. Of those that overlap, it is the one drawn last, which hides the others. */
export function ghostNear({ ghosts }: GameState, point: Point): GhostState | undefined {
  const gaps = ghosts.map((ghost) => squaredDistance(ghost, point));
  const nearest = ghosts[gaps.indexOf(Math.min(...gaps, TAP_RADIUS ** 2))] as GhostState | undefined;
  if (!nearest) return undefined;
  const covering = (spot: Point): GhostState | undefined =>
    ghosts.filter((ghost) => squaredDistance(ghost, spot) <= BODY_RADIUS ** 2).at(-1);
  return covering(point) ?? covering(nearest);
}

/** Under rules that plan ahead, a ghost has chosen how to leave a tile before it gets there. */
function isApproaching({ x, y, direction }: GhostState, tile: Point): boolean {
  const way = DIRECTIONS.indexOf(direction);
  const ahead = (tile.x - x) * DX[way] + (tile.y - y) * DY[way];
  return ahead > 0 && squaredDistance({ x, y }, tile) <= 1;
}

/** As few decimals as will tell unequal distances apart. */
function tilesOf(squares: readonly number[]): number[] {
  const [coarse, ...finer] = [1, 2, 4].map((decimals) =>
    squares.map((square) => +Math.sqrt(square).toFixed(decimals)),
  );
  return [coarse, ...finer].find((shown) => new Set(shown).size === new Set(squares).size) ?? coarse;
}

/** Why, of a ghost that had a choice. */
function reasonFor({ direction, method, scores }: Choice, behaviour: string, t: Translator): string {
  const open = DIRECTIONS.filter((_, way) => scores[way] !== null);
  const names = open.map((way) => t(DIRECTION_NAMES[way]));
  const values = scores.filter((score) => score !== null);
  const chosen = values[open.indexOf(direction)];
  const listed = (shown: number[]): string =>
    names
      .map((name, at) => `${name} ${shown[at].toLocaleString(t.locale, { maximumFractionDigits: 4 })}`)
      .join('; ');

  if (method === 'random') return t('It picked at random from {ways}.', { ways: t.list(names) });
  if (method === 'behavior')
    return t('Its own rule, "{behaviour}", picked from {ways}.', { behaviour, ways: t.list(names) });
  if (method === 'dice') {
    const total = values.reduce((sum, weight) => sum + weight);
    return t('It rolled the dice, with a chance of {chosen} in {total} ({ways}).', {
      chosen,
      total,
      ways: listed(values),
    });
  }
  const reason =
    method === 'path'
      ? t('That is the shortest way to the player (in steps: {ways}).', { ways: listed(values) })
      : t(
          method === 'junction'
            ? 'There the next junction is nearest its goal (in tiles: {ways}).'
            : 'There the next tile is nearest its goal (in tiles: {ways}).',
          { ways: listed(tilesOf(values)) },
        );
  const isTie = values.filter((value) => value === chosen).length > 1;
  return isTie ? `${reason} ${t('Ties go up, then left, down, right.')}` : reason;
}

export function explainChoice(ghost: GhostState, t: Translator = ENGLISH): string {
  if (!isChaser(ghost)) return t(GHOST_STYLES[ghost.kind].explain(ghost));
  const { behavior, mode, choice } = ghost;
  const name = t(CHASER_NAMES[ghost.name]);
  if (mode === 'dead') return t('{name} is going home by the shortest way.', { name });
  if (!choice) return t('{name} has had no choice to make yet.', { name });
  if (choice.method === 'reversal')
    return t('{name} had to turn back, as a lily was eaten or the mode changed.', { name });

  const chose = t(
    isApproaching(ghost, choice.tile) ? '{name} chose {way} for the junction ahead.' : '{name} chose {way}.',
    {
      name,
      way: t(DIRECTION_NAMES[choice.direction]),
    },
  );
  return `${chose} ${reasonFor(choice, behavior, t)}`;
}
