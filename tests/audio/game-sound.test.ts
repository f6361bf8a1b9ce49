import { describe, expect, it } from 'vitest';
import { GameSound } from '../../src/audio/game-sound.ts';
import { DROPS, GULPS, PULSES, SOUND_NAMES } from '../../src/audio/sounds.ts';
import { autopilot } from '../../src/engine/autopilot/autopilot.ts';
import { createGame, parseBoard } from '../../src/engine/index.ts';
import { STAGES } from '../../src/engine/journey/catalog.ts';
import type { GameOptions } from '../../src/engine/options.ts';
import { RULES_IDS } from '../../src/engine/revisions.ts';
import type { GameEvent } from '../../src/engine/state.ts';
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
  it('opens with the tune alone, and then the pulse', () => {
    const { speaker, state, until } = corridor('...   P');
    expect(until(() => state.phase === 'playing')).toEqual(['pulse0']);
    expect(speaker.started).toEqual(['opening', 'pulse0']);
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

  it('raises the pulse as the dots run out, and ends the level with a tune and no loops', () => {
    const { speaker, state, until } = corridor('............P');
    expect(until(() => state.phase === 'cleared')).toContain('cleared');
    expect(speaker.started.filter((name) => name.startsWith('pulse'))).toEqual(PULSES);
    expect(speaker.loops).toEqual([]);
    expect(until(() => state.phase === 'playing')).toContain('pulse0');
    expect(speaker.started.filter((name) => name === 'opening')).toHaveLength(1);
  });

  it('plays one of the fright loop, the way home and the pulse', () => {
    const { game, speaker, state, until } = corridor('..G        oP');
    expect(until('power')).toEqual(['power', 'surface', 'fright']);
    expect(speaker.loops).toEqual(['fright']);
    expect(until('ghost-eaten')).toEqual(['ghost0', 'home']);
    expect(speaker.loops).toEqual(['home']);
    game.steer('right');
    until(() => state.ghosts[0].mode !== 'dead');
    expect(speaker.loops).toHaveLength(1);
    expect(speaker.loops).not.toContain('home');
  });

  it('warns before fright ends, and then returns to the pulse', () => {
    const { state, until } = corridor('oP   .G', { collisions: 'off' });
    until('power');
    expect(until(() => state.frightLeft === state.frightWarning)).toEqual(['ending']);
    expect(until(() => state.frightLeft === 0)).toEqual(['pulse2']);
  });

  it('does not sound powered with no ghost to eat', () => {
    const { speaker, until } = corridor('oP   .');
    until('power');
    expect(speaker.loops).toEqual(['pulse2']);
  });

  it('sounds for fruit and for an extra life', () => {
    const { until } = corridor('.F....P', { level: 13 });
    expect(until('fruit')).toContain('fruit');
    expect(until('extra-life')).toContain('life');
  });

  it('stops the loops on a death', () => {
    const { speaker, until } = corridor('G........P');
    until('dot');
    expect(speaker.loops).toEqual(['pulse0']);
    expect(until('caught')).toEqual(['caught']);
    expect(speaker.loops).toEqual([]);
  });

  it('holds every sound on pause', () => {
    const { speaker, sound, until } = corridor('........P');
    until('dot');
    const before = speaker.sounding;
    sound.pause();
    expect(speaker.sounding).toEqual([]);
    sound.resume();
    expect(speaker.voices).toMatchObject(before.map((name) => ({ name, offset: 1 })));
  });
});

describe('the game’s sound', () => {
  it('takes up a loaded game with its loops and no opening tune', () => {
    const { game, speaker, sound, until } = corridor('G....oP');
    until('power');
    sound.begin(game);
    sound.tick(game, []);
    expect(speaker.sounding).toEqual(['fright']);
  });

  it.each([{ muted: true }, { music: 0, effects: 0 }])('plays nothing while set to %o', (quiet) => {
    const { speaker, sound, until } = corridor('............P');
    until('dot');
    sound.setVolumes({ ...LOUD, ...quiet });
    until('dot');
    expect(speaker.sounding).toEqual([]);
    sound.setVolumes(LOUD);
    until('dot');
    expect(speaker.sounding.sort()).toEqual(['dot1', 'pulse1']);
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
      while (game.state.phase !== 'over' && game.state.tick < 1800) {
        game.steer(autopilot(game));
        sound.tick(game, game.step());
      }
      return speaker.started;
    };
    const ponds = [['tune0'], ['tune1'], ['tune2', 'wake'], ['tune3', 'burrow'], ['tune4', 'switch']];
    ponds.forEach((names, pond) =>
      expect(heardIn({ stage: STAGES[pond * 6].id })).toEqual(expect.arrayContaining(names)),
    );
    const frenzy = heardIn({ objective: 'frenzy', board: 'shoals', timeLimit: 20, collisions: 'off' });
    expect(frenzy).toContain('multiplier');
    expect(frenzy.filter((name) => name === 'countdown' || name === 'time')).toEqual([
      ...Array<string>(10).fill('countdown'),
      'time',
    ]);
  });

  it('opens the device only after a gesture and unmuted, but prepares every short sound at the first', async () => {
    const speaker = new RecordingSpeaker();
    const sound = new GameSound(speaker);
    sound.begin(createGame());
    sound.setVolumes({ ...LOUD, muted: true });
    sound.wake();
    sound.wake();
    await expect.poll(() => speaker.prepared).toEqual(SOUND_NAMES.filter((name) => !name.startsWith('tune')));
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
