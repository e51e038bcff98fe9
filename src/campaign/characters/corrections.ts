import * as z from "zod/mini";
import { BadInput } from "../../basics/errors.ts";
import { name } from "../../basics/input.ts";
import { amended } from "../../basics/values.ts";
import { fixedSeconds } from "../../lists/span.ts";
import { withHpLost } from "../../rules/harm.ts";
import * as input from "../../rules/input.ts";
import { currentMagic, withMagicSpent } from "../../rules/magic/pool.ts";
import { applying } from "../../rules/refusal.ts";
import { hasWizardry, hpLeft, METALS } from "../../rules/sheet.ts";
import { formatSpan } from "../../rules/time.ts";
import { settle } from "../../rules/upkeep.ts";
import { unlessQualified } from "../../rules/wizardry/limits.ts";
import { fullMana, manaLeft, withManaSpent } from "../../rules/wizardry/mana.ts";
import { withMeditationOwed } from "../../rules/wizardry/meditation.ts";
import { withDebt } from "../casting/debts.ts";
import { type Correction, correctionsOf, correctionsText, readsOn } from "../changed-fields.ts";
import type { ActionContext } from "../context.ts";
import { defineAction, type FieldsOutput } from "../definition.ts";
import { force, noteFields, phrase, ref, who } from "../fields.ts";
import { findCharacter } from "../find.ts";
import { putHitPoints } from "../harm/harm.ts";
import { type Character, type Who, whoIs } from "../records.ts";
import type { State } from "../state.ts";
import { encounterFor } from "./encounters.ts";
import { checkRuledAs, remarkOnSheet, unlessNameFree } from "./enrolling.ts";

const poolFields = () => ({
  magicLeft: z.optional(input.currentMagic),
  manaLeft: z.optional(input.manaLeft),
  meditationOwed: z.optional(phrase),
  magicIn: z.optional(phrase),
  manaIn: z.optional(phrase),
});

const sheetFields = () => ({
  name: z.optional(name),
  class: z.optional(input.heroClass),
  race: z.optional(input.race),
  classAs: z.optional(z.nullable(input.classAs)),
  raceAs: z.optional(z.nullable(input.raceAs)),
  level: z.optional(input.level),
  int: z.optional(input.score),
  dex: z.optional(input.score),
  magic: z.optional(z.nullable(input.score)),
  armour: z.optional(input.armour),
  metal: z.optional(z.enum(METALS)),
  dexPenalty: z.optional(input.dexPenalty),
  ...poolFields(),
  hp: z.optional(z.nullable(input.hitPoints)),
  hpLeft: z.optional(input.hitPointsLeft),
  npc: z.optional(z.boolean()),
  retired: z.optional(z.boolean()),
  shown: z.optional(z.boolean()),
  encounter: z.optional(z.nullable(ref)),
  ...noteFields,
});

type Pools = FieldsOutput<ReturnType<typeof poolFields>>;
type SheetField = keyof ReturnType<typeof sheetFields>;

/** The corrections to their own characters that players are told of. */
// biome-ignore format: a list of words
const OPEN_FIELDS: readonly string[] = [
  "name", "class", "race", "classAs", "raceAs", "level", "int", "dex", "magic", "armour", "metal", "dexPenalty",
  "magicLeft", "manaLeft", "meditationOwed", "magicIn", "manaIn",
] satisfies SheetField[];

/** A sheet in the terms that the GM corrects it in. */
function readings(state: State, sheet: Character): Record<SheetField, Correction["to"]> {
  const dueIn = (moment: number | null): string | null =>
    moment === null ? null : formatSpan(moment - state.info.now);
  return {
    ...sheet,
    magicLeft: currentMagic(sheet),
    manaLeft: manaLeft(sheet),
    meditationOwed: formatSpan(sheet.meditationOwed),
    magicIn: dueIn(sheet.magicDueAt),
    manaIn: dueIn(sheet.manaDueAt),
    hpLeft: hpLeft(sheet),
    encounter: state.get("encounters", sheet.encounter)?.name ?? null,
  };
}

function withHpLeft(sheet: Character, left: number | undefined): Character {
  if (left === undefined) return sheet;
  if (sheet.hp === null) throw new BadInput(`${sheet.name} has no hit points to correct. Give the most first.`);
  if (left > sheet.hp) throw new BadInput(`${sheet.name} can have at most ${sheet.hp} hit points, not ${left}.`);
  return withHpLost(sheet, sheet.hp - left);
}

/** What another class or race was ruled as does not pass to a new one. */
const withoutStaleRulings = (
  sheet: Character,
  { class: heroClass = sheet.class, race = sheet.race }: Partial<Character>,
): Character => ({
  ...sheet,
  classAs: heroClass === sheet.class ? sheet.classAs : null,
  raceAs: race === sheet.race ? sheet.raceAs : null,
});

