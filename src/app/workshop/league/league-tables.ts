// A league's figures: each division's ranking, and the grid of bots against chasers.
import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../language.ts';
import { describeProgramError } from '../faults.ts';
import type { Division, Entrant, Match } from './entrants.ts';
import type { League } from './league.ts';
import { gamesLeftOut, isPlayed, meanOf, standingsOf, type Standing } from './standings.ts';

/** Of each entrant. More would only be a smear. */
const MOST_DOTS = 300;

export const secondsText = (seconds: number, digits: number): string =>
  t('{seconds} s', {
    seconds: seconds.toLocaleString(t.locale, {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    }),
  });

const scoreText = (score: number): string => (Number.isFinite(score) ? t.number(Math.round(score)) : '–');

/** A bar for the mean's interval, under a dot for each game, which shows how much luck there is in it. */
function strip({ scores, mean, margin }: Standing, most: number): TemplateResult {
  const across = (score: number): number => Math.round(Math.min(Math.max((1000 * score) / most, 0), 1000));
  const dots = scores
    .slice(0, MOST_DOTS)
    .map((score, at) => `M${across(score)} ${2 + ((at * 37) % 65) / 10}h0.01`);
  return html`<svg viewBox="0 0 1000 10" preserveAspectRatio="none" aria-hidden="true">
    <path class="interval" d="M${across(mean - margin)} 5H${across(mean + margin) + 2}" />
    <path d=${dots.join('')} />
  </svg>`;
}

export function ranking(
  league: League,
  division: Division,
  choose: (matches: Match[]) => void,
): TemplateResult {
  const standings = standingsOf(division, league.matches);
  const most = standings.reduce((highest, { scores }) => Math.max(highest, ...scores), 1);
  const { side, opponents } = division;
  const leftOut = gamesLeftOut(division, league.matches);
  const opponent = opponents.length === 1 ? `\u2068${opponents[0].name}\u2069` : t('All');
  const row = (standing: Standing): TemplateResult => {
    const { entrant, matches, rank, isTied, scores, mean, margin, seconds, clears, faults } = standing;
    return html`<tr class=${entrant === league.field.programs[0] ? 'own' : ''}>
      <td>${isTied ? '=' : ''}${rank ?? '–'}</td>
      <th scope="row">
        <button @click=${() => choose(matches)}>
          <bdi>${entrant.name}</bdi>${scores.length > 0 ? strip(standing, most) : nothing}
        </button>
        ${faults.length > 0 ? html`<small class="fault">${t('Lost {count, plural, one {# game} other {# games}}.', { count: faults.length })} ${describeProgramError(faults[0])}</small>` : nothing}
      </th>
      <td>
        ${scoreText(mean)}${Number.isFinite(margin) ? html` <small>±${scoreText(margin)}</small>` : nothing}
      </td>
      <td>${scores.length > 0 ? secondsText(seconds, 1) : '–'}</td>
      <td>${t.number(clears)}</td>
    </tr>`;
  };
  return html`<h2>${t(side === 'bot' ? 'Bots' : 'Chasers')}</h2>
    <small
      >${t('Opponent: {name}.', { name: opponent })}
      ${t(side === 'bot' ? 'Ranked by mean score with one life: higher is better.' : 'Ranked by the player’s mean score with one life: lower is better.')}</small
    >
    <table class="summary" aria-label=${t('Summary')}>
      <tr>
        ${(['Rank', 'Name', 'Mean score', 'Mean survival', 'Levels cleared'] as const).map((title) => html`<th scope="col">${t(title)}</th>`)}
      </tr>
      ${standings.map(row)}
    </table>
    ${leftOut > 0 ? html`<small>${t('Left out for everyone, since an opponent failed in them: {count, plural, one {# game} other {# games}}.', { count: leftOut })}</small>` : nothing}`;
}

export const brokenList = (broken: readonly Entrant[]): unknown =>
  broken.map(
    ({ name, failure }) =>
      html`<p class="fault">
        <b><bdi>${name}</bdi></b> · ${t('Could not be run.')} ${failure && describeProgramError(failure)}
      </p>`,
  );

/** Only where there are several of each. */
export function grid({ matches }: League, choose: (matches: Match[]) => void): unknown {
  const [bots, chasers] = (['bot', 'chaser'] as const).map((side) => [
    ...new Set(matches.map((match) => match[side])),
  ]);
  if (bots.length < 2 || chasers.length < 2 || !matches.some(({ bot, chaser }) => bot.text && chaser.text))
    return nothing;
  const cell = (bot: Entrant, chaser: Entrant): TemplateResult => {
    const match = matches.find((each) => each.bot === bot && each.chaser === chaser);
    const scores = match?.games.filter(isPlayed).map(({ score }) => score) ?? [];
    return html`<td>
      ${match?.games.length ? html`<button @click=${() => choose([match])}>${scoreText(meanOf(scores))}</button>` : nothing}
    </td>`;
  };
  return html`<h2>${t('Bots against chasers')}</h2>
    <small>${t('Choose a score to list its games.')}</small>
    <div class="games grid">
      <table aria-label=${t('Bots against chasers')}>
        <tr>
          <th scope="col">${t('Mean score')}</th>
          ${bots.map(({ name }) => html`<th scope="col"><bdi>${name}</bdi></th>`)}
        </tr>
        ${chasers.map(
          (chaser) =>
            html`<tr>
              <th scope="row"><bdi>${chaser.name}</bdi></th>
              ${bots.map((bot) => cell(bot, chaser))}
            </tr>`,
        )}
      </table>
    </div>`;
}

export const matchName = ({ bot, chaser }: Match): string =>
  t('{bot} against {chaser}', { bot: `\u2068${bot.name}\u2069`, chaser: `\u2068${chaser.name}\u2069` });
