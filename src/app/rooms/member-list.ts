// Who is in a room, seat by seat, with what the host can do about it.
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Strength } from '../../engine/autopilot/strengths.ts';
import { MAX_PLAYERS } from '../../engine/options.ts';
import { DEFAULT_LOOK, type Look } from '../../render/look.ts';
import type { Member, Seat } from '../../rooms/protocol.ts';
import type { RoomSession } from '../../rooms/session.ts';
import { MAX_NAME_LENGTH } from '../../storage/checks.ts';
import { CLOSE, icon, iconButton, PLUS, TROPHY } from '../../ui/icons.ts';
import { picture } from '../../ui/picture.ts';
import { sitterName, strengthOptions } from '../friends/sitter-options.ts';
import { t } from '../language.ts';
import { inputOf } from '../ui/controls.ts';
import { inOneLine } from '../ui/descriptions.ts';
import { seatName } from './room-names.ts';

/** A seat has one colour on every phone. Hats are their owners'. */
export const SHARED_LOOK = { colour: DEFAULT_LOOK.colour, wake: DEFAULT_LOOK.wake };

export const lookAmong = (look: Look, seats: readonly Seat[]): Look => ({
  ...look,
  ...SHARED_LOOK,
  hats: seats.map(({ hat }) => hat),
});

export function memberList(session: RoomSession, own: Look, rename: (name: string) => void): TemplateResult {
  const { members, me, host, isHost } = session;
  const look = lookAmong(own, members);
  const hasTally = members.some(({ wins }) => wins > 0);

  const row = (member: Member, seat: number): TemplateResult => {
    const { id, sitter, isAway, wins } = member;
    const name = seatName(member, seat);
    const isComputer = sitter !== 'person';
    const note = inOneLine([
      isComputer && !isHost && t('Computer'),
      isComputer && !isHost && sitterName(sitter),
      member === host && t('Host'),
      isAway && t('Away'),
    ]);
    const setStrength = (event: Event): unknown =>
      session.send({ type: 'computer', id, strength: inputOf(event).value as Strength });
    // The attribute, not the property, so that the relay's echo never changes what is being typed.
    const who =
      member === me
        ? html`<input
              type="text"
              dir="auto"
              autocomplete="off"
              enterkeyhint="done"
              maxlength=${MAX_NAME_LENGTH}
              aria-label=${t('Your name')}
              placeholder=${name}
              value=${member.name}
              @input=${(event: Event) => rename(inputOf(event).value)}
            /><small>${inOneLine([t('You'), note])}</small>`
        : html`<b><bdi>${name}</bdi>${note ? html`<small>${note}</small>` : nothing}</b>`;
    return html`<li class="seat ${isAway ? 'away' : ''}">
      ${picture({ player: seat }, look, 128)} ${who}
      ${
        isComputer && isHost
          ? html`<select aria-label=${name} @change=${setStrength}>
              ${strengthOptions(sitter)}
            </select>`
          : nothing
      }
      ${hasTally ? html`<span class="wins">${icon(TROPHY)}<span class="unseen">${t('Rounds won')}</span>${wins}</span>` : nothing}
      ${isHost && member !== me ? iconButton(t('Remove {name}', { name }), CLOSE, () => session.send({ type: 'remove', id })) : nothing}
    </li>`;
  };

  const add = (): unknown => session.send({ type: 'computer', strength: 'easy' });
  return html`<section class="card people">
    <ul class="members" aria-label=${t('Players')} aria-live="polite">
      ${repeat(members, ({ id }) => id, row)}
    </ul>
    ${isHost && members.length < MAX_PLAYERS ? html`<button class="add" @click=${add}>${icon(PLUS)}${t('Add the computer')}</button>` : nothing}
  </section>`;
}
