// Something to do: what the first screen shows of it, its own screen, and its games.
import type { TemplateResult } from 'lit';
import type { Game } from '../../engine/api.ts';
import type { GameOptions } from '../../engine/options.ts';
import type { Store } from '../../storage/store.ts';
import type { AppState } from '../app-state.ts';
import type { Text } from '../language.ts';
import type { LinkOptions } from '../link-options.ts';
import type { GameChoice, NextGame, Result } from '../play/choice.ts';
import type { ScreenClass } from '../ui/screen.ts';

export type Start = (choice: GameChoice) => void;

/** `Progress` is what it has stored that its result shows. */
export interface ActivityGames<Progress = unknown> {
  choose(app: AppState, next: NextGame): Promise<GameChoice> | GameChoice;
  /** Options that stand in for the player's settings. The choice's own come before them. */
  options?(app: AppState, choice: GameChoice): GameOptions;

  /** Read before and after a game is stored. */
  loadProgress?(store: Store): Promise<Progress>;
  resultPanel(app: AppState, result: Result<Progress>, start: Start): TemplateResult;
  /** Something to show over the result of a game that has just been stored, until it is over or the signal aborts. */
  celebrate?(app: AppState, result: Result<Progress>, signal: AbortSignal): Promise<void> | undefined;
  /** A line for the pause panel. */
  reminder?(choice: GameChoice, game: Game): string;
  /** The button that ends a game and goes back to the activity's screen. Without it, End game shows the result. */
  quitLabel?: Text;
}

export interface Activity {
  /** Its large button on the first screen, with the line beneath. */
  tile: { label: Text; icon: string; note(app: AppState): Promise<string> | string };
  /** Runs when that button is pressed. */
  onOpen?(app: AppState): void;
  /** Whether these options in the address are a game of its own. The first in the list that says so has it. */
  takesLink?(options: LinkOptions): boolean;
  /** Its next game, in a few words under Play. */
  describeNext(app: AppState): Promise<string> | string;
  screen(): Promise<ScreenClass>;
  games(): Promise<ActivityGames>;
}
