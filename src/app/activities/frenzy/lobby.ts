// What the Frenzy and Daily screens share: how it is played, and the button that starts it.
import { css, html, nothing, type TemplateResult } from 'lit';
import { fruitFor } from '../../../engine/play/points.ts';
import type { TwistId } from '../../../engine/twists.ts';
import type { Look } from '../../../render/look.ts';
import type { Picture } from '../../../render/pictures.ts';
import type { Save } from '../../../storage/saves.ts';
import { picture } from '../../../ui/picture.ts';
import { t, type Text } from '../../language.ts';
import type { NextGame } from '../../play/choice.ts';
import type { Router } from '../../router.ts';
import { describeSave } from '../../ui/descriptions.ts';

export const SIDEWAYS = css`(aspect-ratio > 1.3) and (width > 560px)`;

export const lobbyStyles = css`
  .page {
    gap: clamp(8px, 1.5cqh, 14px);
    max-width: 30rem;
    min-height: 100%;
    padding-bottom: 0;
    grid-auto-rows: max-content;
    align-content: space-between;
  }
  .card {
    display: grid;
    gap: 10px;
    padding: 12px;
    border-radius: 22px;
    background: var(--surface);
    font-size: clamp(0.85rem, 2.2cqh, 1rem);
    text-align: center;
  }
  .card h2 {
    font-size: 1.2em;
    text-wrap: balance;
  }
  .game-picture {
    justify-self: center;
    max-width: 100%;
    height: max(150px, 100cqh - 490px);
    border-radius: 12px;
    object-fit: contain;
  }
  .how {
    display: grid;
    gap: 6px;
    margin: 0;
    padding: 0;
    text-align: left;
  }
  .how li {
    display: flex;
    gap: 10px;
    align-items: center;
  }
  .how .picture {
    flex: none;
    width: 40px;
  }
  .start {
    position: sticky;
    bottom: 0;
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    padding: 8px 0 12px;
    background: var(--ground);
  }
  .start > button {
    flex: 1 1 auto;
    border-radius: 32px;
  }
  .start > .primary {
    flex-grow: 9;
  }
  @container ${SIDEWAYS} {
    .page {
      max-width: 56rem;
    }
  }
`;

/** It leaves out what the twist takes away. */
export function howToPlay(look: Look, twist?: TwistId): TemplateResult {
  const [hasPearls, hasLilies] = [twist !== 'treasure-hunt', twist !== 'full-moon'];
  const line = (shown: Picture, ...sentences: (Text | false)[]): TemplateResult =>
    html`<li>
      ${picture(shown, look, 128)}${sentences.flatMap((each) => (each ? t(each) : [])).join(' ')}
    </li>`;
  return html`<ul class="how">
    ${line(hasPearls ? { food: 'dot' } : { fruit: fruitFor(1) }, 'Keep eating to multiply your points.', hasPearls && hasLilies && 'Finish the trail, and a lily opens.')}
    ${line({ sleeper: 'asleep' }, 'Wake sleepers, and they follow you. Your own shoal bites!')}
    ${line(hasLilies ? { food: 'power' } : { sleeper: 'frightened' }, hasLilies ? 'Take the lily and eat the shoal.' : 'Eat the shoal while it is dizzy.', 'A long one is worth far more.')}
  </ul>`;
}

/** `save` is an unfinished game of the same kind. */
export function startButtons(router: Router, game: NextGame, save: Save | undefined): TemplateResult {
  return html`${
      save
        ? html`<button class="primary" aria-describedby="saved" @click=${() => router.go('play', { save })}>
              ${t('Continue')}
            </button>
            <span id="saved" hidden>${describeSave(save)}</span>`
        : nothing
    }
    <button class=${save ? '' : 'primary'} @click=${() => router.go('play', { game })}>${t('Play')}</button>`;
}
