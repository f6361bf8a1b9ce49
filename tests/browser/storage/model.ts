// Runs in the page: two tabs' worth of random player actions on the real database, beside a model of what is owed.
import { deleteDB } from 'idb';
import type { AppState } from '../../../src/app/app-state.ts';
import { toEditable } from '../../../src/app/editor/editable-board.ts';
import { BLANK, openBoard, type OpenBoard } from '../../../src/app/editor/open-board.ts';
import { Autosave, makeRoom } from '../../../src/app/play/autosave.ts';
import { createGame, parseBoard, restoreGame, type Game, type Recording } from '../../../src/engine/index.ts';
import { rollBelow } from '../../../src/engine/random.ts';
import { readBackup, type Backup } from '../../../src/storage/backup-format.ts';
import { exportBackup, importBackup } from '../../../src/storage/backup.ts';
import { deleteBoard, listBoards, restoreBoard } from '../../../src/storage/boards.ts';
import { fingerprint } from '../../../src/storage/mazes.ts';
import { listSaves } from '../../../src/storage/saves.ts';
import { DATABASE_NAME } from '../../../src/storage/schema.ts';
import { DEFAULT_SETTINGS, patchSettings } from '../../../src/storage/settings.ts';
import { openStore, type Store } from '../../../src/storage/store.ts';
import { fillUp } from './page.ts';

interface Tab {
  app: AppState;
  playing?: { game: Game; autosave: Autosave };
  editor?: { session: OpenBoard; saved?: string; drafted?: string };
}

/** A lane whose pearls spell out the number, so that no two are the same maze. */
const laneOf = (number: number) =>
  parseBoard(
    [
      '#'.repeat(24),
      `#.P.${number
        .toString(2)
        .padStart(19, '0')
        .replace(/./g, (bit) => ' .'[+bit])}#`,
      '#'.repeat(24),
    ].join('\n'),
  );

const goesOnFrom = (later: Recording, earlier: Recording) =>
  later.options.board === earlier.options.board &&
  later.result.ticks >= earlier.result.ticks &&
  earlier.inputs.every((value, at) => value === later.inputs[at]);

