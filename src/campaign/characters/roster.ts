import * as z from "zod/mini";
import { BadInput } from "../../basics/errors.ts";
import { flag, name, whole } from "../../basics/input.ts";
import { counted } from "../../basics/words.ts";
import { handfulsOf, rollAmount } from "../../dice/notation.ts";
import { parseHitPoints } from "../../rules/harm.ts";
import { HIGHEST_HIT_POINTS } from "../../rules/hero.ts";
import { dex, heroFields, score } from "../../rules/input.ts";
import { applying } from "../../rules/refusal.ts";
import { ROLL_UP_DICE, rollUp } from "../../rules/roll-up.ts";
import { unlessQualified } from "../../rules/wizardry/limits.ts";
import type { Plan } from "../context.ts";
import { defineAction, type EventRules } from "../definition.ts";
import { force, noteFields, ref, who } from "../fields.ts";
import { findCharacter } from "../find.ts";
import { numberOrDice } from "../harm/hit-points.ts";
import { MOST_IN_A_BAND } from "../limits.ts";
import { heroText, names } from "../phrases.ts";
import { type Character, type Who, whoIs } from "../records.ts";
import { type Appeared, appeared, encounterFor, toldOfArrivals } from "./encounters.ts";
import { checkRoomFor, checkRuledAs, enrol, remarkOnSheet, unlessNameFree } from "./enrolling.ts";
import { freeIn, freeNames, LONGEST_STEM, stemOf } from "./numbering.ts";

export interface Added extends Pick<Character, "class" | "race" | "level" | "int" | "dex" | "magic" | "hp"> {
  readonly type: "added";
  readonly who: Who;
  /** How many sets of scores were rolled, if any were. */
  readonly sets: number | null;
}

export interface BandAdded {
  readonly type: "bandAdded";
  readonly name: string;
  readonly encounter: string | null;
  readonly targets: readonly (Who & Pick<Character, "hp">)[];
}

function addition(character: Character, sets: number | null = null): Added {
  const { race, level, int, dex, magic, hp } = character;
  return { type: "added", who: whoIs(character), class: character.class, race, level, int, dex, magic, hp, sets };
}

const added: EventRules<Added, Appeared> = {
  topic: "characters",
  sentence(event) {
    const { int, dex, magic, hp, sets } = event;
    const scores = [
      `Intelligence ${int}`,
      `Dexterity ${dex}`,
      magic !== null && `Magic ${magic}`,
      hp !== null && counted(hp, "hit point"),
    ];
    const how = sets === null ? "added" : `rolled up${sets > 1 ? ` in ${sets} sets` : ""}`;
    return `${event.who.name} is ${how}: ${[heroText(event), ...scores.filter(Boolean)].join(", ")}.`;
  },
  told: ({ who }, players) => toldOfArrivals(players, [who]),
};

const bandAdded: EventRules<BandAdded, Appeared> = {
  topic: "characters",
  sentence({ encounter, targets }) {
    const hitPoints = targets[0]?.hp === null ? "" : `, with hit points ${targets.map(({ hp }) => hp).join(", ")}`;
    return `${names(targets)} ${targets.length > 1 ? "are" : "is"} added${encounter ? ` to ${encounter}` : ""}${hitPoints}.`;
  },
  told: ({ targets }, players) => toldOfArrivals(players, targets),
};

