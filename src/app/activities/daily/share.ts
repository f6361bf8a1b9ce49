// A day's best as a few lines to post.
import { dayNumber } from '../../../engine/daily/days.ts';
import type { DailyHistory } from '../../../storage/daily-results.ts';
import type { AppState } from '../../app-state.ts';
import { t } from '../../language.ts';
import { today } from '../../today.ts';
import { inOneLine, streakText, twistName } from '../../ui/descriptions.ts';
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

export function dailyPost(day: string, { days, streak }: DailyHistory): string {
  const title = inOneLine([`Frillwater ${dailyNumber(day)}`, twistName(day)]);
  const best = days.get(day)?.best;
  if (!best?.try) return title;
  const { score, assisted, try: how } = best;
  const result = inOneLine([
    MEDALS[how.medals] + (assisted ? t('{score, number} (slower)', { score }) : t.number(score)),
    tryText(how.number),
    day === today() && streak.length > 1 && streakText(streak.length),
  ]);
  return [title, result, storyRow(how.highlights)].filter(Boolean).join('\n');
}

/** The link names the day, so that it opens the same maze tomorrow and in any time zone. */
export const shareDaily = (app: AppState, day: string, history: DailyHistory): Promise<void> =>
  shareLink(app, `#daily=${day}`, t('Frillwater Daily'), dailyPost(day, history));
