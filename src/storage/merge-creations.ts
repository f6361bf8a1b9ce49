// Takes a backup's boards, drafts or programs in, so that each version is here once and none is lost.
import { covers, joined, type Clock } from './clocks.ts';
import {
  clockOf,
  deleted,
  familiesOf,
  hasGone,
  isKept,
  noteGone,
  readCreations,
  type Creation,
  type CreationSpec,
} from './creations.ts';
import { newId, type Records } from './records.ts';

export interface MergedCreations {
  /** Of those that are not deleted. */
  added: number;
  /** Those that a later version, or a later name, has taken the place of. */
  updated: number;
  /** Versions that went under Recently deleted, because they have been passed or were deleted here. */
  shelved: number;
  /** The id here of one in the file. */
  idOf: (id: string) => string;
}

const unmarked = ({ name, mark }: Creation): string =>
  mark && name.endsWith(mark) ? name.slice(0, -mark.length) : name;

function renamed<Kind extends Creation>(creation: Kind, name: string, mark?: string): Kind {
  const plain = { ...creation, name };
  delete plain.mark;
  return mark ? { ...plain, name: name + mark, mark } : plain;
}

/** It goes by the others' ids too from now on. */
function asKin<Kind extends Creation>(creation: Kind, ...others: Kind[]): Kind {
  const [own] = familiesOf(creation);
  const aliases = [...new Set([creation, ...others].flatMap(familiesOf))].filter((id) => id !== own);
  return aliases.length > 0 ? { ...creation, aliases } : creation;
}

class Merge<Kind extends Creation> {
  readonly counts = { added: 0, updated: 0, shelved: 0 };
  readonly #byId = new Map<string, Kind>();
  /** The ids of each family's versions. */
  readonly #families = new Map<string, Set<string>>();
  /** Two devices can each have added one link. */
  readonly #byLikeness = new Map<string, string>();
  /** Of those that were here, and not deleted. */
  readonly #names: Set<string>;

  constructor(
    readonly records: Records,
    readonly spec: CreationSpec<Kind>,
    here: readonly Kind[],
  ) {
    this.#names = new Set(here.filter(isKept).map(({ name }) => name));
    for (const creation of here) {
      this.#index(creation);
      if (isKept(creation)) this.#byLikeness.set(this.#likeness(creation), creation.id);
    }
  }