function withPools(context: ActionContext, character: Character, pools: Pools): Character {
  const { settings, now } = context;
  const { name, magic } = character;
  const spent = (pool: string, left: number, full: number): number => {
    if (left > full) throw new BadInput(`${name} can have at most ${full} ${pool}, not ${left}.`);
    return full - left;
  };
  const dueAt = (pool: string, running: number | null, time: string): number => {
    if (running === null) throw new BadInput(`${name}'s ${pool} is full, so it has no timer to correct.`);
    const seconds = fixedSeconds(settings, time);
    if (seconds === 0)
      throw new BadInput(`A timer needs some time to run. To give ${pool} back now, correct what is left.`);
    return now + seconds;
  };
  if ((pools.magicLeft ?? pools.magicIn) !== undefined && magic === null) {
    throw new BadInput(`${name} has no Magic score, so no Magic to correct.`);
  }
  if ((pools.manaLeft ?? pools.manaIn ?? pools.meditationOwed) !== undefined && !hasWizardry(character)) {
    throw new BadInput(`${name} is not a wizard with a Magic score, so has no Mana or meditation to correct.`);
  }

  let sheet = character;
  if (pools.magicLeft !== undefined) sheet = withMagicSpent(sheet, spent("Magic", pools.magicLeft, magic ?? 0), now);
  if (pools.manaLeft !== undefined)
    sheet = withManaSpent(settings, sheet, spent("Mana", pools.manaLeft, fullMana(sheet)), now);
  if (pools.meditationOwed !== undefined)
    sheet = withMeditationOwed(sheet, fixedSeconds(settings, pools.meditationOwed));
  if (pools.magicIn !== undefined) sheet = { ...sheet, magicDueAt: dueAt("Magic", sheet.magicDueAt, pools.magicIn) };
  if (pools.manaIn !== undefined) sheet = { ...sheet, manaDueAt: dueAt("Mana", sheet.manaDueAt, pools.manaIn) };
  // What a correction takes is a cost like any other, from which a clock can run when an earlier cast is taken back.
  const taken = {
    magic: Math.max(0, sheet.magicSpent - character.magicSpent),
    mana: Math.max(0, sheet.manaSpent - character.manaSpent),
  };
  return withDebt(sheet, context.number, taken);
}

export interface Corrected {
  readonly type: "corrected";
  readonly who: Who;
  readonly corrections: readonly Correction[];
  /** Whether it put a conjuring wizard down, which is a fumble (H2). */
  readonly interrupted: boolean;
}

export const CORRECTION_ACTIONS = {
  set: defineAction({
    fields: () => ({ who, ...sheetFields(), force }),
    seat: null,
    run(context, { who, force: _, ...asked }): Corrected {
      const before = findCharacter(context.state, who);
      const fields = (Object.keys(asked) as SheetField[]).filter((field) => asked[field] !== undefined);
      if (fields.length === 0) throw new BadInput(`Say what to change on ${before.name}'s sheet.`);

      const { magicLeft, manaLeft, meditationOwed, magicIn, manaIn, hpLeft, encounter: band, ...scores } = asked;
      const encounter = band == null ? band : encounterFor(context, band).id;
      const rescored = settle(amended(withoutStaleRulings(before, scores), { ...scores, encounter }), context.now);
      checkRuledAs(rescored, asked);
      const after = withHpLeft(withPools(context, rescored, asked), hpLeft);
      context.allow(
        after.name,
        applying(
          unlessNameFree(context.state, after.name, after.encounter, before),
          !hasWizardry(before) && unlessQualified(after),
        ),
      );
      const { broke } = putHitPoints(context, before, after);
      if (broke) context.remarks.push(`Going down breaks ${after.name}’s ${broke.spell}.`);
      remarkOnSheet(context, after, before);
      context.rules.push("G1");
      return {
        type: "corrected",
        who: whoIs(after),
        corrections: correctionsOf(fields, readings(context.state, before), readings(context.state, after)),
        interrupted: broke !== null,
      };
    },
    events: {
      corrected: {
        topic: "characters",
        sentence: ({ who, corrections }) =>
          `${who.name}${readsOn(corrections[0]) ? "" : ":"} ${correctionsText(corrections)}.`,
        told({ type, who, corrections }, players) {
          const open = corrections.filter(({ field }) => OPEN_FIELDS.includes(field));
          return players.own(who) && open.length > 0 ? { type, who, corrections: open, interrupted: false } : null;
        },
      },
    },
  }),
};
