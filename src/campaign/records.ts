import type { ItemKind } from "../lists/item.ts";
import type { Spell } from "../lists/spell.ts";
import type { Cost } from "../rules/cost.ts";
import type { Settings } from "../rules/settings.ts";
import type { Sheet } from "../rules/sheet.ts";

// Everything a campaign holds, as it is stored. No field is optional: what is absent is null.

export interface Table {
  readonly id: number;
  readonly name: string;
  readonly now: number;
  readonly fighting: boolean;
  /** When the present or the last fight began. */
  readonly fightBeganAt: number;
  readonly settings: Settings;
}

/** A character, or a target that is only words. The name is as it was at the time. */
export interface Who {
  readonly id: number | null;
  readonly name: string;
}

export interface Learned {
  /** A copy, so that a sheet survives a change to the list. */
  readonly spell: Spell;
  readonly points: number | null;
}

/** What has not yet come back of a cast's cost. */
export interface Debt extends Cost {
  readonly entry: number;
}

/** The GM's word on whether players see an effect. Null leaves it to who is involved. */
export type Secrecy = "secret" | "shown" | null;

/** An effect that has yet to start. */
export interface Pending {
  readonly name: string;
  readonly caster: Who | null;
  readonly targets: readonly Who[];
  /** Null if it lasts until ended. */
  readonly seconds: number | null;
  readonly battle: { readonly points: number; readonly group: string } | null;
  readonly secrecy: Secrecy;
  /** Those in it whom players did not know at the time. Showing them later must not unmask them here. */
  readonly unnamed: readonly number[];
  /** The log entry that caused it. */
  readonly entry: number;
}

export interface Effect extends Omit<Pending, "seconds"> {
  readonly id: number;
  readonly startedAt: number;
  readonly endsAt: number | null;
}

export interface Conjuring {
  readonly spell: string;
  readonly endsAt: number;
  readonly cost: Cost;
  readonly effect: Pending | null;
  readonly secret: boolean;
  readonly entry: number;
}

export interface Character extends Sheet {
  readonly id: number;
  readonly name: string;
  readonly npc: boolean;
  readonly retired: boolean;
  readonly seat: number | null;
  /** Whether players know the name, though nobody plays it. */
  readonly shown: boolean;
  readonly conjuring: Conjuring | null;
  readonly learned: readonly Learned[];
  readonly debts: readonly Debt[];
}

export interface Item extends Omit<ItemKind, "charges"> {
  readonly id: number;
  readonly holder: number;
  readonly charges: number | null;
  /** The log entry that last set the charges outright. */
  readonly countedAt: number;
  /** What players call it while it is unidentified. */
  readonly looksLike: string | null;
  readonly chargesKnown: boolean;
}

export interface Seat {
  readonly id: number;
  readonly name: string;
  /** A shared screen watches and cannot act. */
  readonly screen: boolean;
  /** What a link is tied to. Unlike an id, it cannot pass to another seat when an older backup is put back. */
  readonly key: string;
}

/** `edited` marks the GM's own work, which an import leaves alone. */
export type Listed<Thing> = Thing & { readonly id: number; readonly edited: boolean };

export interface Holdings {
  tables: Table;
  characters: Character;
  items: Item;
  effects: Effect;
  seats: Seat;
  spells: Listed<Spell>;
  catalogue: Listed<ItemKind>;
}

export type Kind = keyof Holdings;

/** The lists can be long, so they are read only when needed. */
export const LIST_KINDS: readonly Kind[] = ["spells", "catalogue"];
export const PLAY_KINDS: readonly Kind[] = ["tables", "characters", "items", "effects", "seats"];
export const KINDS: readonly Kind[] = [...PLAY_KINDS, ...LIST_KINDS];

export const TABLE_ID = 0;

export const whoIs = ({ id, name }: Character): Who => ({ id, name });
