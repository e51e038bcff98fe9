import { BadInput } from "../../basics/errors.ts";
import { id } from "../../basics/input.ts";
import { named } from "../../basics/names.ts";
import { counted } from "../../basics/words.ts";
import { applying } from "../../rules/refusal.ts";
import { elapse } from "../../rules/upkeep.ts";
import type { ActionContext } from "../context.ts";
import { defineAction, untold } from "../definition.ts";
import { ref, who } from "../fields.ts";
import { findCharacter, findRecord } from "../find.ts";
import { canBringBack, lineOf } from "../history/lines.ts";
import { followLists } from "../items/following.ts";
import { bringUpToDate, predatesUpgrade } from "../lists/up-to-date.ts";
import { type Character, type RecordKind, type RecordTypes, type Who, whoIs } from "../records.ts";
import { checkRoomFor, unlessNameFree } from "./enrolling.ts";

/** Takes characters out with all that they hold. An effect goes on while anyone else is under it. */
function removeAll(context: ActionContext, characters: readonly Character[]): void {
  const { state } = context;
  const ids = new Set<number | null>(characters.map(({ id }) => id));
  const theirs = (who: Who | null): boolean => ids.has(who?.id ?? null);
  const gone = (who: Who): boolean => theirs(who) || state.isGone(who);
  const ended = state
    .all("effects")
    .filter(({ caster, targets }) => (targets.length > 0 ? targets.every(gone) : theirs(caster)));
  context.remove("effects", ended);
  context.remove(
    "unresolved",
    state.all("unresolved").filter(({ caster }) => theirs(caster)),
  );
  context.remove(
    "items",
    characters.flatMap(({ id }) => state.itemsOf(id)),
  );
  context.remove("characters", characters);
}

/** Puts back what an entry removed, as it would be had its clocks run on meanwhile. */
function restoreRemoved(context: ActionContext, entry: number, since: number): Who[] {
  const { now } = context;
  const { changes } = context.ledger.changesOf(entry);
  const removed = <Kind extends RecordKind>(kind: Kind): RecordTypes[Kind][] =>
    changes.flatMap((change) => (change.kind === kind && !change.after ? [change.before as RecordTypes[Kind]] : []));
  for (const kind of ["encounters", "hoards"] as const) {
    const namesake = removed(kind).find(({ name }) => named<{ name: string }>(context.state.all(kind), name));
    if (namesake) throw new BadInput(`Something else is now called ${namesake.name}. Rename that first.`);
    context.put(kind, removed(kind));
  }
  const { state } = context;
  checkRoomFor(state, removed("characters").length);
  const characters = removed("characters").map((sheet) => ({
    ...elapse(sheet, since, now),
    conjuring: since === now && state.info.fighting ? sheet.conjuring : null,
    seat: state.get("seats", sheet.seat)?.id ?? null,
    encounter: state.get("encounters", sheet.encounter)?.id ?? null,
  }));
  for (const { name, encounter } of characters) context.allow(name, applying(unlessNameFree(state, name, encounter)));
  context.putCharacter(...characters);
  context.put("items", removed("items"));
  context.put(
    "effects",
    removed("effects").filter(({ endsAt }) => endsAt === null || endsAt > now),
  );
  context.put(
    "unresolved",
    removed("unresolved").filter(({ lapsesAt }) => lapsesAt > now),
  );
  return characters.map(whoIs);
}

export const REMOVAL_ACTIONS = {
  remove: defineAction({
    fields: () => ({ who }),
    seat: null,
    run(context, action): { type: "removed"; who: Who } {
      const character = findCharacter(context.state, action.who);
      removeAll(context, [character]);
      return { type: "removed", who: whoIs(character) };
    },
    events: { removed: { topic: "characters", sentence: ({ who }) => `${who.name} is removed.`, told: untold } },
  }),

  "remove-encounter": defineAction({
    fields: () => ({ encounter: ref }),
    seat: null,
    run(context, action): { type: "encounterRemoved"; name: string; targets: readonly Who[] } {
      const encounter = findRecord(context.state, "encounters", action.encounter);
      const foes = context.state.foesOf(encounter.id);
      removeAll(context, foes);
      context.remove("encounters", [encounter]);
      return { type: "encounterRemoved", name: encounter.name, targets: foes.map(whoIs) };
    },
    events: {
      encounterRemoved: {
        topic: "characters",
        sentence: ({ name, targets }) => `${name} is removed, with ${counted(targets.length, "foe")}.`,
        told: untold,
      },
    },
  }),

  /** Reverses the removal of a character, an encounter or a hoard, while later actions stand. */
  "bring-back": defineAction({
    fields: () => ({ entry: id }),
    seat: null,
    run(context, { entry }): { type: "broughtBack"; name: string; targets: readonly Who[] } {
      const line = lineOf(context.ledger, entry);
      const { event, clock } = line.entry;
      if (!canBringBack(line)) throw new BadInput(`Entry ${entry} removed nothing that can be brought back.`);
      context.about = entry;
      const targets = restoreRemoved(context, entry, clock);
      if (predatesUpgrade(context, entry)) bringUpToDate(context);
      else followLists(context);
      return { type: "broughtBack", name: "name" in event ? event.name : (targets[0]?.name ?? ""), targets };
    },
    events: { broughtBack: { topic: "characters", sentence: ({ name }) => `${name} is brought back.`, told: untold } },
  }),
};
