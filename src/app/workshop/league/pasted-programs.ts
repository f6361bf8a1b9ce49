// The programs in a pasted chat or list, each with the name that stands before its link.
import { findLinks, readPasted } from '../../../storage/pasted-links.ts';
import { readProgramFragment } from '../../../storage/program-sharing.ts';
import { MAX_PROGRAM_NAME_LENGTH } from '../../../storage/programs.ts';
import { t } from '../../language.ts';
import type { Offer } from './guests.ts';

const BEFORE_DATA = /(?=(?:#|%23)workshop(?:=|%3D))/i;
/** From its scheme if it has one, since a name may touch that. */
const ADDRESS = /https?:\S*$|(?<!\S)(?!\S*https?:)\S*$/i;
/** Room for a time, a name, a few words and an address. */
const LONGEST_LINE = 2000;
/** What chats, quoted mails and numbered lists put at the start of a line. */
const STAMP = /^(?:\[[^\]]*\d:\d[^\]]*\]|(?<=\d ?)[ap]m\b|[^\p{L}])+/iu;
const MOST_WORDS = 5;

/** `lead` is the text from the previous link's data up to this one's. '' if its last line names nobody. */
function senderIn(lead: string): string {
  const line = lead.slice(lead.lastIndexOf('\n') + 1).slice(0, LONGEST_LINE);
  const [name] = line
    .replace(/^(?:#|%23)workshop(?:=|%3D)[\w.-]*/i, '')
    .replace(ADDRESS, '')
    .replace(/[\s\p{Cc}\p{Bidi_Control}\u200b]+/gu, ' ')
    .replace(STAMP, '')
    .split(/[:：]/);
  const words = name.replace(/[ ,;=<(["|–—-]+$/, '').split(' ');
  // “Here is mine”, but not “Ana de Souza”.
  const isSentence = words.length > MOST_WORDS || (words.length > 2 && /^\p{Ll}/u.test(words.at(-1) ?? ''));
  return isSentence ? '' : words.join(' ');
}

const joined = (...names: string[]): string =>
  Array.from([...new Set(names.filter(Boolean))].join(' · '))
    .slice(0, MAX_PROGRAM_NAME_LENGTH)
    .join('');

/** A program keeps its own name after the sender's, since one pupil may hand in several. */
export function offersIn(text: string): Offer[] {
  // Link by link, since two pupils who have copied one program hand in the same link. The space makes the first piece a lead.
  const [first, ...pieces] = ` ${text}`.split(BEFORE_DATA);
  const links = pieces.flatMap((piece, at) =>
    findLinks(piece, 'workshop').map((lines) => ({ lines, sender: senderIn(pieces[at - 1] ?? first) })),
  );
  return links.map(({ lines, sender }, at) => ({
    label: joined(t('Link {number, number}', { number: at + 1 }), sender),
    read: async () => {
      const program = await readPasted(lines, (data) => readProgramFragment(`#workshop=${data}`));
      return { name: joined(sender, program.name), text: program.text };
    },
  }));
}
