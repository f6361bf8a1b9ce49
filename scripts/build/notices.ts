// Licence notices for bundled files, taken from the packages that those files belong to.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const LICENCES_FILE = 'licences.txt';

interface Notice {
  name: string;
  licence: string;
  copyrights: string[];
  /** The licence's text, without the title and copyright lines at its head. */
  terms: string;
}

const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
const PACKAGE_FOLDER = /^[^\0]*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)\b/i;
const TITLE = /^[\w -]+ Licen[cs]e( \(\w+\))?:?$/;
const COPYRIGHT = /^Copyright (\([cC]\)|©|\d)/;

function noticeIn(folder: string): Notice {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
  const { name, license } = JSON.parse(read('package.json')) as { name: string; license?: string };
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  if (!license || files.length === 0) throw new Error(`${name} is bundled, but comes without its licence.`);
  const lines = files.sort().flatMap((file) => read(file).split(/\r?\n/));
  const start = lines.findIndex((line) => line.trim() && !TITLE.test(line) && !COPYRIGHT.test(line));
  return {
    name,
    licence: license,
    copyrights: lines.map((line) => line.trim()).filter((line) => COPYRIGHT.test(line)),
    terms: lines.slice(start).join('\n').trim(),
  };
}

function noticesFor(files: readonly string[]): Notice[] {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  return [...folders].sort().map(noticeIn);
}

function grouped(notices: Notice[], keyOf: (notice: Notice) => string): Notice[][] {
  const groups = new Map<string, Notice[]>();
  for (const notice of notices) groups.set(keyOf(notice), [...(groups.get(keyOf(notice)) ?? []), notice]);
  return [...groups.values()];
}

/** A line for each owner, such as “lit, lit-html: BSD-3-Clause. Copyright…”. */
function credits(notices: Notice[]): string {
  const rightsOf = ({ licence, copyrights }: Notice): string => [`${licence}.`, ...copyrights].join(' ');
  return grouped(notices, rightsOf)
    .map((group) => `${group.map(({ name }) => name).join(', ')}: ${rightsOf(group[0])}`)
    .join('\n');
}

/** Our own licence and those of the files' packages. Terms that differ only in their line breaks stand once. */
export function licenceText(files: readonly string[]): string {
  const notices = [{ ...noticeIn(PROJECT), name: 'Frillwater' }, ...noticesFor(files)];
  return grouped(notices, ({ terms }) => terms.replace(/\s+/g, ' '))
    .map((group) => `${credits(group)}\n\n${group[0].terms}`)
    .join('\n\n---\n\n');
}

/** Minifiers know a licence by the `!`. */
const comment = (text: string): string => `/*!\n${text.replaceAll('*/', '* /')}\n*/`;

/** For a file that may be copied on its own. */
export const fullBanner = ({ moduleIds }: { moduleIds: readonly string[] }): string =>
  comment(licenceText(moduleIds));

/** For a file that is always served with the app, and that every player downloads. */
export function shortBanner({ moduleIds }: { moduleIds: readonly string[] }): string {
  const notices = noticesFor(moduleIds);
  return notices.length > 0 ? comment(`${credits(notices)}\nTerms: ${LICENCES_FILE}, beside index.html`) : '';
}
