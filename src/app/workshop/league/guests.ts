// The programs that have been added to a comparison, and how they meet. They last as long as the tab, and are not among the player's own.
import * as v from 'valibot';
import { isNewerError } from '../../../engine/newer.ts';
import { programTextSchema, type ProgramSource } from '../../../storage/programs.ts';
import type { AppState } from '../../app-state.ts';
import { t } from '../../language.ts';
import { describeError, UPDATE_TEXT } from '../../ui/describe-error.ts';
import { GAME_COUNTS } from './entrants.ts';

const KEY = 'frillwater-league';
const MOST_GUESTS = 100;

const keptSchema = v.object({
  version: v.literal(1),
  programs: v.array(v.object({ name: v.string(), text: programTextSchema })),
  games: v.picklist(GAME_COUNTS),
  /** A number is a place among the programs. */
  opponent: v.union([v.picklist(['own', 'built-in', 'all']), v.number()]),
});

export type Guest = Pick<ProgramSource, 'name' | 'text'>;

export interface Offer {
  /** What to call it if it is refused. */
  label: string;
  read: () => Promise<Guest>;
}

export class Guests {
  list: readonly Guest[] = [];
  /** For each pair. */
  games = 100;
  opponent: Guest | 'own' | 'built-in' | 'all' = 'built-in';
  /** Why some of the latest offers were not added. */
  refusals: string[] = [];

  constructor() {
    try {
      const { programs, games, opponent } = v.parse(
        keptSchema,
        JSON.parse(sessionStorage.getItem(KEY) ?? ''),
      );
      [this.list, this.games] = [programs, games];
      this.opponent = typeof opponent === 'string' ? opponent : (programs[opponent] ?? 'built-in');
    } catch {
      // There are none.
    }
  }

  /** One that is here already, name and all, is not added again. */
  async add(app: AppState, offers: readonly Offer[]): Promise<void> {
    this.refusals = offers.length > 0 ? [] : [t('No link to a program was found in that text.')];
    for (const { label, read } of offers) {
      try {
        const { name, text } = await read();
        if (this.list.some((guest) => guest.name === name && guest.text === text)) continue;
        if (this.list.length === MOST_GUESTS)
          throw new Error(t('A comparison has room for {most} programs.', { most: MOST_GUESTS }));
        this.list = [...this.list, { name, text }];
      } catch (error) {
        this.refusals.push(`${label}: ${describeError(error)}`);
        if (isNewerError(error)) app.notices.offerUpdate(t(UPDATE_TEXT));
      }
    }
    this.keep();
  }

  keep(programs = this.list): void {
    this.list = programs;
    const { games } = this;
    const opponent = typeof this.opponent === 'string' ? this.opponent : programs.indexOf(this.opponent);
    try {
      sessionStorage.setItem(KEY, JSON.stringify({ version: 1, programs, games, opponent }));
    } catch {
      // They last until the Workshop is left.
    }
  }
}
