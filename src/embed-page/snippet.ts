import type { OwnSkin } from '../element/pictures-controller.ts';
import { fromText, namesOf } from '../engine/fields.ts';
import { dashedName, OPTIONS } from '../engine/options.ts';
import { addressesIn } from './addresses.ts';
import { FIELDS, type FormField } from './fields.ts';

/** The fields that differ from their defaults. */
type Choices = ReadonlyMap<FormField, string>;

/** The snippet is all ASCII, so that it reads the same on a page with any charset or none. */
const escape = (text: string): string =>
  text.replace(/[&"<>]|[^ -~]/gu, (mark) => `&#${mark.codePointAt(0) ?? 0};`);

/** A relative address would mean something else on the page that the snippet is pasted into. */
function absolute(address: string): string {
  try {
    return new URL(address, location.href).href;
  } catch {
    // The preview says what is wrong with it.
    return address;
  }
}

/** Names and values, in the order of the form. A flag's value is empty. */
export function attributesOf(choices: Choices): Map<string, string> {
  const attributes = new Map<string, string>();
  const styles: string[] = [];
  for (const field of FIELDS) {
    const value = choices.get(field);
    if (value === undefined || field.name.includes('.')) continue;
    if (field.type === 'color') styles.push(`${field.name}: ${value};`);
    else if (field.name === 'src') attributes.set('src', absolute(value));
    else attributes.set(field.name, field.type === 'checkbox' ? '' : value);
  }
  if (partOf(choices, 'page').pixelated) styles.push('image-rendering: pixelated;');
  if (styles.length > 0) attributes.set('style', styles.join(' '));
  return attributes;
}

/** The choices named `part.key`, by key. */
function partOf(choices: Choices, part: string): Record<string, string | undefined> {
  const chosen = [...choices].filter(([{ name }]) => name.startsWith(`${part}.`));
  return Object.fromEntries(chosen.map(([{ name }, value]) => [name.slice(part.length + 1), value]));
}

export const endingOf = (
  choices: Choices,
): Partial<Record<'message' | 'above' | 'seeds' | 'scores', string>> => partOf(choices, 'end');

export const isLazy = (choices: Choices): boolean => 'lazy' in partOf(choices, 'page');

/** What only a script can set. */
export function propertiesOf(choices: Choices): { skin?: OwnSkin; strings?: Record<string, string> } {
  const pictures = Object.entries(partOf(choices, 'skin')).map(([name, value = '']) => [
    name,
    name === 'ghosts' ? addressesIn(value).map(absolute) : absolute(value),
  ]);
  const strings = partOf(choices, 'strings') as Record<string, string>;
  const base = attributesOf(choices).get('skin');
  return {
    ...(pictures.length > 0 && {
      skin: { ...(base && { base }), ...Object.fromEntries(pictures) } as OwnSkin,
    }),
    ...(Object.keys(strings).length > 0 && { strings }),
  };
}

/** As a script's source. With `<` escaped, no text can end the script. */
const literal = (value: unknown): string =>
  JSON.stringify(value).replace(
    /<|[^ -~]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Neither a prize nor a game is lost to a moment without a network. */
const POST = [
  'async function post(url, body, wait = 1000) {',
  "  const answer = await fetch(url, { method: 'POST', body }).catch(() => null);",
  '  if (answer && answer.status < 500) return answer;',
  '  await new Promise((retry) => setTimeout(retry, wait));',
  '  return post(url, body, Math.min(wait * 2, 30000));',
  '}',
];

/** Each seed is used once, and a game that would start without one waits for it. */
const seeding = (url: string): string[] => [
  `const fetchSeed = async () => (game.seed = await (await post(${literal(url)})).json());`,
  'let nextSeed = fetchSeed();',
  "game.addEventListener('pacman-start', async ({ detail }) => {",
  '  if (detail.seed === game.seed) {',
  '    game.seed = undefined;',
  '    nextSeed = fetchSeed();',
  '  } else {',
  '    game.stop();',
  '    await nextSeed;',
  "    if (game.status === 'idle') game.start();",
  '  }',
  '});',
];

function scriptOf(choices: Choices): string[] {
  const { message, above, seeds, scores } = endingOf(choices);
  const show = (text: string): string => `game.firstElementChild.textContent = ${text};`;
  const atTheEnd = [
    message && `if (detail.score > ${Number(above) || 0}) ${show(literal(message))}`,
    scores && `const answer = await post(${literal(scores)}, JSON.stringify(detail.recording));`,
    scores && `if (answer.status === 200) ${show('await answer.text()')}`,
  ].filter((line) => line !== undefined);
  return [
    ...Object.entries(propertiesOf(choices)).map(([name, value]) => `game.${name} = ${literal(value)};`),
    ...(seeds || scores ? POST : []),
    ...(seeds ? seeding(seeds) : []),
    ...(message || scores ? [`game.addEventListener('pacman-start', () => { ${show("''")} });`] : []),
    ...(atTheEnd.length > 0
      ? [
          "game.addEventListener('pacman-game-over', async ({ detail }) => {",
          ...atTheEnd.map((line) => `  ${line}`),
          '});',
        ]
      : []),
  ];
}

export function snippetOf(choices: Choices): string {
  const scriptUrl = absolute(isLazy(choices) ? 'pacman-game-lazy.js' : 'pacman-game.js');
  const attributes = [...attributesOf(choices)].map(([name, value]) =>
    value ? ` ${name}="${escape(value)}"` : ` ${name}`,
  );
  const { message, scores } = endingOf(choices);
  const output = message || scores ? '<output slot="result" style="font-weight: bold"></output>' : '';
  const script = scriptOf(choices).map((line) => `  ${line}`);
  return [
    `<script src="${escape(scriptUrl)}"></script>`,
    `<pacman-game${attributes.join('')}>${output}</pacman-game>`,
    // The block lets a page have several.
    ...(script.length > 0
      ? [
          '<script>{',
          '  const game = document.currentScript.previousElementSibling;',
          ...script,
          '}</script>',
        ]
      : []),
  ].join('\n');
}

/** What the owner's server must call, with the options that the snippet sets. */
export function checkOf(choices: Choices): string {
  const attributes = attributesOf(choices);
  const given = namesOf(OPTIONS).flatMap((name) => {
    const value = fromText(OPTIONS[name], attributes.get(dashedName(name)));
    const isReplaced =
      (name === 'board' && attributes.has('src')) || (name === 'seed' && endingOf(choices).seeds);
    return value === undefined || isReplaced ? [] : `${name}: ${JSON.stringify(value)}`;
  });
  if (attributes.has('src')) given.push('board: parseBoard(boardText)');
  if (endingOf(choices).seeds) given.push('seed: issuedSeed');
  return `const { ok, scores } = verify(recording, { ${given.join(', ')} });`;
}
