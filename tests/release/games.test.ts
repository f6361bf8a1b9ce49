// Games that each release wrote, which every later one must play exactly. Never edit the files.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { replay, restoreGame, type Heading, type Recording, type Snapshot } from '../../src/engine/index.ts';

interface FrozenGame {
  recording: Recording;
  /** The calls of `steer` that made the recording. */
  moves: [tick: number, player: number, heading: Heading][];
  snapshots: Record<string, Snapshot>;
  /** The documented fields of the last state. */
  end: object;
}

const FOLDER = new URL('.', import.meta.url);
const FILES = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' }).filter(
  (name) => name.endsWith('.json') && !name.endsWith('consumer.json'),
);

test('there are games of releases 1.0, 1.1 and 1.2', () => expect(FILES).toHaveLength(64));

describe.each(FILES)('%s', (name) => {
  const text = readFileSync(new URL(name, FOLDER), 'utf8');
  const { recording, moves, snapshots, end } = JSON.parse(text) as FrozenGame;

  test('the recording replays to the same end, and is verifiable', () => {
    const playback = replay(recording);
    playback.seek(playback.length);
    expect(playback.verifiable).toBe(true);
    expect(playback.game.state).toMatchObject(end);
    expect(playback.game.recording()).toEqual(recording);
  });

  test.each(Object.entries(snapshots))('the snapshot %s goes on to the same end', (_, snapshot) => {
    const game = restoreGame(snapshot);
    const replayed = replay(recording);
    replayed.seek(game.state.tick);
    expect(game.state).toEqual(replayed.game.state);

    for (const [tick, player, heading] of moves.filter(([tick]) => tick > game.state.tick)) {
      while (game.state.tick < tick) game.step();
      game.steer(heading, player);
    }
    while (game.state.tick < recording.result.ticks && game.state.phase !== 'over') game.step();
    expect(game.state).toMatchObject(end);
    expect(game.recording()).toEqual(recording);
  });
});
