import * as z from "zod/mini";
import { BadInput, quote } from "../../basics/errors.ts";
import { id, name } from "../../basics/input.ts";
import { findNamed, named, nearlyNames } from "../../basics/names.ts";
import { listed, sameName } from "../../basics/words.ts";
import { checkedItemKind, checkedSpell, itemKindInput, spellInput } from "../../lists/input.ts";
import { MAIN_LISTS, type Spell } from "../../lists/spell.ts";
import type { ActionContext } from "../context.ts";
import { defineAction, type EventRules, untold } from "../definition.ts";
import { ref } from "../fields.ts";
import { findById } from "../find.ts";
import { followLists } from "../items/following.ts";
import type { RecordTypes } from "../records.ts";
import type { State } from "../state.ts";
import { couldVanish } from "./charges.ts";
import { listCalled, USUAL_LISTS } from "./list-names.ts";
import { turnedText, turnedToWizardry } from "./wizardry.ts";

export interface ListChanged {
  readonly type: "listed";
  readonly name: string;
  readonly list: string;
  readonly change: "added" | "changed" | "removed";
}

const listChanged: EventRules<ListChanged> = {
  topic: "table",
  sentence: ({ name, list, change }) =>
    `${name} is ${{ added: "added to", changed: "changed on", removed: "removed from" }[change]} the ${list} list.`,
  told: untold,
};

/** Where an edited or new entry goes: to `id` if given, else to a new id, and never onto a namesake. */
function placeFor(
  context: ActionContext,
  kind: "spells" | "catalogue",
  id: number | undefined,
  namesake?: { id: number; name: string },
): number {
  if (namesake && namesake.id !== id) throw new BadInput(`${namesake.name} is already on that list.`);
  return id === undefined ? context.newId() : findById(context.state, kind, id, "list entry").id;
}

const isInUse = (state: State, list: string): boolean => state.all("spells").some((spell) => spell.list === list);

/** A list that is in use goes by its own name, even if that is another word for a usual one. */
export function listMeant(state: State, typed: string): string {
  const own = typed.trim().toLowerCase();
  return isInUse(state, own) ? own : listCalled(typed);
}

/** The list that a spell is to go on. A slip of the fingers would make one that nobody casts from. */
function listToJoin(context: ActionContext, typed: string): string {
  const list = listCalled(typed);
  if (MAIN_LISTS.includes(list) || isInUse(context.state, list)) return list;
  const near = [...MAIN_LISTS, "cleric", "magic-user"].find((each) => nearlyNames(list, each));
  if (near && !USUAL_LISTS.has(list))
    throw new BadInput(`There is no list called ${quote(typed)}. Did you mean ${near}?`);
  context.remarks.push(`The ${list} list is new. Nobody casts from it, but scrolls and items can hold its spells.`);
  return list;
}

/** The spell that this one reverses, as its list spells it. */
function spellReversed(state: State, { name, list, reverses }: Spell, old: Spell | undefined): string | null {
  if (reverses === null || reverses === old?.reverses) return reverses;
  const others = state.all("spells").filter((spell) => spell.list === list && !sameName(spell.name, name));
  return findNamed(others, reverses, `There is no other ${list} spell called`).name;
}

export function findListedSpell(state: State, name: string, list?: string): RecordTypes["spells"] {
  const meant = list === undefined ? undefined : listMeant(state, list);
  const spells = state.all("spells").filter((spell) => meant === undefined || spell.list === meant);
  const lists = spells.filter((spell) => sameName(spell.name, name)).map((spell) => spell.list);
  if (lists.length > 1) throw new BadInput(`${name} is on several lists. Say which: ${listed(lists, "or")}.`);
  return findNamed(spells, name, `There is no ${list ? `${list} ` : ""}spell called`);
}

export const findListedItem = (state: State, name: string): RecordTypes["catalogue"] =>
  findNamed(state.all("catalogue"), name, "The item list has nothing called");

export const LIST_ACTIONS = {
  "put-spell": defineAction({
    fields: () => ({ id: z.optional(id), spell: spellInput }),
    seat: null,
    run(context, action): ListChanged {
      const { state } = context;
      const spell = checkedSpell({ ...action.spell, list: listToJoin(context, action.spell.list) });
      const id = placeFor(context, "spells", action.id, state.book.on(spell.list, spell.name));
      const old = state.get("spells", id);
      const reversed = state.all("spells").filter(({ list, reverses }) => list === old?.list && reverses === old.name);
      context.put("spells", [
        ...reversed.map((each) => ({ ...each, reverses: spell.name })),
        { id, ...spell, reverses: spellReversed(state, spell, old), edited: true },
      ]);
      followLists(context);
      const turned = turnedToWizardry(state, context.state.book);
      if (turned.length > 0) {
        context.rules.push("B2");
        context.remarks.push(
          `${turnedText(turned)} is now Wizardry, so nobody can cast it as battle magic any more (B2). To have the battle spell back, undo this, or give the wizard spell another name.`,
        );
      }
      return { type: "listed", name: spell.name, list: spell.list, change: old ? "changed" : "added" };
    },
    events: { listed: listChanged },
  }),

  "remove-spell": defineAction({
    fields: () => ({ spell: ref, list: z.optional(name) }),
    seat: null,
    run(context, { spell: asked, list }): ListChanged {
      const spell =
        typeof asked === "number"
          ? findById(context.state, "spells", asked, "spell")
          : findListedSpell(context.state, asked, list);
      context.remove("spells", [spell]);
      return { type: "listed", name: spell.name, list: spell.list, change: "removed" };
    },
    events: { listed: listChanged },
  }),

  "put-item": defineAction({
    fields: () => ({ id: z.optional(id), item: itemKindInput }),
    seat: null,
    run(context, action): ListChanged {
      const kind = checkedItemKind(action.item);
      if (couldVanish(kind))
        throw new BadInput(`${kind.name} is used up in one go, so a new one needs at least 1 charge.`);
      const id = placeFor(context, "catalogue", action.id, named(context.state.all("catalogue"), kind.name));
      context.put("catalogue", [{ id, ...kind, edited: true }]);
      followLists(context);
      return { type: "listed", name: kind.name, list: "item", change: action.id === undefined ? "added" : "changed" };
    },
    events: { listed: listChanged },
  }),

  "remove-item": defineAction({
    fields: () => ({ item: ref }),
    seat: null,
    run(context, { item: asked }): ListChanged {
      const { state } = context;
      const kind =
        typeof asked === "number" ? findById(state, "catalogue", asked, "item") : findListedItem(state, asked);
      context.remove("catalogue", [kind]);
      return { type: "listed", name: kind.name, list: "item", change: "removed" };
    },
    events: { listed: listChanged },
  }),
};