/** Throws as soon as something is gone that no action removed. Returns how often each action was taken. */
export async function runModel(seed: number, steps: number) {
  await deleteDB(DATABASE_NAME);
  const dice = { random: seed };
  const oneOf = <T>(list: readonly T[]): T | undefined => list[rollBelow(dice, list.length)];
  const open = (): Tab => ({
    app: {
      store: openStore(),
      settings: DEFAULT_SETTINGS,
      notify() {},
      invalidate() {},
    } as unknown as AppState,
  });
  const tabs = [open(), open()];
  const timers = new Map<number, () => void>();
  Object.assign(window, {
    setInterval: (run: () => void) => timers.set(++serial, run) && serial,
    clearInterval: (id: number) => timers.delete(id),
  });

  const owed = { games: [] as Recording[], scores: new Set<string>(), mazes: new Set<string>() };
  const backups: File[] = [];
  const log: string[] = [];
  let serial = 0;
  let makeRoomOnDisk: (() => void) | undefined;

  function swim(game: Game) {
    for (let tick = 0; tick < 150; tick++) {
      if (tick % 40 === 0 && game.state.tick > 140) game.steer(oneOf(['left', 'right'] as const)!);
      game.step();
    }
  }

  function leave(tab: Tab) {
    if (tab.playing) owed.games.push(tab.playing.game.recording());
    tab.playing?.autosave.close();
    tab.playing = undefined;
  }

  async function edit(tab: Tab, source: string) {
    const session = await openBoard(tab.app.store, source);
    const { boards } = await listBoards(tab.app.store);
    const own = boards.find(({ id }) => id === session.boardId);
    const drafted = session.isChanged ? fingerprint(session.edits.review.text) : undefined;
    tab.editor = { session, saved: own && fingerprint(own.text), drafted };
  }

  const drawings = async ({ app }: Tab) => Object.values(await listBoards(app.store)).flat();

  const actions: Record<string, (tab: Tab) => unknown> = {
    start(tab) {
      leave(tab);
      const game = createGame({ board: laneOf(++serial), ghosts: 0, rules: 'lab' });
      const meta = {
        id: `game ${serial}`,
        activity: 'classic' as const,
        boardId: 'own:lane',
        boardName: '',
        assisted: false,
        speed: 1,
        day: null,
      };
      swim(game);
      tab.playing = { game, autosave: new Autosave(tab.app, game, meta, () => 0) };
    },
    async continue(tab) {
      leave(tab);
      const save = oneOf(await listSaves(tab.app.store));
      const game = save && restoreGame(save.snapshot);
      if (game) tab.playing = { game, autosave: new Autosave(tab.app, game, save.meta, () => 0, save) };
    },
    play({ playing }) {
      if (!playing) return;
      playing.autosave.run();
      for (let saves = 0; saves < 2; saves++) {
        swim(playing.game);
        timers.get(Math.max(...timers.keys()))!();
      }
      owed.games.push(playing.game.recording());
      if (rollBelow(dice, 2)) playing.autosave.hold();
      else {
        // As if the tab had crashed: only the periodic saves are left.
        timers.clear();
        tabs.find((tab) => tab.playing === playing)!.playing = undefined;
      }
    },
    leave,
    async finish(tab) {
      if (tab.playing) owed.games.push(tab.playing.game.recording());
      await tab.playing?.autosave.finish();
      tab.playing = undefined;
    },
    newBoard: (tab) => edit(tab, oneOf([BLANK, 'puddle'])!),
    open: async (tab) => edit(tab, oneOf(await drawings(tab))?.id ?? ''),
    async draw({ editor }) {
      if (!editor) return;
      editor.session.edits.commit(toEditable(laneOf(++serial)));
      await editor.session.keepDraft();
      // Drawing on replaces the draft that was drawn on, unless that has since become a board.
      owed.mazes.delete(`draft ${editor.drafted}`);
      owed.mazes.add(`draft ${(editor.drafted = fingerprint(editor.session.edits.review.text))}`);
    },
    async save({ editor }) {
      if (!editor) return;
      const isCopy = rollBelow(dice, 3) === 0;
      const { boardId } = editor.session;
      const { id, text } = await editor.session.save(isCopy ? 'Copy' : undefined);
      if (id === boardId) owed.mazes.delete(`${id} ${editor.saved}`);
      owed.mazes.delete(`draft ${editor.drafted}`);
      owed.mazes.add(`${id} ${(editor.saved = fingerprint(text))}`);
      editor.drafted = undefined;
    },
    rename: ({ editor }) => editor?.session.rename(`Name ${++serial}`),
    delete: async (tab) => deleteBoard(tab.app.store, oneOf(await drawings(tab))?.id ?? ''),
    restore: async (tab) => restoreBoard(tab.app.store, oneOf(await drawings(tab))?.id ?? ''),
    export: async ({ app }) => backups.push((await exportBackup(app.store)).file),
    async import({ app }) {
      const file = oneOf(backups);
      if (file) await importBackup(app.store, file).then(() => makeRoom(app));
    },
    fillDisk: () => (makeRoomOnDisk ??= fillUp(oneOf(['saves', 'progress', 'replays', 'boards', 'drafts'])!)),
    async freeDisk() {
      makeRoomOnDisk?.();
      makeRoomOnDisk = undefined;
      for (const { app } of tabs) await patchSettings(app.store, { muted: true });
    },
  };

  async function check(stores: Store[]) {
    const views: Backup[] = [];
    for (const store of stores) views.push(await readBackup((await exportBackup(store)).file));
    const scores = views.flatMap((view) => view.scores);
    const games = [
      ...views.flatMap((view) => view.saves.map((save) => save.snapshot.recording)),
      ...scores.map(({ recording }) => recording!),
    ];
    const mazes = views
      .flatMap(({ boards, drafts }) => [...boards, ...drafts])
      .map(({ text }) => fingerprint(text));
    const lost = [
      ...owed.games
        .filter((game) => !games.some((kept) => goesOnFrom(kept, game)))
        .map(({ result }) => `a game at tick ${result.ticks}`),
      ...[...owed.scores].filter((id) => !scores.some(({ entry }) => entry.id === id)),
      ...[...owed.mazes].filter((maze) => !mazes.includes(maze.split(' ')[1])),
      ...views.flatMap(({ damaged }) => damaged),
    ];
    if (lost.length > 0) throw new Error(`Seed ${seed} lost ${lost.join()} after: ${log.join(', ')}`);
    for (const { entry } of scores) owed.scores.add(entry.id);
    for (const { snapshot } of views[0].saves) restoreGame(snapshot);
  }

  const names = [...Object.keys(actions), 'start', 'play', 'draw', 'draw', 'save', 'freeDisk'];
  const counts: Record<string, number> = {};
  for (let step = 0; step < steps; step++) {
    const [name, index] = [oneOf(names)!, rollBelow(dice, 2)];
    log.push(`${name} ${index}`);
    counts[name] = (counts[name] ?? 0) + 1;
    await actions[name](tabs[index]);
    await check([tabs[index].app.store, tabs[1 - index].app.store]);
  }
  await actions.freeDisk(tabs[0]);
  await check([openStore()]);
  return counts;
}
