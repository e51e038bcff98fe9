import * as z from "zod/mini";
import { BadInput, quote } from "../../basics/errors.ts";
import { flag, name } from "../../basics/input.ts";
import { named, unknownName } from "../../basics/names.ts";
import { amended, same } from "../../basics/values.ts";
import { counted } from "../../basics/words.ts";
import { handfulsOf, parseAmount, rollAmount } from "../../dice/notation.ts";
import { charges, checkPowers, impactChanges, itemFields, restated } from "../../lists/input.ts";
import {
  appearanceOf,
  findSpellItem,
  type ItemKind,
  needsGmsWord,
  plainItem,
  powerOf,
  SPELL_ITEM_FORMS,
  spellForItem,
} from "../../lists/item.ts";
import { checkedPowerFields } from "../../rules/input.ts";
import type { Plan } from "../context.ts";
import { defineAction, type EventRules, type FieldsOutput } from "../definition.ts";
import { noteFields, phrase, ref, who } from "../fields.ts";
import { findHolder, findItem } from "../find.ts";
import { type ItemName, itemText, usersText } from "../phrases.ts";
import { type Who, whoIs } from "../records.ts";
import type { State } from "../state.ts";
import { itemFrom, stacks, stow } from "./holding.ts";
import { type Charges, itemName, masked, openCharges } from "./secrecy.ts";

export interface Given extends Charges {
  readonly type: "given";
  readonly who: Who;
  readonly item: ItemName;
}

export interface HandedOver {
  readonly type: "handedOver";
  readonly who: Who;
  readonly to: Who;
  readonly item: ItemName;
  readonly fromHoard: boolean;
}

export interface Dropped {
  readonly type: "dropped";
  readonly who: Who;
  readonly item: ItemName;
}

const giveFields = () => ({
  /** A character or a hoard. */
  who,
  item: name,
  ...checkedPowerFields,
  ...itemFields,
  ...impactChanges,
  spell: z.optional(name),
  duration: z.optional(phrase),
  charges: z.optional(z.nullable(charges)),
  /** Left out, what goes into a hoard is unidentified, and what goes to a character is not. */
  looksLike: z.optional(z.nullable(name)),
  chargesKnown: z.optional(z.boolean()),
  ...noteFields,
});

type GiveRequest = FieldsOutput<ReturnType<typeof giveFields>>;

/** The listed item, or the scroll, wand or staff of a listed spell, that the GM has named. */
function listedKind(
  state: State,
  { item: name, restriction, spellLevel, modifier, spell, powers }: GiveRequest,
): ItemKind | undefined {
  // A wand or staff that the GM describes is their own, whatever it is called.
  const described = (spellLevel ?? modifier ?? spell ?? powers) != null && !/^scroll/i.test(name);
  return named(state.all("catalogue"), name) ?? (described ? undefined : findSpellItem(state.book, name, restriction));
}

function noSuchItem(state: State, name: string): BadInput {
  const forms = SPELL_ITEM_FORMS.filter((form) => name.toLowerCase().startsWith(form.toLowerCase()));
  const ofSpells = forms.flatMap((form) => state.all("spells").map((spell) => `${form} of ${spell.name}`));
  const names = [...state.all("catalogue").map((kind) => kind.name), ...ofSpells];
  return unknownName(
    "The item list has nothing called",
    name,
    names,
    "To make it on the spot, say who it is for or its spell level.",
  );
}

/** The item meant: a listed one as the GM amends it, or one made on the spot. */
function kindToGive(state: State, action: GiveRequest): { kind: ItemKind; edited: boolean } {
  const { item: name, restriction, madeFor, casterLevel, singleUse, about, worn, spell } = action;
  const known = listedKind(state, action);
  if (
    !known &&
    (restriction ?? action.spellLevel ?? action.modifier ?? spell ?? action.powers ?? madeFor ?? (worn || null)) == null
  )
    throw noSuchItem(state, name);
  const made = plainItem(name);
  const base = known ?? {
    ...made,
    restriction: worn ? "any" : "wizard",
    charges: made.singleUse ? made.charges : null,
  };
  const amendedKind = amended<ItemKind>(base, {
    restriction,
    madeFor,
    casterLevel,
    singleUse,
    about,
    worn,
    powers: action.powers,
  });
  const held = spell === undefined ? undefined : spellForItem(state.book, amendedKind.restriction, spell);
  if (spell !== undefined && !held) {
    throw unknownName(
      `An item ${amendedKind.restriction ? `${usersText(amendedKind.restriction)} ` : ""}can hold no spell called`,
      spell,
      state.all("spells").map((each) => each.name),
    );
  }
  const kind = {
    ...amendedKind,
    powers: (held ? [powerOf(held)] : amendedKind.powers).map((power) => restated(power, action)),
  };
  checkPowers(kind.powers);
  if (!known && needsGmsWord(kind))
    throw new BadInput(`${quote(name)} is on no list, so it needs a spell level, or a modifier in its place.`);
  return { kind, edited: !same(kind, known) };
}

