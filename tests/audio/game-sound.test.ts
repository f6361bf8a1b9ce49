import { describe, expect, it } from 'vitest';
import { GameSound, shoalSounds } from '../../src/audio/game-sound.ts';
import { ARCADE } from '../../src/audio/pieces/arcade.ts';
import { FRENZY } from '../../src/audio/pieces/frenzy.ts';
import { POND_TUNES } from '../../src/audio/pieces/ponds.ts';
import { DROPS, GULPS, MORSELS, SOUND_NAMES } from '../../src/audio/sounds.ts';
import { autopilot } from '../../src/engine/autopilot/autopilot.ts';
import { createGame, parseBoard, replay, restoreGame } from '../../src/engine/index.ts';
import { STAGES } from '../../src/engine/journey/catalog.ts';
import type { GameOptions } from '../../src/engine/options.ts';
import { RULES_IDS } from '../../src/engine/revisions.ts';
import type { GameEvent } from '../../src/engine/state.ts';
import { buildingShoals } from '../bench/frenzy-plans.ts';
import { playAs, PRACTISED } from '../bench/model-player.ts';
import { RecordingSpeaker } from './recording-speaker.ts';

const LOUD = { music: 1, effects: 1, muted: false };

/** Players start facing left, so on a board of one row a game plays itself. */
function corridor(row: string, options: GameOptions = {}) {
  const wall = '#'.repeat(row.length + 2);
  const game = createGame({ rules: 'lab', board: parseBoard(`${wall}\n#${row}#\n${wall}`), ...options });
  const speaker = new RecordingSpeaker();
  const sound = new GameSound(speaker);
  sound.wake();
  sound.begin(game);

  /** Plays to an event or a condition, and returns the sounds that its tick started. */
  function until(goal: GameEvent['type'] | (() => boolean)) {
    for (let tick = 0; tick < 5000; tick++) {
      const before = speaker.started.length;
      const events = game.step();
      sound.tick(game, events);
      const reached = typeof goal === 'string' ? events.some(({ type }) => type === goal) : goal();
      if (reached) return speaker.started.slice(before);
    }
    throw new Error(`The game never reached ${String(goal)}.`);
  }
  return { game, state: game.state, speaker, sound, until };
}

describe('a scripted game', () => {
  it('opens with the tune alone, and then the piece from its start', () => {
    const { speaker, state, until } = corridor('...   P');
    expect(until(() => state.phase === 'playing')).toEqual([]);
    expect(speaker.started).toEqual(['opening']);
    expect(speaker.pieces).toEqual([ARCADE]);
    expect(speaker.cue).toEqual({ piece: ARCADE, place: 0, speed: 1, tension: 0, layers: [] });
  });

  it.each(RULES_IDS)('climbs along a run of dots, and starts low after a gap, under %s rules', (rules) => {
    const { game, speaker, state, until } = corridor(`...        ${'.'.repeat(30)} P`, { rules });
    until(() => state.phase === 'playing');
    game.steer('left');
    until(() => state.dotsLeft === 2);
    const notes = speaker.started
      .map((name) => DROPS.findIndex((drop) => drop === name))
      .filter((note) => note >= 0);
    expect(notes).toHaveLength(31);
    expect(notes.slice(0, 20)).toEqual(DROPS.flatMap((_, note) => [note, note]));
    expect(Math.min(...notes.slice(20, 30))).toBeGreaterThan(5);
    expect(notes[30]).toBe(0);
    expect(speaker.sounding.filter((name) => name.startsWith('dot'))).toHaveLength(1);
  });

  it('answers each ghost of a chain with a sound of its own', () => {
    const { speaker, state, until } = corridor('.G G G G   oP', { rules: 'classroom' });
    until(() => state.players[0].ghostsEaten === 4);
    expect(speaker.started.filter((name) => name.startsWith('ghost'))).toEqual(GULPS);
  });

  it('builds the music as the dots run out, and ends the level with a tune alone', () => {
    const { speaker, state, until } = corridor('............P');
    until(() => state.dotsLeft === 3);
    expect(speaker.cue?.tension).toBe(0.75);
    expect(until(() => state.phase === 'cleared')).toContain('cleared');
    expect(speaker.cue).toBeUndefined();
    until(() => state.phase === 'playing');
    expect(speaker.cue?.tension).toBe(0);
    expect(speaker.started.filter((name) => name === 'opening')).toHaveLength(1);
  });

  it('lays a lily and the way home over music that goes on', () => {
    const { game, speaker, state, until } = corridor('..G        oP');
    expect(until('power')).toEqual(['power', 'surface']);
    expect(speaker.cue?.layers).toEqual(['fright']);
    expect(until('ghost-eaten')).toEqual(['ghost0']);
    expect(speaker.cue?.layers).toEqual(['home']);
    game.steer('right');
    until(() => state.ghosts[0].mode !== 'dead');
    expect(speaker.cue?.layers).not.toContain('home');
    expect(speaker.stops).toEqual([]);
  });

  it('warns before fright ends, early by as much as notes are', () => {
    const { speaker, state, until } = corridor('oP   .G', { collisions: 'off' });
    until('power');
    until(() => speaker.cue?.layers[0] === 'warning');
    expect(state.frightLeft).toBe(state.frightWarning + 12);
    until(() => speaker.cue?.layers.length === 0);
    expect(state.frightLeft).toBe(12);
    expect(speaker.stops).toEqual([]);
  });

  it('does not sound powered with no ghost to eat', () => {
    const { speaker, until } = corridor('oP   .');
    until('power');
    expect(speaker.cue?.layers).toEqual([]);
  });

  it('sounds for fruit and for an extra life', () => {
    const { until } = corridor('.F....P', { level: 13 });
    expect(until('fruit')).toContain('fruit');
    expect(until('extra-life')).toContain('life');
  });

  it('stops the music on a death', () => {
    const { speaker, until } = corridor('G........P');
    until('dot');
    expect(speaker.cue).toBeDefined();
    expect(until('caught')).toEqual(['caught']);
    expect(speaker.stops).toEqual([false]);
  });

  it('holds every sound on pause', () => {
    const { speaker, sound, until } = corridor('........P');
    until('dot');
    const before = speaker.sounding;
    sound.pause();
    expect(speaker.sounding).toEqual([]);
    expect(speaker.cue).toBeUndefined();
    sound.resume();
    expect(speaker.voices).toMatchObject(before.map((name) => ({ name, offset: 1 })));
  });
});

