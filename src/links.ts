// The entry `pacman-game/links`: the app's links, for a server or a script. Whatever is exported here has to keep working.
import { throwInvalid } from './engine/errors.ts';
import type { Board, Recording, Stage } from './engine/types.ts';
import { boardFragment, readFragment, replayFragment, stageFragment } from './storage/links.ts';
import { isProgramFragment, programFragment, readProgramFragment } from './storage/program-sharing.ts';

/** Written out, so that the package's types do not reach the app's storage. */
export type Link =
  | { kind: 'replay'; recording: Recording; name?: string; speed?: number }
  | { kind: 'board'; board: Board }
  | { kind: 'stage'; stage: Stage }
  | { kind: 'program'; program: { name: string; text: string; setup?: Readonly<Record<string, string>> } };

/** Takes a whole address, or its fragment. Rejects if it holds nothing of the game's, or is damaged. It runs no program. */
export async function readLink(address: string): Promise<Link> {
  const fragment = typeof address === 'string' ? address.replace(/^[^#]*/, '') : '';
  if (isProgramFragment(fragment)) return { kind: 'program', program: await readProgramFragment(fragment) };
  return (
    (await readFragment(fragment)) ??
    throwInvalid('The link', address, 'one to a replay, a board, a stage or a program')
  );
}

function fragmentOf(link: Link): Promise<string> {
  switch (link.kind) {
    case 'replay':
      return replayFragment(link);
    case 'board':
      return boardFragment(link.board);
    case 'stage':
      return stageFragment(link.stage);
    case 'program':
      return programFragment(link.program);
    default:
      return throwInvalid('kind', (link as { kind: unknown }).kind, 'one of replay, board, stage, program');
  }
}

/** `app` is the address of a copy of the app. Without it, this is the fragment alone. */
export const writeLink = async (link: Link, app = ''): Promise<string> =>
  app.replace(/#.*/s, '') + (await fragmentOf(link));