const given: EventRules<Given> = {
  topic: "items",
  sentence({ who, item, charges, singleUse }) {
    const count =
      charges === null ? "" : singleUse ? (charges > 1 ? ` ×${charges}` : "") : `, with ${counted(charges, "charge")}`;
    return `${who.name} gains ${itemText(item)}${count}.`;
  },
  told: (event, players) =>
    players.own(event.who)
      ? { type: event.type, who: event.who, item: masked(event.item), ...openCharges(event, event.item) }
      : null,
};

const dropped: EventRules<Dropped> = {
  topic: "items",
  sentence: ({ who, item }) => `${who.name} no longer has ${itemText(item)}.`,
  told: ({ type, who, item }, players) => (players.own(who) ? { type, who, item: masked(item) } : null),
};

export const BELONGING_ACTIONS = {
  give: defineAction({
    fields: giveFields,
    seat: null,
    run(context, action): Plan<Given> {
      const { chargesKnown, note, sharedNote } = action;
      const holder = findHolder(context.state, action.who);
      const { kind, edited } = kindToGive(context.state, action);
      if (kind.singleUse && action.charges === 0)
        throw new BadInput(`A stack of ${kind.name} needs at least one in it.`);
      const looksLike =
        action.looksLike === undefined && "found" in holder ? appearanceOf(kind.name) : action.looksLike;
      const unstated = action.charges === undefined && kind.charges !== null ? parseAmount(kind.charges) : null;
      return {
        dice: unstated ? handfulsOf(unstated, "charges") : [],
        commit(dice) {
          const count = unstated ? rollAmount(unstated, dice, "charges") : (action.charges ?? null);
          const item = stow(
            context,
            amended(itemFrom(context, kind, holder.id, count, looksLike), { edited, chargesKnown, note, sharedNote }),
          );
          context.rules.push("I11");
          return {
            type: "given",
            who: whoIs(holder),
            item: itemName(item),
            charges: item.charges,
            singleUse: item.singleUse,
            chargesKnown: item.chargesKnown,
          };
        },
      };
    },
    events: { given },
  }),

  /** Between characters and hoards alike. `identify` tells the players what it is as it goes. */
  "hand-over": defineAction({
    fields: () => ({ who, item: ref, to: ref, identify: flag }),
    seat: {
      fields: () => ({ who, item: ref, to: ref }),
      translate(asked, seat) {
        const giver = seat.character(asked.who);
        return { who: giver.id, item: seat.item(giver, asked.item), to: seat.known(asked.to) };
      },
    },
    run(context, action): HandedOver | Given | Dropped {
      const giver = findHolder(context.state, action.who);
      const taker = findHolder(context.state, action.to);
      const item = findItem(context.state, giver, action.item);
      if (giver === taker) throw new BadInput(`${giver.name} already holds it.`);
      const left = stacks(item) && item.charges !== null ? item.charges - 1 : 0;
      if (left > 0) stow(context, { ...item, charges: left });
      const going = left > 0 ? { ...item, id: context.newId(), charges: 1, handle: null } : item;
      const arrived = stow(context, { ...going, holder: taker.id, ...(action.identify && { looksLike: null }) });
      const fromHoard = "found" in giver;
      return {
        type: "handedOver",
        who: whoIs(giver),
        to: whoIs(taker),
        item: itemName(fromHoard || action.identify ? arrived : item),
        fromHoard,
      };
    },
    events: {
      handedOver: {
        topic: "items",
        sentence: ({ who, to, item, fromHoard }) =>
          fromHoard
            ? `${to.name} takes ${itemText(item)} from ${who.name}.`
            : `${who.name} hands ${itemText(item)} to ${to.name}.`,
        told({ type, who, to, item, fromHoard }, players) {
          if (!players.own(who) && !players.own(to)) return null;
          if (!players.know(to)) return { type: "dropped", who, item: masked(item) };
          if (players.know(who)) return { type, who, to, item: masked(item), fromHoard };
          return { type: "given", who: to, item: masked(item), charges: null, singleUse: false, chargesKnown: false };
        },
      },
      given,
      dropped,
    },
  }),

  drop: defineAction({
    fields: () => ({ who, item: ref }),
    seat: null,
    run(context, action): Dropped {
      const holder = findHolder(context.state, action.who);
      const item = findItem(context.state, holder, action.item);
      context.remove("items", [item]);
      return { type: "dropped", who: whoIs(holder), item: itemName(item) };
    },
    events: { dropped },
  }),
};
