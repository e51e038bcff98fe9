import type { Length } from "../lists/span.ts";
import type { BattleOutcome } from "../rules/battle/casting.ts";
import type { Cost } from "../rules/cost.ts";
import type { CheckResult } from "../rules/items/check.ts";
import type { Effect, Item, Who } from "./records.ts";

export type ItemName = Pick<Item, "name" | "looksLike">;
export type EffectName = Pick<Effect, "name" | "caster" | "targets" | "secrecy" | "unnamed">;

/** How long what was cast will last, or why there is no number. */
export type Lasts = Length | "open" | "instant" | "blank";

export interface Correction {
  readonly field: string;
  readonly from: string | number | boolean | null;
  readonly to: string | number | boolean | null;
}

/** What fell due as time passed. */
export type Happening =
  | {
      readonly type: "magic";
      readonly who: Who;
      readonly gained: number;
      readonly current: number;
      readonly max: number;
    }
  | { readonly type: "mana"; readonly who: Who; readonly left: number }
  | { readonly type: "metal" | "meditated"; readonly who: Who; readonly owed: number }
  | { readonly type: "landed"; readonly who: Who; readonly spell: string; readonly secret: boolean }
  | { readonly type: "ended"; readonly effect: EffectName };

interface Facts {
  began: { name: string };
  renamed: { name: string };
  ruled: { corrections: readonly Correction[] };
  listed: { name: string; list: string; change: "added" | "changed" | "removed" };
  imported: { source: string; added: number; updated: number; removed: number };

  added: {
    who: Who;
    class: string;
    race: string;
    level: number;
    int: number;
    dex: number;
    magic: number | null;
    sets: number | null;
  };
  corrected: { who: Who; corrections: readonly Correction[] };
  removed: { who: Who };
  seated: { seat: string; screen: boolean; characters: readonly Who[] };
  unseated: { seat: string };

  given: { who: Who; item: ItemName; charges: number | null; singleUse: boolean; chargesKnown: boolean };
  itemEdited: {
    who: Who;
    was: ItemName;
    item: ItemName;
    corrections: readonly Correction[];
    revealedCharges: number | null;
  };
  handedOver: { who: Who; to: Who; item: ItemName };
  dropped: { who: Who; item: ItemName };
  used: CheckResult & {
    who: Who;
    item: ItemName;
    power: string | null;
    target: Who | null;
    charges: number | null;
    singleUse: boolean;
    chargesKnown: boolean;
    spent: number;
    lasts: Lasts | null;
    /** Why a player's try did nothing, where a refusal would have given a secret away. */
    inert: "empty" | "unsettled" | null;
  };
  /** All that players learn of an edit. */
  itemRevealed: { who: Who; was: string; name: string; charges: number | null };
  /** All that players learn of a use whose workings are secret. */
  tried: { who: Who; item: string; target: Who | null; seen: "something" | "nothing" | "backfire" };

  wizardry: Cost & {
    who: Who;
    spell: string;
    targets: readonly Who[];
    outcome: "cast" | "conjuring" | "fumbled";
    rounds: number;
    fumbleChance: number;
    lasts: Lasts | null;
    refunded: boolean;
  };
  battleMagic: {
    who: Who;
    spell: string;
    target: Who | null;
    outcome: BattleOutcome;
    magic: number;
    chance: number | null;
    lasts: Lasts | null;
    ended: readonly string[];
  };
  interrupted: { who: Who; spell: string; outcome: "fumbled"; refunded: boolean; secret: boolean };
  learned: { who: Who; spell: string; points: number | null };
  forgot: { who: Who; spell: string };
  meditated: { who: Who; meditating: boolean; owed: number };
  saved: { who: Who; outcome: "saved" | "failed"; chance: number };
  improved: { who: Who; outcome: "improved" | "unchanged"; chance: number; score: number };

  effectStarted: { effect: EffectName; lasts: Lasts };
  effectEnded: { effect: EffectName };
  effectShown: { effect: EffectName };
  passed: Length & { now: number; happenings: readonly Happening[] };
  fight: { on: boolean; happenings: readonly Happening[] };

  takenBack: Cost & { who: Who; what: string; charges: number; ended: boolean };
  noted: { text: string; shared: boolean };
  noteStruck: { text: string };
}

export type EventType = keyof Facts | "undone" | "redone";

/** What an action came to, in the past tense. */
export type Event =
  | { [Type in keyof Facts]: Readonly<{ type: Type } & Facts[Type]> }[keyof Facts]
  | { readonly type: "undone"; readonly what: Event }
  | { readonly type: "redone"; readonly what: Event };

export type EventOf<Type extends EventType> = Extract<Event, { type: Type }>;

export const itemName = ({ name, looksLike }: ItemName): ItemName => ({ name, looksLike });

export const effectName = ({ name, caster, targets, secrecy, unnamed }: EffectName): EffectName => ({
  name,
  caster,
  targets,
  secrecy,
  unnamed,
});

/** The fields that differ, among those named. */
export function correctionsOf<Field extends string>(
  fields: readonly Field[],
  before: Readonly<Record<Field, Correction["from"]>>,
  after: Readonly<Record<Field, Correction["to"]>>,
): Correction[] {
  return fields
    .filter((field) => before[field] !== after[field])
    .map((field) => ({ field, from: before[field], to: after[field] }));
}
