// A stage's file, read as a board that has its rules.
import { messageOf } from '../errors.ts';
import { boardOfStage } from '../journey/own-stage.ts';
import type { StageFile } from '../journey/stage-file.ts';
import { isNewerError } from '../newer.ts';
import { boardError } from './board-error.ts';
import type { Board } from './board.ts';
import { readJson, type Datum } from './json.ts';

/** No other JSON has this field. */
export const isStageJson = (text: string): boolean => /"chaserPace"\s*:/.test(text) && text.includes('{');

function valueOf({ kind, text, items }: Datum): unknown {
  if (kind === 'object') return Object.fromEntries(items.map((item) => [item.name, valueOf(item)]));
  if (kind === 'list') return items.map(valueOf);
  return kind === 'word' ? JSON.parse(text) : text;
}

export function readStageJson(text: string): Board {
  const { datum } = readJson(text, text.indexOf('{'));
  try {
    return boardOfStage(valueOf(datum) as StageFile);
  } catch (error) {
    if (isNewerError(error)) throw error;
    throw boardError('bad-stage', { word: 'stage', problem: messageOf(error) });
  }
}
