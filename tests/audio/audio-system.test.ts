import { describe, expect, it } from 'vitest';
import { AudioSystem, NO_HANDLE } from '../../src/audio/audio-system.ts';
import { RecordingSpeaker } from './recording-speaker.ts';

/** Plays a sound for each letter; capitals loop. */
function playing(letters: string, channels?: number) {
  const speaker = new RecordingSpeaker();
  const audio = new AudioSystem<string>(speaker, channels);
  const handles = [...letters].map((name) => audio.play(name, name === name.toUpperCase()));
  return { speaker, audio, handles, states: () => handles.map((handle) => audio.state(handle)) };
}

describe('the audio system', () => {
  it('has a fixed number of channels, 8 by default', () => {
    expect(playing('abcdefghijk').speaker.sounding).toHaveLength(8);
    expect(playing('abcdefghijk', 3).speaker.sounding).toHaveLength(3);
    for (const bad of [0, 1.5, NaN]) expect(() => playing('', bad)).toThrow(`channels is ${bad}`);
  });

  it('plays a sound, once or looping, on the lowest free channel and returns a handle', () => {
    const { audio, handles, speaker } = playing('aBcd');
    expect(handles.map((handle) => audio.channelOf(handle))).toEqual([0, 1, 2, 3]);
    expect(speaker.loops).toEqual(['B']);
    audio.stop(handles[1]);
    audio.stop(handles[2]);
    expect([...'efg'].map((name) => audio.channelOf(audio.play(name)))).toEqual([1, 2, 4]);
  });

  it('frees a channel when its sound ends', () => {
    const { audio, speaker, states } = playing('ab', 2);
    speaker.finish('b');
    expect(audio.channelOf(audio.play('c'))).toBe(1);
    expect(states()).toEqual(['playing', 'stopped']);
  });

  it('stops, pauses and resumes a sound by handle, and tells its state', () => {
    const { audio, handles, speaker, states } = playing('abc');
    audio.stop(handles[0]);
    audio.pause(handles[1]);
    audio.pause(handles[1]);
    expect(states()).toEqual(['stopped', 'paused', 'playing']);
    expect(speaker.sounding).toEqual(['c']);
    expect(audio.channelOf(handles[1])).toBe(1);
    audio.resume(handles[1]);
    audio.resume(handles[1]);
    expect(states()).toEqual(['stopped', 'playing', 'playing']);
    expect(speaker.voices).toMatchObject([{ name: 'c' }, { name: 'b', offset: 1 }]);
  });

  it('does nothing for an unknown or spent handle, which reads as stopped', () => {
    const { audio, handles, speaker } = playing('a');
    speaker.finish('a');
    audio.play('b');
    for (const handle of [handles[0], NO_HANDLE, 99, -1]) {
      audio.pause(handle);
      audio.resume(handle);
      expect(audio.state(handle)).toBe('stopped');
      audio.stop(handle);
    }
    expect(speaker.started).toEqual(['a', 'b']);
    expect(speaker.sounding).toEqual(['b']);
  });

  it('stops all sounds at once', () => {
    const { audio, handles, speaker, states } = playing('aBc');
    audio.pause(handles[2]);
    audio.stopAll();
    expect(states()).toEqual(['stopped', 'stopped', 'stopped']);
    expect(speaker.sounding).toEqual([]);
  });

  it('prepares sounds ahead, without playing them', async () => {
    const { audio, speaker } = playing('');
    await audio.prepare(['a', 'b']);
    expect(speaker).toMatchObject({ prepared: ['a', 'b'], started: [] });
  });
});

describe('with every channel busy, a new sound replaces', () => {
  it.each([
    ['the oldest instance of itself', 'abcbb', 1],
    ['failing that, the oldest sound that does not loop', 'ABcde', 2],
    ['failing that, the oldest', 'ABCDe', 0],
  ])('%s', (_, letters, victim) => {
    const { audio, handles, speaker, states } = playing(letters, 4);
    expect(states()).toEqual(handles.map((_, index) => (index === victim ? 'stopped' : 'playing')));
    expect(audio.channelOf(handles[4])).toBe(victim);
    expect(speaker.sounding).toEqual([...letters].filter((_, index) => index !== victim));
  });

  it('the oldest by age, not by channel', () => {
    expect(playing('abcd', 2).speaker.sounding).toEqual(['c', 'd']);
  });
});