describe('a Frenzy’s music', () => {
  function frenzy(timeLimit?: number) {
    const game = createGame({ objective: 'frenzy', board: 'shoals', seed: 3, timeLimit });
    const speaker = new RecordingSpeaker();
    const sound = new GameSound(speaker);
    sound.wake();
    sound.begin(game);
    const step = (speed = 1) => sound.tick(game, game.step(), speed);
    while (game.state.phase !== 'playing') step();
    return { game, state: game.state, speaker, sound, step };
  }

  it('follows the clock and the multiplier through lilies and catches, and rings out at zero', () => {
    const { game, state, speaker, step } = frenzy();
    const seen = new Set<string>();
    while (state.phase === 'playing') {
      const { piece, place, tension, layers } = speaker.cue!;
      const [{ multiplier, status }] = state.players;
      expect(piece).toBe(FRENZY);
      expect([place, tension]).toEqual([180 - state.timeLeft! / 60, (multiplier - 1) / 7]);
      for (const each of [...layers, status, `×${multiplier}`]) seen.add(each);
      // Left alone for the last minute, so as to be caught.
      if (place < 120) game.steer(autopilot(game));
      step();
    }
    expect([...seen]).toEqual(expect.arrayContaining(['fright', 'warning', 'caught', '×2']));
    expect(speaker.stops).toEqual([true]);
  });

  it.each([20, 60, 600])('is as far from its end as a clock of %i seconds is', (timeLimit) => {
    expect(frenzy(timeLimit).speaker.cue?.place).toBe(180 - timeLimit);
  });

  it('keeps its place over a pause, a mute, a seek, a save and a change of speed', () => {
    const { game, state, speaker, sound, step } = frenzy();
    const placeAfter = (ticks: number, speed = 1) => {
      while (ticks-- > 0) step(speed);
      return speaker.cue?.place;
    };
    sound.pause();
    sound.resume();
    expect(placeAfter(60)).toBe(1);
    sound.setVolumes({ ...LOUD, muted: true });
    expect(placeAfter(60)).toBeUndefined();
    sound.setVolumes(LOUD);
    expect(placeAfter(60, 0.5)).toBe(3);
    expect(speaker.cue?.speed).toBe(0.5);
    game.seek(state.tick - 120);
    expect(placeAfter(60)).toBe(2);
    const saved = restoreGame(game.snapshot());
    sound.begin(saved);
    sound.tick(saved, []);
    expect(speaker.cue?.place).toBe(2);
  });
});

it.each([
  ['wilting', 'wilted', 'lapse'],
  ['full-moon', 'moonrise', 'power'],
  ['poachers', 'shoal-lost', 'scatter'],
  ['full-moon', 'gulp', 'gulp'],
  ['spring-tide', 'food-shown', 'bloom'],
] as const)('in a Frenzy with the twist %s, %s is answered by %s', (twist, type, name) => {
  const played = createGame({ objective: 'frenzy', board: 'shoals', seed: 1, twist });
  playAs(PRACTISED, played, 1, { aim: buildingShoals(40), isDone: ({ tick }) => tick > 2400 });
  const playback = replay(played.recording());
  const speaker = new RecordingSpeaker();
  const sound = new GameSound(speaker);
  sound.wake();
  const answers: boolean[] = [];
  while (playback.game.state.tick < playback.length) {
    const [before, events] = [speaker.started.length, playback.step()];
    sound.tick(playback.game, events);
    if (events.some((event) => event.type === type && !('food' in event && event.food === 'dot')))
      answers.push(speaker.started.slice(before).includes(name));
  }
  expect(new Set(answers)).toEqual(new Set([true]));
});

