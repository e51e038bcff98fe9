import { SpellBook } from "../lists/spell.ts";
import { type Holdings, type Item, type Kind, TABLE_ID, type Table, type Who } from "./records.ts";

/** One record made (no `before`), removed (no `after`), or altered in the fields given. */
export interface Change {
  readonly kind: Kind;
  readonly id: number;
  readonly before: object | null;
  readonly after: object | null;
}

/** Whole-number keys iterate in rising order, so records keep their order through any undo. */
export type Records<K extends Kind = Kind> = Readonly<Record<number, Holdings[K]>>;

type Held = { [K in Kind]?: Records };

export const reversed = (changes: readonly Change[]): Change[] =>
  changes.map(({ kind, id, before, after }) => ({ kind, id, before: after, after: before })).reverse();

/** Applies a change in place. Loading a campaign is only ever this: no rule is judged again. */
function applyChange(records: Record<number, object>, { id, before, after }: Change): void {
  if (after === null) delete records[id];
  else records[id] = before === null ? after : { ...records[id], ...after };
}

/** Works something out once for each version of a set of records. */
export function derived<Source extends object, Value>(derive: (source: Source) => Value): (source: Source) => Value {
  const known = new WeakMap<Source, Value>();
  return (source) => {
    if (!known.has(source)) known.set(source, derive(source));
    return known.get(source) as Value;
  };
}

const valuesOf = derived((records: Records) => Object.values(records));
const bookOf = derived((spells: readonly Holdings["spells"][]) => new SpellBook(spells));
const holdersOf = derived((items: readonly Item[]) => {
  const byHolder = new Map<number, Item[]>();
  for (const item of items) byHolder.get(item.holder)?.push(item) ?? byHolder.set(item.holder, [item]);
  return byHolder;
});

/** A campaign at one moment. It never changes: an action makes another that shares what it left alone. */
export class State {
  constructor(
    private readonly load: (kind: Kind) => Records = () => ({}),
    private readonly held: Held = {},
  ) {}

  get table(): Table {
    const table = this.get("tables", TABLE_ID);
    if (!table) throw new Error("The campaign has not begun");
    return table;
  }

  get book(): SpellBook<Holdings["spells"]> {
    return bookOf(this.all("spells"));
  }

  get<K extends Kind>(kind: K, id: number | null): Holdings[K] | undefined {
    return id === null ? undefined : this.records(kind)[id];
  }

  /** Oldest first. */
  all<K extends Kind>(kind: K): readonly Holdings[K][] {
    return valuesOf(this.records(kind)) as Holdings[K][];
  }

  itemsOf(holder: number): readonly Item[] {
    return holdersOf(this.all("items")).get(holder) ?? [];
  }

  /** The name that someone goes by now. */
  nameOf(who: Who): string {
    return this.get("characters", who.id)?.name ?? who.name;
  }

  with(changes: readonly Change[]): State {
    const copies: { [K in Kind]?: Record<number, Holdings[Kind]> } = {};
    for (const change of changes) {
      const records = copies[change.kind] ?? { ...this.records(change.kind) };
      copies[change.kind] = records;
      applyChange(records, change);
    }
    return new State(this.load, { ...this.held, ...copies });
  }

  /** The same state, which will read those kinds afresh. */
  forgetting(kinds: readonly Kind[]): State {
    return new State(this.load, { ...this.held, ...Object.fromEntries(kinds.map((kind) => [kind, undefined])) });
  }

  private records<K extends Kind>(kind: K): Records<K> {
    this.held[kind] ??= this.load(kind);
    return this.held[kind] as Records<K>;
  }
}

/** Adds up a whole log in place, which for a long one is far quicker than a state for each entry. */
export class Replay {
  private readonly held = new Map<Kind, Record<number, Holdings[Kind]>>();

  add(changes: readonly Change[]): void {
    for (const change of changes) {
      const records = this.held.get(change.kind) ?? {};
      this.held.set(change.kind, records);
      applyChange(records, change);
    }
  }

  get state(): State {
    return new State((kind) => this.held.get(kind) ?? {});
  }
}
