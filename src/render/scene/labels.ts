// The numbers that spring up. Each is given a place once, when it is born, and keeps it.
import type { Game } from '../../engine/api.ts';
import { cellOf, neighbour, tileOf, type Board } from '../../engine/board/board.ts';
import { DIRECTIONS, has, type Point } from '../../engine/geometry.ts';
import type { GameState, PlayerState } from '../../engine/state.ts';
import { isChaser } from '../../engine/world.ts';
import type { Moment } from '../../moments/moment.ts';
import { clamp, type Terrain } from '../ground/shore.ts';
import { easeOut, progress } from './frame.ts';

/** Around a centre, in tiles. */
export interface Box extends Point {
  width: number;
  height: number;
}

interface Wording {
  /** A number is written as the player's language does. */
  text: string | number;
  colour: 'power' | 'foam' | 'player';
  /** Of its letters, in figures. */
  size: number;
  ticks: number;
  /** It takes the place of an earlier one in the same series. */
  series?: string;
}

/** All that it draws stays within its box. */
export interface Label extends Wording, Box {
  born: number;
  /** Whether it goes on from the one before, and so does not spring up. */
  isCounting: boolean;
}

/** Of the letters' size. The bold digits of the widest common fonts are 0.7 across. */
const DIGIT_WIDTH = 0.66;
const SEPARATOR_WIDTH = 0.3;
const OUTLINE = 0.3;
// In figures.
const PLAYER_SIZE = 1.2;
const CHASER_SIZE = 1;
const FARTHEST = 4.5;
/** In tiles. A label fades over this distance from an actor, and is gone when they touch. */
const CLEARANCE = 0.4;
/** How many tiles ahead of a player are kept clear. */
const LOOKAHEAD = 6;
const SPRING_TICKS = 10;
const FADE_TICKS = 14;

function wordingOf({ type, rank, points, player = 0 }: Moment, { frenzy }: GameState): Wording | undefined {
  const tally = (text: number | undefined, count: number): Wording | undefined =>
    text
      ? { text, colour: 'power', size: 0.66 + Math.min(count, 24) / 80, ticks: 70, series: `tally${player}` }
      : undefined;
  const run = frenzy?.runs[player];
  switch (type) {
    case 'sleeper-eaten':
    case 'ghost-eaten':
      // All that is eaten on one lily adds to one number, which is the gauge's.
      if (run) return tally(run.gulpPoints, run.gulped);
      if (type === 'sleeper-eaten') return tally(points, rank);
      return { text: points ?? 0, colour: 'power', size: 0.72 + rank * 0.22, ticks: 70 };
    case 'gulp':
      return {
        text: points ?? 0,
        colour: 'power',
        size: 0.75 + Math.min(rank, 24) / 50,
        ticks: 96,
        series: `tally${player}`,
      };
    case 'fruit':
      return { text: points ?? 0, colour: 'power', size: 0.72, ticks: 70 };
    case 'multiplier':
    case 'run-ended':
      return { text: `×${rank + 1}`, colour: 'foam', size: 1, ticks: 50, series: `multiplier${player}` };
    case 'shoal-lost':
      return { text: `−${rank}`, colour: 'foam', size: rank > 1 ? 1.1 : 0.7, ticks: rank > 1 ? 70 : 36 };
    case 'near-miss':
      return { text: '!', colour: 'foam', size: 0.9, ticks: 36 };
    case 'extra-life':
      return { text: '+1', colour: 'player', size: 0.9, ticks: 90 };
    default:
      return undefined;
  }
}

function widthOf(text: string | number): number {
  const { length } = String(text);
  const separators = typeof text === 'number' ? Math.floor((length - 1) / 3) : 0;
  return length * DIGIT_WIDTH + separators * SEPARATOR_WIDTH + OUTLINE;
}

/** How far two boxes are into each other, in tiles. It is negative where they are apart. */
const depthOf = (a: Box, b: Box): number =>
  Math.min((a.width + b.width) / 2 - Math.abs(a.x - b.x), (a.height + b.height) / 2 - Math.abs(a.y - b.y));

const square = ({ x, y }: Point, side: number): Box => ({ x, y, width: side, height: side });

/** Those that a label must not be in the way of. `poses` are the players', then the ghosts'. */
export function actorBoxes(
  { players, ghosts }: GameState,
  figure: number,
  poses: readonly Point[] = [...players, ...ghosts],
): Box[] {
  return [
    ...players.flatMap(({ status }, seat) =>
      status === 'out' ? [] : square(poses[seat], PLAYER_SIZE * figure),
    ),
    ...ghosts.flatMap((ghost, index) =>
      isChaser(ghost) && ghost.mode !== 'dead'
        ? square(poses[players.length + index], CHASER_SIZE * figure)
        : [],
    ),
  ];
}

/** Moves a box the least that puts it between two corners. */
function within<Placed extends Box>(box: Placed, [from, to]: readonly Point[]): Placed {
  const x = clamp(box.x, from.x + box.width / 2, to.x - box.width / 2);
  return { ...box, x, y: clamp(box.y, from.y + box.height / 2, to.y - box.height / 2) };
}

