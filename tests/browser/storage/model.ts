// Runs in the page: random player actions in two tabs of one profile and in a second profile, on real databases, beside a model of what is owed.
import { deleteDB } from 'idb';
import type { AppState } from '../../../src/app/app-state.ts';
import { toEditable } from '../../../src/app/editor/editable-board.ts';
import { BLANK, openBoard, type OpenBoard } from '../../../src/app/editor/open-board.ts';
import { Autosave } from '../../../src/app/play/autosave.ts';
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

interface Profile {
  name: string;
  /** Recordings that a save or a score must go on from, and what else it must hold. */
  owed: { games: Recording[]; scores: Set<string>; mazes: Set<string> };
}

interface Tab {
  profile: Profile;
  app: AppState;
  playing?: { id: string; game: Game; autosave: Autosave };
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

/** Throws as soon as something is gone that no action removed. Returns how often each action was taken, and the most saves at once. */
export async function runModel(seed: number, steps: number) {
  const profiles = [DATABASE_NAME, 'another-profile'].map((name): Profile => ({
    name,
    owed: { games: [], scores: new Set(), mazes: new Set() },
  }));
  for (const { name } of profiles) await deleteDB(name);
  const dice = { random: seed };
  const oneOf = <T>(list: readonly T[]): T | undefined => list[rollBelow(dice, list.length)];
  const open = (profile: Profile): Tab => ({
    profile,
    app: {
      store: openStore({ name: profile.name }),
      settings: DEFAULT_SETTINGS,

      invalidate() {},
    } as unknown as AppState,
  });
  const tabs = [profiles[0], ...profiles].map(open);
  const timers = new Map<number, () => void>();
  Object.assign(window, {
    setInterval: (run: () => void) => timers.set(++serial, run) && serial,
    clearInterval: (id: number) => timers.delete(id),
  });

  /** By their ids: the games that a player has ended, and those that nobody steered. */
  const [ended, unsteered] = [new Set<string>(), new Set<string>()];
  let mostSaves = 0;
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

  function begin(tab: Tab, steered: boolean) {
    leave(tab);
    const game = createGame({ board: laneOf(++serial), ghosts: 0, rules: 'lab' });
    const id = `game ${serial}`;
    const meta = {
      id,
      activity: 'classic' as const,
      boardId: 'own:lane',
      boardName: '',
      assisted: false,
      speed: 1,
      day: null,
    };
    if (steered) swim(game);
    else for (let tick = 0; tick < 150; tick++) game.step();
    return { id, game, autosave: new Autosave(tab.app, game, meta, { seconds: 0, steered }) };
  }

  function leave(tab: Tab) {
    if (tab.playing) tab.profile.owed.games.push(tab.playing.game.recording());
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
    start: (tab) => (tab.playing = begin(tab, true)),
    glance(tab) {
      const { id, autosave } = begin(tab, false);
      unsteered.add(id);
      autosave.run();
      timers.get(Math.max(...timers.keys()))!();
      autosave.close();
    },
    async continue(tab) {
      leave(tab);
      const save = oneOf(await listSaves(tab.app.store));
      const game = save && restoreGame(save.snapshot);
      if (game)
        tab.playing = {
          id: save.meta.id,
          game,
          autosave: new Autosave(
            tab.app,
            game,
            save.meta,
            { seconds: 0, steered: false },
            { continues: save },
          ),
        };
    },
    play({ playing, profile: { owed } }) {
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
      if (tab.playing) ended.add(tab.playing.id);
      if (tab.playing) tab.profile.owed.games.push(tab.playing.game.recording());
      await tab.playing?.autosave.finish();
      tab.playing = undefined;
    },
    newBoard: (tab) => edit(tab, oneOf([BLANK, 'puddle'])!),
    open: async (tab) => edit(tab, oneOf(await drawings(tab))?.id ?? ''),
    async draw({ editor, profile: { owed } }) {
      if (!editor) return;
      editor.session.edits.commit(toEditable(laneOf(++serial)));
      await editor.session.keepDraft();
      // Drawing on replaces the draft that was drawn on, unless that has since become a board.
      owed.mazes.delete(`draft ${editor.drafted}`);
      owed.mazes.add(`draft ${(editor.drafted = fingerprint(editor.session.edits.review.text))}`);
    },
    async save({ editor, profile: { owed } }) {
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
      if (!file) return;
      try {
        await importBackup(app.store, file);
      } catch (error) {
        if (!makeRoomOnDisk) throw error;
      }
    },
    fillDisk: () => (makeRoomOnDisk ??= fillUp(oneOf(['saves', 'progress', 'replays', 'boards', 'drafts'])!)),
    async freeDisk() {
      makeRoomOnDisk?.();
      makeRoomOnDisk = undefined;
      for (const { app } of tabs) await patchSettings(app.store, { muted: true });
    },
  };

  async function check({ owed }: Profile, stores: Store[]) {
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
    const wrong = [
      ...scores.filter(({ entry }) => !ended.has(entry.gameId)).map(({ entry }) => `ended ${entry.gameId}`),
      ...views.flatMap(({ saves }) =>
        saves.filter(({ meta }) => unsteered.has(meta.id)).map(({ meta }) => `saved ${meta.id}`),
      ),
    ];
    if (wrong.length > 0) throw new Error(`Seed ${seed} ${wrong.join()} after: ${log.join(', ')}`);
    mostSaves = Math.max(mostSaves, views[0].saves.length);
    if (lost.length > 0) throw new Error(`Seed ${seed} lost ${lost.join()} after: ${log.join(', ')}`);
    for (const { entry } of scores) owed.scores.add(entry.id);
    for (const { snapshot } of views[0].saves) restoreGame(snapshot);
  }

  const names = [
    ...Object.keys(actions),
    'start',
    'start',
    'play',
    'import',
    'draw',
    'draw',
    'save',
    'freeDisk',
  ];
  const counts: Record<string, number> = {};
  for (let step = 0; step < steps; step++) {
    const [name, index] = [oneOf(names)!, rollBelow(dice, tabs.length)];
    log.push(`${name} ${index}`);
    counts[name] = (counts[name] ?? 0) + 1;
    await actions[name](tabs[index]);
    const { profile } = tabs[index];
    const others = tabs.filter((tab, at) => tab.profile === profile && at !== index);
    await check(
      profile,
      [tabs[index], ...others].map(({ app }) => app.store),
    );
  }
  await actions.freeDisk(tabs[0]);
  for (const profile of profiles) await check(profile, [openStore({ name: profile.name })]);
  return { counts, mostSaves };
}
