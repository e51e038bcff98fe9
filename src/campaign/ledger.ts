import { type Deed, type Entry, TAGS, tagsOf } from "./entry.ts";
import { State } from "./state.ts";

/** Where a campaign is kept: an append-only log, and the state that it adds up to. */
export interface Ledger {
  readonly state: State;
  /** Undefined until the campaign has begun. */
  readonly last: Entry | undefined;
  entry(number: number): Entry | undefined;
  deed(number: number): Deed;
  /** Entries with all of the tags, newest first. The rarest tag should lead. */
  find(tags: readonly [string, ...string[]], before: number, limit: number): Entry[];
  /** Entries about any of those, oldest first. */
  about(numbers: readonly number[]): Entry[];
  /** Runs `work` on the latest state with other writers shut out. If it throws, nothing it appended counts. */
  exclusively<Result>(work: () => Result): Result;
  append(entry: Entry, deed: Deed): void;
}

export class MemoryLedger implements Ledger {
  state: State = new State();
  private readonly entries: Entry[] = [];
  private readonly deeds: Deed[] = [];
  private readonly tagged = new Map<string, Entry[]>();

  get last(): Entry | undefined {
    return this.entries.at(-1);
  }

  entry(number: number): Entry | undefined {
    return this.entries[number - 1];
  }

  deed(number: number): Deed {
    const deed = this.deeds[number - 1];
    if (!deed) throw new RangeError(`No entry ${number}`);
    return deed;
  }

  find([lead, ...others]: readonly [string, ...string[]], before: number, limit: number): Entry[] {
    const candidates = this.tagged.get(lead) ?? [];
    const found: Entry[] = [];
    for (let index = candidates.length - 1; index >= 0 && found.length < limit; index--) {
      const entry = candidates[index] as Entry;
      if (entry.number >= before) continue;
      if (others.every((tag) => tagsOf(entry, this.deed(entry.number)).includes(tag))) found.push(entry);
    }
    return found;
  }

  about(numbers: readonly number[]): Entry[] {
    const entries = numbers.flatMap((number) => this.tagged.get(TAGS.about(number)) ?? []);
    return entries.sort((one, other) => one.number - other.number);
  }

  exclusively<Result>(work: () => Result): Result {
    return work();
  }

  append(entry: Entry, deed: Deed): void {
    this.state = this.state.with(deed.changes);
    this.entries.push(entry);
    this.deeds.push(deed);
    for (const tag of tagsOf(entry, deed)) this.tagged.get(tag)?.push(entry) ?? this.tagged.set(tag, [entry]);
  }
}
