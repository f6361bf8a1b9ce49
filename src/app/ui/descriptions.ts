// Stored games and results in a player's words.
import { html, nothing, type TemplateResult } from 'lit';
import type { RecordedOptions } from '../../engine/api.ts';
import { BUILT_IN_BOARDS } from '../../engine/board/names.ts';
import { twistOf } from '../../engine/daily/days.ts';
import { stageIndex, STAGES } from '../../engine/journey/catalog.ts';
import { PLAYER_NAMES } from '../../language/names.ts';
import { TWIST_NAMES } from '../../language/twist-names.ts';
import { styleOf } from '../../objectives.ts';
import type { Assistance } from '../../storage/assistance.ts';
import type { DailyStats } from '../../storage/daily-stats.ts';
import type { EndedSave } from '../../storage/finish-game.ts';
import { scoreOf, type Save } from '../../storage/saves.ts';
import { t, type Text } from '../language.ts';
import { RULE_SET_CARDS } from '../rule-sets.ts';
import { today } from '../today.ts';

export const formatWhen = (time: number): string =>
  new Date(time).toLocaleString(t.locale, { dateStyle: 'medium', timeStyle: 'short' });

/** A date without a time is UTC's. */
export const formatDay = (day: string): string =>
  new Date(day).toLocaleDateString(t.locale, { dateStyle: 'medium', timeZone: 'UTC' });

export const dailyName = (day: string): string => t('Daily of {date}', { date: formatDay(day) });

export const LATE_TEXT: Text = 'A past day wins medals, but does not count for the streak.';

export const twistName = (day: string): string => t(TWIST_NAMES[twistOf(day)]);

export const streakText = (days: number): string =>
  t('{days, plural, one {#-day streak} other {#-day streak}}', { days });

export const bestText = (score: number): string => t('Best {score, number}', { score });

export const inOneLine = (parts: readonly (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(' · ');

export const PLAYER_COUNTS: readonly Text[] = ['One player', 'Two players', 'Three players', 'Four players'];

/** '' for one. */
export const playersText = (players: number): string => (players > 1 ? t(PLAYER_COUNTS[players - 1]) : '');

export const stageNumber = (id: string): string => t('Stage {stage}', { stage: stageIndex(id) + 1 });

const MEDAL_NAMES: readonly Text[] = ['Played', 'Bronze', 'Silver', 'Gold', 'Diamond'];

/** For a Daily that won so many medals. */
export const medalName = (medals: number): string => t(MEDAL_NAMES[medals]);

const OTHER_BOARDS: readonly Text[] = ['Daily', 'Endless', 'Shared board'];
const OUR_BOARDS = [...BUILT_IN_BOARDS, ...STAGES].map(({ name }) => name).concat(OTHER_BOARDS);

/** undefined for any other board. */
export function builtInName(boardId: string): string | undefined {
  const board = BUILT_IN_BOARDS.find(({ id }) => id === boardId);
  return board && t.known(board.name);
}

/** Our own boards' names are translated, and a player's never. */
export const boardTitle = ({ boardId, boardName }: { boardId: string; boardName: string }): string =>
  !boardId.startsWith('own:') && OUR_BOARDS.includes(boardName) ? t.known(boardName) : boardName;

/** A player who gave no name has the character's. */
export const playerName = (name: string): string =>
  PLAYER_NAMES.some((usual) => usual === name) ? t.known(name) : name;

const REASONS: Record<Assistance, Text> = {
  slower: 'slower',
  'extra lives': 'extra lives',
  'fewer chasers': 'fewer chasers',
  'other chasers': 'other chasers',
  'harmless chasers': 'harmless chasers',
  'a later start': 'a later start',
};

export const assistanceText = (reasons: readonly Assistance[]): string =>
  t.list(reasons.map((reason) => t(REASONS[reason])));

const gameName = (options: RecordedOptions): string =>
  t(styleOf(options).name ?? RULE_SET_CARDS[options.rules].name);

const unbroken = (text: string): string => text.replaceAll(' ', '\u00a0');

/** An unfinished game in a line. */
export function describeSave(save: Save): TemplateResult {
  const { options, result } = save.snapshot.recording;
  const { day, rival } = save.meta;
  const board = boardTitle(save.meta);
  const race =
    rival &&
    !rival.isMine &&
    t('Race against {name}', { name: `\u2068${rival.name || t('A friend')}\u2069` });
  const score = inOneLine([t.number(scoreOf(save)), race]);
  if (options.stage)
    return html`${typeof options.stage === 'string' ? unbroken(stageNumber(options.stage)) : t('Stage')} ·
      <bdi>${board}</bdi> · ${score}`;
  return html`${gameName(options)} · <bdi>${day && day !== today() ? dailyName(day) : board}</bdi> ·
    ${styleOf(options).clearsBoards ? unbroken(`${t('Level {level}', { level: result.level })} · `) : nothing}${score}`;
}

/** The Daily's results in a line, for the rule set that they were read for. */
export function describeDaily({ best, assistedBest, unfinished, isPlayed, streak }: DailyStats): string {
  const parts = [
    unfinished !== null && t('In progress: {score, number}', { score: unfinished }),
    best
      ? t('Today’s best {score, number}', { score: best })
      : assistedBest && t('Today’s best {score, number} (assisted)', { score: assistedBest }),
  ].filter(Boolean);
  if (parts.length === 0) parts.push(t(isPlayed ? 'Played in another mode' : 'Not played today'));
  return [...parts, ...(streak ? [streakText(streak)] : [])].join(' · ');
}

/** What became of a game that was ended where it stood. */
export function describeEnded({ save, rank }: EndedSave): string {
  const { options } = save.snapshot.recording;
  const board = boardTitle(save.meta);
  if (options.stage) return t('Your go at {board} has ended.', { board });
  const mode = gameName(options);
  return t(
    rank
      ? 'Your {mode} game on {board} has ended, and its {score, number} points are in High scores.'
      : 'Your {mode} game on {board} has ended, with {score, number} points.',
    { mode, board, score: scoreOf(save) },
  );
}