export const ROSTER_ACTIONS = {
  add: defineAction({
    fields: () => ({
      name,
      ...heroFields,
      dex,
      magic: z.optional(z.nullable(score)),
      hp: z.optional(z.nullable(numberOrDice)),
      npc: flag,
      /** Adds "NAME 1" and so on. */
      count: z.optional(whole(1, MOST_IN_A_BAND)),
      /** Passes over numbers that are taken, where otherwise it would be refused. */
      numberOn: flag,
      encounter: z.optional(ref),
      /** Brings the encounter on at once. */
      onStage: flag,
      ...noteFields,
      force,
    }),
    seat: null,
    run(context, action): Plan<Added | BandAdded | Appeared> {
      const { name, count, note = "", sharedNote = "" } = action;
      checkRuledAs(action, action);
      checkRoomFor(context.state, count ?? 1);
      const hp = action.hp == null ? null : parseHitPoints(action.hp);
      if (hp?.count === 0 && hp.plus < 1)
        throw new BadInput(`Hit points must be a whole number from 1 to ${HIGHEST_HIT_POINTS}, or dice.`);
      if (count && name.length > LONGEST_STEM)
        throw new BadInput(`A name that is to be numbered can have up to ${LONGEST_STEM} characters.`);
      const band = action.encounter === undefined ? null : encounterFor(context, action.encounter, action.onStage);
      const encounter = band?.id ?? null;
      const numbered = (length: number): string[] =>
        action.numberOn
          ? freeNames(name, 1, length, freeIn(context.state, encounter))
          : Array.from({ length }, (_, place) => `${name} ${place + 1}`);
      const recruits = count ? numbered(count) : [name];
      const taken = recruits.find((each) => unlessNameFree(context.state, each, encounter));
      const recruit = { ...action, magic: action.magic ?? null, npc: action.npc || band !== null };
      const purposeFor = (each: string): string => (count ? `${each}’s hit points` : "hit points");
      return {
        name: taken ?? name,
        dice: hp ? recruits.flatMap((each) => handfulsOf(hp, purposeFor(each))) : [],
        refusals: applying(
          taken !== undefined && unlessNameFree(context.state, taken, encounter),
          unlessQualified(recruit),
        ),
        commit(dice) {
          const characters = recruits.map((each) =>
            enrol(
              context,
              { ...recruit, name: each },
              { encounter, note, sharedNote, hp: hp && Math.max(1, rollAmount(hp, dice, purposeFor(each))) },
            ),
          );
          const first = characters[0] as Character;
          remarkOnSheet(context, first);
          if (!count) return addition(first);
          return {
            type: "bandAdded",
            name,
            encounter: band?.name ?? null,
            targets: characters.map((each) => ({ ...whoIs(each), hp: each.hp })),
          };
        },
      };
    },
    events: { added, bandAdded, appeared },
  }),

  "roll-up": defineAction({
    fields() {
      const { int: _rolled, ...unrolled } = heroFields;
      return { name, ...unrolled, hp: z.optional(z.nullable(whole(1, HIGHEST_HIT_POINTS))), npc: flag };
    },
    seat: null,
    run(context, action): Plan<Added | Appeared> {
      checkRuledAs(action, action);
      return {
        name: action.name,
        dice: ROLL_UP_DICE,
        refusals: applying(unlessNameFree(context.state, action.name, null)),
        commit(dice) {
          const { sets, ...scores } = rollUp(action, dice);
          // A wizard's hundred rejected sets would bury the one that counts.
          const opening = dice.rolls[0]?.purpose;
          dice.rolls.splice(
            0,
            dice.rolls.findLastIndex(
              ({ purpose }, place) => purpose === opening && dice.rolls[place - 1]?.purpose !== opening,
            ),
          );
          context.rules.push("C3");
          const character = enrol(context, { ...action, ...scores }, { hp: action.hp ?? null });
          remarkOnSheet(context, character);
          return addition(character, sets);
        },
      };
    },
    events: { added, appeared },
  }),

  copy: defineAction({
    fields: () => ({ who, name: z.optional(name) }),
    seat: null,
    run(context, action): Added | Appeared {
      const { state } = context;
      const original = findCharacter(state, action.who);
      const { dexPenalty, metal, learned, hp, encounter, note } = original;
      const [name = ""] = action.name ? [action.name] : freeNames(stemOf(original), 2, 1, freeIn(state, encounter));
      context.allow(name, applying(unlessNameFree(state, name, encounter)));
      const prepared = original.prepared.map(({ spell }) => ({ spell, spentBy: null }));
      const twin = enrol(context, { ...original, name }, { dexPenalty, metal, learned, prepared, hp, encounter, note });
      context.put(
        "items",
        state.itemsOf(original.id).map((item) => ({ ...item, id: context.newId(), holder: twin.id, handle: null })),
      );
      return addition(twin);
    },
    events: { added, appeared },
  }),
};
