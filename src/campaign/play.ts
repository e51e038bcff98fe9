import type { Handful } from "../dice/dice.ts";
import type { TableDice } from "../dice/table-dice.ts";
import type { Prospects } from "../rules/items/check.ts";
import { type Refusal, Refused } from "../rules/refusal.ts";
import type { RuleId } from "../rules/rulebook.ts";
import type { Settings } from "../rules/settings.ts";
import type { Sum } from "../rules/sum.ts";
import { withDebtsSettled } from "./debts.ts";
import type { Cursor } from "./entry.ts";
import type { Event } from "./events.ts";
import type { Ledger } from "./ledger.ts";
import { type Character, type Holdings, type Kind, type Seat, TABLE_ID, type Table } from "./records.ts";
import type { Change, State } from "./state.ts";

/** An action that may need dice, worked out as far as it can be without them. */
export interface Plan {
  /** Whom a refusal is about. */
  readonly name: string;
  readonly sums: readonly Sum[];
  readonly dice: readonly Handful[];
  readonly refusals: readonly Refusal[];
  readonly prospects?: Prospects & { readonly because: string | null };
  /** Whether the app must roll it, because the result is the GM's secret. */
  readonly blind?: boolean;
  commit(dice: TableDice): Event;
}

export interface Circumstances {
  /** Real time. */
  readonly at: number;
  /** The seat that asked, or null for the GM. */
  readonly seat: Seat | null;
  readonly force: boolean;
}

/** One action in the making. It gathers changes against a state of its own, so giving up costs nothing. */
export class Play {
  state: State;
  readonly number: number;
  readonly changes: Change[] = [];
  readonly sums: Sum[] = [];
  readonly rules: RuleId[] = [];
  readonly forced: string[] = [];
  readonly remarks: string[] = [];
  about: number | null = null;
  /** Left alone, the action becomes the next one to undo. */
  cursor: Cursor;
  nextId: number;

  constructor(
    readonly ledger: Ledger,
    readonly circumstances: Circumstances,
  ) {
    this.state = ledger.state;
    this.number = (ledger.last?.number ?? 0) + 1;
    this.nextId = ledger.last?.nextId ?? TABLE_ID + 1;
    this.cursor = { undo: this.number, redo: null };
  }

  get now(): number {
    return this.state.table.now;
  }

  get settings(): Settings {
    return this.state.table.settings;
  }

  /** Throws the first refusal that the GM has not forced past. */
  allow(name: string, refusals: readonly Refusal[]): void {
    for (const refusal of refusals) {
      if (!(refusal.forceable && this.circumstances.force)) throw Refused.of(name, refusal);
      this.forced.push(`${name} ${refusal.reason}`);
    }
  }

  /** Warns that the action will break off a meditation (W12), which is easily missed and costs hours. */
  rouse({ name, meditating }: Character): void {
    if (meditating) this.remarks.push(`This ends ${name}’s meditation.`);
  }

  /** Sets aside `count` ids in a row and returns the first. */
  newId(count = 1): number {
    this.nextId += count;
    return this.nextId - count;
  }

  setTable(fields: Partial<Table>): void {
    this.put("tables", [{ ...this.state.table, ...fields }]);
  }

  save(...characters: Character[]): void {
    this.put("characters", characters.map(withDebtsSettled));
  }

  put<K extends Kind>(kind: K, records: readonly Holdings[K][]): void {
    this.apply(records.flatMap((record) => changeTo(kind, this.state.get(kind, record.id), record)));
  }

  remove<K extends Kind>(kind: K, records: readonly Holdings[K][]): void {
    this.apply(records.map(({ id }) => ({ kind, id, before: this.state.get(kind, id) ?? null, after: null })));
  }

  apply(changes: readonly Change[]): void {
    if (changes.length === 0) return;
    this.state = this.state.with(changes);
    for (const change of changes) this.changes.push(change);
  }
}

function changeTo<Stored extends { id: number }>(kind: Kind, old: Stored | undefined, next: Stored): Change[] {
  if (!old) return [{ kind, id: next.id, before: null, after: next }];
  const fields = (Object.keys(next) as (keyof Stored)[]).filter((field) => !same(old[field], next[field]));
  const only = (record: Stored): object => Object.fromEntries(fields.map((field) => [field, record[field]]));
  return fields.length === 0 ? [] : [{ kind, id: next.id, before: only(old), after: only(next) }];
}

/** Whether two values would be stored alike. */
export const same = (one: unknown, other: unknown): boolean =>
  one === other || (typeof one === "object" && JSON.stringify(one) === JSON.stringify(other));