  /** Returns the id here of the creation that it is a version of. */
  async take(offered: Kind): Promise<string> {
    const { records, spec } = this;
    const kin = this.#kinOf(offered);
    const clock = this.#clock(offered);
    const twin = kin.find((each) => spec.printOf(each) === spec.printOf(offered));
    const lookalike = kin.length === 0 && this.#lookalikeOf(offered);
    if (lookalike) {
      await this.#put(asKin({ ...lookalike, clock: joined(this.#clock(lookalike), clock) }, offered));
      return lookalike.id;
    }

    const later = kin.filter((each) => covers(this.#clock(each), clock));
    // Releases without clocks tell only by the date that a version is from before the deleting.
    const wasDeleted =
      !offered.clock && !kin.some(isKept) && kin.some(({ updatedAt }) => updatedAt >= offered.updatedAt);
    const isKnown = later.length > 0 || wasDeleted || (await hasGone(records, spec, offered));
    if (isKept(offered) && !isKnown) return this.#takeNews(offered, kin, twin);

    // An old backup is still a way back to what has been changed or deleted since.
    const isMissing = !twin && (isKept(offered) || !isKnown);
    if (isMissing && isKept(offered)) this.counts.shelved++;
    const added = isMissing ? await this.#add(isKept(offered) ? deleted(offered) : offered) : undefined;
    return (later.find(isKept) ?? twin ?? added ?? offered).id;
  }

  /** It takes the place of a version that it was made from. Otherwise it goes in beside the others. */
  async #takeNews(offered: Kind, kin: readonly Kind[], twin: Kind | undefined): Promise<string> {
    const passed = kin.filter((each) => isKept(each) && covers(this.#clock(offered), this.#clock(each)));
    const place = twin && isKept(twin) ? twin : passed.at(0);
    const news = twin ? { ...offered, clock: joined(this.#clock(offered), this.#clock(twin)) } : offered;
    if (twin && twin !== place) await this.#remove(twin);
    if (!place) {
      this.counts.added++;
      const name = unmarked(news);
      const mark = this.#names.has(name) ? ` ${this.records.word('(imported)')}` : undefined;
      return (await this.#add(renamed(news, name, mark))).id;
    }

    // Where both sides have renamed it, the later name stands.
    const isBehind = !passed.includes(place) && place.updatedAt >= offered.updatedAt;
    const keepsName = isBehind || unmarked(place) === unmarked(offered);
    const kept = keepsName
      ? renamed(news, unmarked(place), place.name.slice(unmarked(place).length))
      : renamed(news, unmarked(offered));
    await this.#put(
      asKin({ ...kept, id: place.id, updatedAt: (isBehind ? place : offered).updatedAt }, place, offered),
    );
    if (place !== twin || !keepsName) this.counts.updated++;
    for (const old of passed.filter((each) => each !== twin)) {
      await (old === place ? this.#add(deleted(old)) : this.#put(deleted(old)));
      this.counts.shelved++;
    }
    return place.id;
  }

  #clock(creation: Kind): Clock {
    return clockOf(this.spec, creation);
  }

  #likeness(creation: Kind): string {
    return `${this.spec.printOf(creation)} ${unmarked(creation)}`;
  }

  #lookalikeOf(creation: Kind): Kind | undefined {
    const found = this.#byId.get(this.#byLikeness.get(this.#likeness(creation)) ?? '');
    // This import may have changed it since.
    return found && this.#likeness(found) === this.#likeness(creation) ? found : undefined;
  }

  #kinOf(creation: Kind): Kind[] {
    const ids = familiesOf(creation).flatMap((family) => [...(this.#families.get(family) ?? [])]);
    return [...new Set(ids)].flatMap((id) => this.#byId.get(id) ?? []);
  }

  #index(creation: Kind): void {
    this.#byId.set(creation.id, creation);
    for (const family of familiesOf(creation))
      this.#families.set(family, (this.#families.get(family) ?? new Set<string>()).add(creation.id));
  }

  async #add(creation: Kind): Promise<Kind> {
    const isTaken = await this.records.has(this.spec, creation.id);
    const added = isTaken ? { ...creation, id: `${familiesOf(creation)[0]}~${newId()}` } : creation;
    await this.#put(added);
    return added;
  }

  #put(creation: Kind): Promise<void> {
    this.#index(creation);
    return this.records.put(this.spec, creation.id, creation);
  }

  #remove(creation: Kind): Promise<void> {
    this.#byId.delete(creation.id);
    return this.records.delete(this.spec, creation.id);
  }
}

export async function mergeCreations<Kind extends Creation>(
  records: Records,
  spec: CreationSpec<Kind>,
  offered: readonly Kind[],
): Promise<MergedCreations> {
  const merge = new Merge(records, spec, await readCreations(records, spec));
  const ids = new Map<string, string>();
  // The deleted last, so that one never holds the id of a version that is in use.
  for (const creation of [...offered.filter(isKept), ...offered.filter((each) => !isKept(each))])
    ids.set(creation.id, await merge.take(creation));
  return { ...merge.counts, idOf: (id) => ids.get(id) ?? id };
}

/** Puts away those that another device has finished with, and returns how many. */
export async function shelveGone<Kind extends Creation>(
  records: Records,
  spec: CreationSpec<Kind>,
  gone: Readonly<Record<string, Clock>>,
): Promise<number> {
  const isSpent = (creation: Kind): boolean =>
    familiesOf(creation).some(
      (family) => Object.hasOwn(gone, family) && covers(gone[family], clockOf(spec, creation)),
    );
  const spent = (await readCreations(records, spec)).filter(isKept).filter(isSpent);
  for (const creation of spent) {
    await noteGone(records, spec, creation);
    await records.put(spec, creation.id, deleted(creation));
  }
  return spent.length;
}
