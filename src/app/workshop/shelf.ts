// The player's programs: which one is open, and what can be done with it.
import * as v from 'valibot';
import { checksum } from '../../engine/checksum.ts';
import { listBoards, type OwnBoard } from '../../storage/boards.ts';
import { isUsualSetup, setupSchema, USUAL_SETUP, type Setup } from '../../storage/program-setup.ts';
import {
  isProgramFragment,
  programFile,
  programFragment,
  readProgramFile,
} from '../../storage/program-sharing.ts';
import {
  addProgram,
  listPrograms,
  saveProgram,
  setProgramDeleted,
  type Program,
  type ProgramSource,
} from '../../storage/programs.ts';
import type { AppState } from '../app-state.ts';
import { t } from '../language.ts';
import type { FormValues } from '../study/option-form.ts';
import { fitsLink, offerFile, shareLink } from '../ui/files.ts';
import { nameOf, OpenProgram } from './open-program.ts';
import { chosenSetup, linkedSetup, withLatestBoard } from './setup.ts';

interface ShelfHost {
  app: AppState;
  /** False once the Workshop has been left, when the address is another screen's. */
  isShown: () => boolean;
  onOpen: (source: ProgramSource) => void;
  /** Runs something that may fail, and tells the player if it does. */
  attempt: (work: () => unknown) => void;
}

export class Shelf {
  current: OpenProgram | undefined;
  /** Deleted ones included. */
  all: readonly Program[] = [];
  readonly #host: ShelfHost;
  readonly #linked: Setup | undefined;
  #boards: readonly OwnBoard[] = [];

  constructor(host: ShelfHost) {
    this.#host = host;
    this.#linked = linkedSetup(host.app.linkOptions);
  }

  /** With the set-up that it runs in, which is also the one that is saved and shared. */
  get source(): ProgramSource {
    // The address sets up a starter, but never a program that has been kept.
    const linked = this.current?.stored ? undefined : this.#linked;
    const { name = '', text = '', setup = linked } = this.current?.source ?? {};
    return { name, text, setup };
  }

  /** What the form starts from. */
  get setup(): Setup {
    const { success, output } = v.safeParse(setupSchema, this.source.setup);
    return success ? output : USUAL_SETUP;
  }

  async setUp(values: FormValues): Promise<void> {
    const setup = chosenSetup(values, this.setup, this.#boards);
    // Looking at a starter's set-up must not make a program of it.
    if (checksum(setup) === checksum(this.source.setup ?? USUAL_SETUP)) return;
    await this.save({ setup: isUsualSetup(setup) ? undefined : setup });
  }

  async save(change: Partial<ProgramSource>): Promise<void> {
    await this.current?.save({ setup: this.source.setup, ...change });
  }

  /** Resolves to whether another tab has changed the open program. */
  async refresh(): Promise<boolean> {
    await this.#loadBoards();
    this.all = await listPrograms(this.#host.app.store);
    const hasChanged = this.current?.follow(this.all) ?? false;
    this.#followBoard();
    return hasChanged;
  }

  /** Opens the program that the address names or holds. */
  async openAddress(): Promise<void> {
    const { app } = this.#host;
    if (!isProgramFragment(location.hash)) {
      const wanted = app.router.argument;
      await this.open(wanted);
      if (wanted && this.current && this.current.id !== wanted)
        app.notices.show({
          text: t('That program is not on this device. Only a shared link or a file carries one.'),
        });
      return;
    }
    try {
      this.#adopt(await OpenProgram.fromLink(app.store, location.hash));
    } catch (error) {
      app.notices.report(error);
      await this.open();
    }
  }

  /** By a program's or a starter's id. Without one, the program that was changed last. */
  async open(id = ''): Promise<void> {
    await this.current?.saved;
    await this.#loadBoards();
    this.#adopt(await OpenProgram.find(this.#host.app.store, id));
  }

  async openFile(file: File): Promise<void> {
    await this.open((await addProgram(this.#host.app.store, await readProgramFile(file))).id);
  }

  async duplicate(): Promise<void> {
    const copy = { ...this.source, name: t('{name} copy', { name: nameOf(this.source) }) };
    await this.open((await saveProgram(this.#host.app.store, copy, null)).id);
  }

  /** As a link, or as a file if it is too long for one. */
  async share(): Promise<void> {
    const { app } = this.#host;
    const fragment = await programFragment(this.source);
    if (fitsLink(fragment)) return shareLink(app, fragment, nameOf(this.source));
    this.saveFile(t('This program is too long for a link. Its file opens from Programs.'));
  }

  saveFile(lead?: string): void {
    const { app, attempt } = this.#host;
    attempt(() => offerFile(app, programFile(this.source), `${nameOf(this.source)}.frillwater.json`, lead));
  }

  async remove(): Promise<void> {
    const { app, attempt } = this.#host;
    const { current } = this;
    await current?.saved;
    if (!current?.stored) return;
    const { id } = current.stored;
    await setProgramDeleted(app.store, id, true);
    await this.open();
    app.notices.show({
      text: t('“{name}” was deleted.', { name: nameOf(current.source) }),
      action: { label: t('Undo'), run: () => attempt(() => this.restore(id)) },
    });
  }

  async restore(id: string): Promise<void> {
    await setProgramDeleted(this.#host.app.store, id, false);
    await this.open(id);
  }

  #adopt(program: OpenProgram): void {
    if (!this.#host.isShown()) return;
    program.onSaved = (isCopy) => {
      if (isCopy)
        this.#host.app.notices.show({
          text: t('Another tab has changed this program, so your changes are kept as a copy.'),
          sticky: true,
        });
      this.#noteAddress();
    };
    this.current = program;
    this.#host.onOpen(program.source);
    this.#noteAddress();
    this.#followBoard();
  }

  async #loadBoards(): Promise<void> {
    this.#boards = (await listBoards(this.#host.app.store)).boards;
  }

  /** The newer copy is stored with the program's next change. */
  #followBoard(): void {
    const { current } = this;
    if (current?.source.setup)
      current.source = { ...current.source, setup: withLatestBoard(current.source.setup, this.#boards) };
  }

  /** So that a reload finds the same program. */
  #noteAddress(): void {
    const { router } = this.#host.app;
    const id = this.current?.id;
    if (id && this.#host.isShown() && router.argument !== id) router.argument = id;
  }
}