describe('an eaten shoal', () => {
  const notes = Array.from({ length: 64 }, (_, rank) => MORSELS.indexOf(shoalSounds(rank)[0]));

  it('climbs for 64 notes: each is above the one before in its wave, and above its like in the last wave', () => {
    notes.forEach((note, rank) => {
      if (rank % 8 > 0) expect(note).toBeGreaterThan(notes[rank - 1]);
      if (rank >= 8) expect(note).toBeGreaterThan(notes[rank - 8]);
    });
    expect([notes[0], notes[63]]).toEqual([0, MORSELS.length - 1]);
  });

  it('has sounds at any length', () => {
    for (let rank = 0; rank < 300; rank++)
      expect(SOUND_NAMES).toEqual(expect.arrayContaining(shoalSounds(rank)));
  });
});

describe('the game’s sound', () => {
  it('takes up a loaded game with its layers and no opening tune', () => {
    const { game, speaker, sound, until } = corridor('G....oP');
    until('power');
    sound.begin(game);
    sound.tick(game, []);
    expect(speaker.sounding).toEqual([]);
    expect(speaker.cue?.layers).toEqual(['fright']);
  });

  it.each([{ muted: true }, { music: 0, effects: 0 }])('plays nothing while set to %o', (quiet) => {
    const { speaker, sound, until } = corridor('............P');
    until('dot');
    sound.setVolumes({ ...LOUD, ...quiet });
    until('dot');
    expect(speaker.sounding).toEqual([]);
    expect(speaker.cue).toBeUndefined();
    sound.setVolumes(LOUD);
    until('dot');
    expect(speaker.sounding).toEqual(['dot1']);
    expect(speaker.cue).toBeDefined();
  });

  it('keeps volumes from 0 to 1', () => {
    const { speaker, sound } = corridor('.P');
    sound.setVolumes({ music: 7, effects: NaN, muted: false });
    expect(speaker.levels).toEqual({ music: 1, effects: 0 });
  });

  it('plays each pond’s own tune in its stages, and answers what happens there', () => {
    const heardIn = (options: GameOptions) => {
      const speaker = new RecordingSpeaker();
      const sound = new GameSound(speaker);
      const game = createGame(options);
      sound.wake();
      sound.begin(game);
      const tunes = new Set<string>();
      while (game.state.phase !== 'over' && game.state.tick < 1800) {
        game.steer(autopilot(game));
        sound.tick(game, game.step());
        if (speaker.cue) tunes.add(`tune${POND_TUNES.indexOf(speaker.cue.piece)}`);
      }
      return [...speaker.started, ...tunes];
    };
    const ponds = [['tune0'], ['tune1'], ['tune2', 'wake'], ['tune3', 'burrow'], ['tune4', 'switch']];
    ponds.forEach((names, pond) =>
      expect(heardIn({ stage: STAGES[pond * 9].id })).toEqual(expect.arrayContaining(names)),
    );
    const frenzy = heardIn({ objective: 'frenzy', board: 'shoals', timeLimit: 20, collisions: 'off' });
    expect(frenzy).toContain('multiplier');
    expect(frenzy.filter((name) => name === 'countdown' || name === 'time')).toEqual([
      ...Array<string>(10).fill('countdown'),
      'time',
    ]);
  });

  it('opens the device only after a gesture and unmuted, but prepares every sound at the first', async () => {
    const speaker = new RecordingSpeaker();
    const sound = new GameSound(speaker);
    sound.begin(createGame());
    sound.setVolumes({ ...LOUD, muted: true });
    sound.wake();
    sound.wake();
    await expect.poll(() => speaker.prepared).toEqual(SOUND_NAMES);
    expect(speaker).toMatchObject({ isOpen: false, started: [] });
    sound.setVolumes(LOUD);
    expect(speaker.isOpen).toBe(true);
    sound.close();
    expect(speaker.isOpen).toBe(false);
  });

  it('is silent, without an error, where there is no Web Audio', () => {
    const game = createGame();
    const sound = new GameSound();
    expect(() => {
      sound.wake();
      sound.begin(game);
      for (let tick = 0; tick < 300; tick++) sound.tick(game, game.step());
      sound.pause();
      sound.resume();
      sound.close();
    }).not.toThrow();
  });
});
