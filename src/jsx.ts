// The entry `pacman-game/jsx`: types for `<pacman-game>` in React 19. It has no code.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { PacmanEventMap, PacmanGame } from './index.ts';
import type { PROPERTIES } from './lazy/members.ts';

/** A number may be written as it is in HTML. */
type OrText<Value> = Value | (Value extends number ? `${Value}` : never);

type Properties = { [Name in (typeof PROPERTIES)[number]]?: OrText<PacmanGame[Name]> };

/** React passes the DOM event itself, and takes its name as written. */
type Listeners = { [Type in keyof PacmanEventMap as `on${Type}`]?: (event: PacmanEventMap[Type]) => void };

export type PacmanGameProps = DetailedHTMLProps<HTMLAttributes<PacmanGame>, PacmanGame> &
  Properties &
  Listeners;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares its elements in one
  namespace JSX {
    interface IntrinsicElements {
      'pacman-game': PacmanGameProps;
    }
  }
}
