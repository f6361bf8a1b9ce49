// Characters that phones, input methods and word processors put in the place of JavaScript's own.

/** Those that Unicode's own normalisation, which covers the full-width forms, does not turn into what was meant. */
const LOOKALIKES: [characters: string, meant: string][] = [
  ['‘’‚‛′ʼ´‹›', "'"],
  ['“”„‟″«»〝〞', '"'],
  ['‐‑‒–—―−ーｰ', '-'],
  ['×✕∗·⋅', '*'],
  ['÷∕⁄・', '/'],
  ['、､،', ','],
  ['。｡', '.'],
  ['؛', ';'],
  ['「｢【〔', '['],
  ['」｣】〕', ']'],
  ['『', '{'],
  ['』', '}'],
  ['〈', '<'],
  ['〉', '>'],
  ['≤≦', '<='],
  ['≥≧', '>='],
  ['≠', '!=='],
  ['→⇒', '=>'],
  ['²', '** 2'],
  ['³', '** 3'],
];

/** Matches what can be part of no name, begins a word and cannot begin a name, or is a lone long-vowel mark. */
export const STRAY = /[^\s!-~\p{IDC}]|(?<![\p{IDC}$])(?:(?![!-~])\P{IDS}(?<=\p{IDC})|[ーｰ](?!\p{IDS}))/gu;

export type StrayFault =
  | { code: 'wrong-character'; found: string; meant: string }
  | { code: 'stray-character' | 'unseen-character'; found: string };

export function faultOf(found: string): StrayFault {
  if (/[\p{C}\p{DI}]/u.test(found)) {
    const number = (found.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
    return { code: 'unseen-character', found: `U+${number}` };
  }
  const meant = LOOKALIKES.find(([characters]) => characters.includes(found))?.[1] ?? found.normalize('NFKC');
  return /^[!-~][ -~]*$/.test(meant)
    ? { code: 'wrong-character', found, meant }
    : { code: 'stray-character', found };
}
