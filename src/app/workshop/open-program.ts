// The program in the editor, which is saved as it is typed.
import { isKept } from '../../storage/creations.ts';
import { readProgramFragment } from '../../storage/program-sharing.ts';
import {
  addProgram,
  isSameSource,
  listPrograms,
  saveProgram,
  type Program,
  type ProgramSource,
} from '../../storage/programs.ts';
import type { Store } from '../../storage/store.ts';
import { t } from '../language.ts';
import { STARTERS } from './starters.ts';

const [FIRST_STARTER] = Object.keys(STARTERS);

export const nameOf = ({ name }: { name: string }): string => name.trim() || t('Unnamed program');

const sourceOf = ({ name, text, setup }: ProgramSource): ProgramSource => ({ name, text, setup });

export class OpenProgram {
  source: ProgramSource;
  /** As it was last stored or read. A starter or a link's program is not stored until it is changed or kept. */
  stored: Program | null;
  /** A starter's id, or null for any other program. */
  readonly starter: string | null;
  /** Called after each write. `isCopy`: another tab had changed the program, so this is now a copy of it. */
  onSaved: (isCopy: boolean) => void = () => undefined;
  readonly #store: Store;
  #saving: Promise<void> | undefined;

  constructor(store: Store, from: Program | ProgramSource, starter: string | null = null) {
    this.#store = store;
    this.source = sourceOf(from);
    this.stored = 'id' in from ? from : null;
    this.starter = starter;
  }

  /** By a program's or a starter's id. Failing that, the one that was changed last. */
  static async find(store: Store, id: string): Promise<OpenProgram> {
    if (Object.hasOwn(STARTERS, id))
      return new OpenProgram(store, { name: t(STARTERS[id].name), text: STARTERS[id].text }, id);
    const programs = (await listPrograms(store)).filter(isKept);
    const program = programs.find((each) => each.id === id) ?? programs.at(0);
    return program ? new OpenProgram(store, program) : OpenProgram.find(store, FIRST_STARTER);
  }

  static async fromLink(store: Store, hash: string): Promise<OpenProgram> {
    return new OpenProgram(store, await readProgramFragment(hash));
  }

  /** What finds it again. null for a link's program that has not been kept. */
  get id(): string | null {
    return this.stored?.id ?? this.starter;
  }

  get isSaving(): boolean {
    return this.#saving !== undefined;
  }

  /** Resolves once all that has been typed is stored. */
  get saved(): Promise<void> {
    return this.#saving ?? Promise.resolve();
  }

  /** Stores it, with any change. Changes made during a write go into the next. */
  save(change: Partial<ProgramSource> = {}): Promise<void> {
    this.source = { ...this.source, ...change };
    return (this.#saving ??= this.#write().finally(() => (this.#saving = undefined)));
  }

  /** Takes on what another tab has made of it, unless it is being changed here. Returns whether it did. */
  follow(programs: readonly Program[]): boolean {
    const { stored } = this;
    const latest = programs.find(({ id }) => id === stored?.id);
    if (!stored || !latest || this.isSaving || latest.updatedAt <= stored.updatedAt) return false;
    this.stored = latest;
    this.source = sourceOf(latest);
    return true;
  }

  async #write(): Promise<void> {
    while (!this.stored || !isSameSource(this.stored, this.source)) {
      const { source, stored } = this;
      // Keeping the same link twice gives one program.
      const isKeptFromLink = !stored && this.starter === null;
      this.stored = await (isKeptFromLink
        ? addProgram(this.#store, source)
        : saveProgram(this.#store, source, stored));
      if (this.source.name === source.name) this.source = { ...this.source, name: this.stored.name };
      this.onSaved(!!stored && stored.id !== this.stored.id);
    }
  }
}
