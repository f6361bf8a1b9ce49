// A Daily's result as a few lines to post.
import { dayNumber } from '../../../engine/daily/days.ts';
import { medalsOf, type DailyResult } from '../../../storage/daily-results.ts';
import type { AppState } from '../../app-state.ts';
import { t } from '../../language.ts';
import { today } from '../../today.ts';
import { dailyName, inOneLine, streakText, twistName } from '../../ui/descriptions.ts';
import { shareLink } from '../../ui/files.ts';

const MEDALS = ['', '🥉 ', '🥈 ', '🥇 ', '💎 '];
/** For a gulp of under ten, twenty and thirty, and for any larger. */
const GULPS = ['🐟', '🐠', '🐬', '🐳'];
const CAUGHT = '💥';

export const storyRow = (highlights: readonly number[]): string =>
  highlights
    .map((gulp) => (gulp ? GULPS[Math.min(Math.floor(gulp / 10), GULPS.length - 1)] : CAUGHT))
    .join('');

export const dailyNumber = (day: string): string => t('Daily #{number}', { number: String(dayNumber(day)) });

export const tryText = (number: number): string => t('Try {number, number}', { number });

export const scoreText = ({ score, assisted }: DailyResult): string =>
  assisted ? t('{score, number} (slower)', { score }) : t.number(score);

function dailyPost(result: DailyResult, streak: number): string {
  const { day, score, try: how } = result;
  const points = MEDALS[medalsOf(result)] + scoreText(result);
  if (!how) return inOneLine([`Frillwater ${dailyName(day)}`, `${points} ${t('(earlier rules)')}`]);
  const title = inOneLine([`Frillwater ${dailyNumber(day)}`, twistName(day)]);
  if (score === 0) return title;
  const line = inOneLine([points, tryText(how.number), day === today() && streak > 1 && streakText(streak)]);
  return [title, line, storyRow(how.highlights)].filter(Boolean).join('\n');
}

/** The link names the day, so that it opens the same maze tomorrow and in any time zone. */
export const shareDaily = (app: AppState, result: DailyResult, streak: number): Promise<void> =>
  shareLink(app, `#daily=${result.day}`, t('Frillwater Daily'), dailyPost(result, streak));