const isReplacedBy = (old: Label, fresh: Wording): boolean =>
  old.series !== undefined && old.series === fresh.series;

/** `earlier` are the labels so far, oldest first. */
export function labelFor(
  moment: Moment,
  game: Game,
  { board, figure }: Terrain,
  earlier: readonly Label[],
): Label | undefined {
  const { state } = game;
  const wording = wordingOf(moment, state);
  if (!wording) return undefined;
  const { at, type } = moment;
  const showing = survivors(earlier).filter(({ born, ticks }) => born + ticks > state.tick);
  const before = showing.find((old) => isReplacedBy(old, wording));
  const others = showing.filter((old) => old !== before);
  // On a small board it is as large as there is room for.
  const size = Math.min(wording.size, board.width / widthOf(wording.text) / figure);
  const [width, height] = [widthOf(wording.text), 1 + OUTLINE / 2].map((length) => length * size * figure);
  const actors = actorBoxes(state, figure);
  const ahead = state.players
    .flatMap((player) => waysOn(board, player))
    .map((tile) => square(tile, PLAYER_SIZE * figure));
  const shoals = state.ghosts
    .filter((ghost) => !isChaser(ghost) && ghost.mode === 'chase')
    .map((ghost) => square(ghost, 1));
  const hits = (box: Box, boxes: readonly Box[]): number =>
    boxes.filter((each) => depthOf(box, each) > -CLEARANCE).length;
  const distanceOf = ({ x, y }: Point): number => Math.hypot(x - at.x, y - at.y) / figure;
  const costOf = (box: Box): number =>
    200 * hits(box, actors) +
    100 * hits(box, others) +
    hits(box, ahead) +
    hits(box, shoals) +
    distanceOf(box) +
    (box.y > at.y ? 0.3 : 0);

  const corners = [
    { x: -0.5, y: -0.5 },
    { x: board.width - 0.5, y: board.height - 0.5 },
  ];
  const placed = ({ x, y }: Point): Box => within({ x, y, width, height }, corners);
  // The tile is where the moment was, and the player may be half a tile on.
  const [across, down] = [width, height].map(
    (length) => (length + PLAYER_SIZE * figure) / 2 + CLEARANCE + 0.5,
  );
  const places = [-1, 1, 0, -2, 2, -3, 3].flatMap((row) =>
    [0, -1, 1, -2, 2].map((column) => placed({ x: at.x + column * across, y: at.y + row * down })),
  );
  const costs = places.map(costOf);
  // A number that is counting up is easier to read where it is.
  const stay = before && placed(before);
  const canStay =
    stay && distanceOf(stay) < FARTHEST && hits(stay, [...actors, ...others, ...ahead.slice(0, 2)]) === 0;
  const box = canStay ? stay : places[costs.indexOf(Math.min(...costs))];
  return { ...wording, ...box, size, born: state.tick, isCounting: !!before && type !== 'gulp' };
}

/** The tiles that a player may soon be on, without turning back, the nearest first. */
function waysOn(board: Board, { tile, direction }: PlayerState): Point[] {
  const steps = [{ cell: cellOf(board, tile), way: DIRECTIONS.indexOf(direction), left: LOOKAHEAD }];
  const seen = new Set<number>();
  for (const { cell, way, left } of steps) {
    for (let next = 0; next < 4 && left > 0; next++) {
      if (next === (way ^ 2) || has(board.tiles[cell], next)) continue;
      const to = neighbour(board, cell, next);
      if (seen.has(to)) continue;
      seen.add(to);
      steps.push({ cell: to, way: next, left: left - 1 });
    }
  }
  return [...seen].map((cell) => tileOf(board, cell));
}

/** Where there was no room for both, the later has the place. */
const survivors = (labels: readonly Label[]): Label[] =>
  labels.filter(
    (old, index) =>
      !labels.some((fresh, at) => at > index && (isReplacedBy(old, fresh) || depthOf(old, fresh) > 0)),
  );

export interface ShownLabel extends Label {
  /** At most 1. */
  scale: number;
  opacity: number;
}

/** The labels at a time in ticks, within the corners of a view. One fades as an actor swims up to it. */
export function shownLabels(
  labels: readonly Label[],
  time: number,
  view: readonly Point[],
  actors: readonly Box[],
): ShownLabel[] {
  const [from, to] = view;
  const isInView = ({ x, y, width, height }: Box): boolean =>
    x + width > from.x && x - width < to.x && y + height > from.y && y - height < to.y;
  const current = survivors(labels).filter((label) => time < label.born + label.ticks && isInView(label));
  // A view that scrolls may push two together.
  return survivors(current.map((label) => within(label, view))).map((label) => {
    const age = time - label.born;
    const depth = Math.max(-CLEARANCE, ...actors.map((actor) => depthOf(label, actor)));
    return {
      ...label,
      scale: label.isCounting ? 1 : easeOut(progress(age, 0, SPRING_TICKS)),
      opacity: progress(age, label.ticks, label.ticks - FADE_TICKS) * progress(depth, 0, -CLEARANCE),
    };
  });
}
