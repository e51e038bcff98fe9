import * as z from "zod/mini";
import { highestOf, parseAmount } from "../dice/notation.ts";
import { BadInput, quote } from "../errors.ts";
import * as input from "../rules/input.ts";
import { readDuration } from "./duration.ts";
import { type ItemKind, MOST_CHARGES, type Power, plainItem } from "./item.ts";
import { listName, type Spell } from "./spell.ts";

const MOST_POWERS = 50;
export const LONGEST_FACT = 200;
export const LONGEST_ABOUT = 10_000;

const fact = z._default(input.line(LONGEST_FACT), "");
const about = input.prose(LONGEST_ABOUT);
const orNull = <Schema extends z.ZodMiniType>(schema: Schema): z.ZodMiniPrefault<z.ZodMiniNullable<Schema>> =>
  z.prefault(z.nullable(schema), null as never);

export const points = input.whole(1, 100);
export const cost = input.whole(0, 100);
export const charges = input.whole(0, MOST_CHARGES);

export const spellInput = z.strictObject({
  name: input.name,
  list: input.name.check(z.overwrite(listName)),
  level: orNull(input.spellLevel),
  range: fact,
  duration: fact,
  about: z._default(about, ""),
  battle: orNull(
    z.strictObject({ points: orNull(points), mostPoints: orNull(points), resisted: input.flag, group: fact }),
  ),
});

const powerInput = z.strictObject({
  name: input.name,
  spellLevel: orNull(input.spellLevel),
  modifier: orNull(input.modifier),
  suggested: input.flag,
  cost: z._default(cost, 1),
  duration: fact,
});

/** What can be said of an item, on a list or on a sheet. */
export const itemFields = {
  restriction: z.optional(z.nullable(input.restriction)),
  madeFor: z.optional(z.nullable(input.people)),
  casterLevel: z.optional(input.level),
  singleUse: z.optional(z.boolean()),
  powers: z.optional(z.array(powerInput).check(z.minLength(1), z.maxLength(MOST_POWERS))),
  about: z.optional(about),
};

export const itemKindInput = z.strictObject({
  name: input.name,
  charges: z.optional(z.nullable(input.line(20))),
  ...itemFields,
});

/** `base` with those of `changes` that were given. */
export function amended<Base extends object>(base: Base, changes: NoInfer<Partial<Base>>): Base {
  return { ...base, ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)) };
}

/** Checks what a schema cannot: that a spell has the facts that its list needs, and dice that can be rolled. */
export function checkedSpell(spell: z.output<typeof spellInput>): Spell {
  readDuration(spell.duration);
  if (spell.list === "battle") {
    const battle = spell.battle ?? { points: null, mostPoints: null, resisted: false, group: "" };
    return { ...spell, level: null, battle };
  }
  if (spell.level === null) throw new BadInput(`${spell.name} needs a level, from 0 to 9.`);
  return { ...spell, battle: null };
}

export function checkPowers(powers: readonly Power[]): void {
  for (const power of powers) {
    input.checkDifficulty(power);
    readDuration(power.duration);
  }
}

export function checkedItemKind(written: z.output<typeof itemKindInput>): ItemKind {
  const kind = amended(plainItem(written.name), written);
  checkPowers(kind.powers);
  const most = kind.charges === null ? 0 : highestOf(parseAmount(kind.charges));
  if (!Number.isInteger(most) || most > MOST_CHARGES) {
    throw new BadInput(`Charges must be a whole number up to ${MOST_CHARGES}, or dice, not ${quote(kind.charges)}.`);
  }
  return kind;
}
