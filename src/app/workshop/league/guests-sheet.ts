// Adds programs to a comparison, from links, from files or from the player's own, and takes them away.
import { html, nothing, type TemplateResult } from 'lit';
import { isKept } from '../../../storage/creations.ts';
import { readProgramFile } from '../../../storage/program-sharing.ts';
import type { Program } from '../../../storage/programs.ts';
import { CLOSE, icon, iconButton, PLUS } from '../../../ui/icons.ts';
import { t } from '../../language.ts';
import { openFileButton } from '../../ui/files.ts';
import { submitted } from '../../ui/sheet.ts';
import { nameOf } from '../open-program.ts';
import type { Guest, Offer } from './guests.ts';
import { offersIn } from './pasted-programs.ts';

interface GuestsView {
  guests: readonly Guest[];
  /** The player's, but for the open one. */
  own: readonly Program[];
  add: (offers: Offer[]) => void;
  keep: (guests: readonly Guest[]) => void;
}

export function guestsSheet({ guests, own, add, keep }: GuestsView): TemplateResult {
  const about = t('Paste as many links as you like, or a whole chat.');
  const paste = submitted((field) => add(offersIn(field('links'))));
  const addFiles = (...files: File[]): void =>
    add(files.map((file) => ({ label: file.name, read: () => readProgramFile(file) })));
  const others = own.filter((each) => isKept(each) && !guests.some(({ text }) => text === each.text));
  return html`<form @submit=${paste}>
      <textarea name="links" rows="4" required aria-label=${about} placeholder=${about}></textarea>
      <button class="primary">${t('Add and compare')}</button>
    </form>
    ${openFileButton(t('Choose files'), addFiles, true)}
    ${others.length > 0 ? html`<h3>${t('Your programs')}</h3>` : nothing}
    <div class="chips">
      ${others.map((each) => html`<button @click=${() => add([{ label: each.name, read: () => Promise.resolve(each) }])}>${icon(PLUS)}<bdi>${nameOf(each)}</bdi></button>`)}
    </div>
    ${
      guests.length > 0
        ? html`<div class="row">
            <h3>${t('Added')}</h3>
            <button @click=${() => keep([])}>${t('Remove all')}</button>
          </div>`
        : nothing
    }
    ${guests.map((guest) => html`<div class="row"><bdi>${nameOf(guest)}</bdi>${iconButton(t('Remove {name}', { name: nameOf(guest) }), CLOSE, () => keep(guests.filter((each) => each !== guest)))}</div>`)}`;
}
