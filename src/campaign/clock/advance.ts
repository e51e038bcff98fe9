import { BadInput } from "../../basics/errors.ts";
import { currentMagic } from "../../rules/magic/pool.ts";
import { LAST_MOMENT, timesDue, YEAR } from "../../rules/time.ts";
import { elapse } from "../../rules/upkeep.ts";
import { manaLeft } from "../../rules/wizardry/mana.ts";
import { landConjurings } from "../casting/conjuring.ts";
import type { ActionContext } from "../context.ts";
import { aimOf } from "../effects/taking-effect.ts";
import { type Character, whoIs } from "../records.ts";
import { assignHandles } from "../seats/handles.ts";
import type { Happening, Reminded } from "./happenings.ts";

export interface Elapsed {
  readonly happenings: readonly Happening[];
  readonly reminders: readonly Reminded[];
}

/** Moves the clock (T2). Sheets, effects and reminders do not act on one another, so each is run on to `to` by itself. */
export function advance(context: ActionContext, to: number): Elapsed {
  if (to > LAST_MOMENT) throw new BadInput(`The clock stops at ${LAST_MOMENT / YEAR} years.`);
  const landed = landConjurings(context, to, (endsAt) => endsAt);
  // What lands and ends within one step takes its handle as it would in many.
  assignHandles(context);
  const happenings = [...landed, ...runSheets(context, to), ...endEffects(context, to), ...lapse(context, to)];
  const reminders = remind(context, to);
  context.putInfo({ now: to });
  return { happenings, reminders };
}

function runSheets(context: ActionContext, to: number): Happening[] {
  const changed = context.state
    .all("characters")
    .map((before) => ({ before, after: elapse(before, context.now, to) }))
    .filter(({ before, after }) => before !== after);
  context.putCharacter(...changed.map(({ after }) => after));
  return changed.flatMap(({ before, after }) => recoveries(before, after));
}

function recoveries(before: Character, after: Character): Happening[] {
  const who = whoIs(after);
  const gained = before.magicSpent - after.magicSpent;
  const owed = after.meditationOwed;
  const happenings: Happening[] = [];
  if (gained > 0) happenings.push({ type: "magic", who, gained, current: currentMagic(after), max: after.magic ?? 0 });
  if (after.manaSpent < before.manaSpent) happenings.push({ type: "mana", who, left: manaLeft(after) });
  if (owed !== before.meditationOwed)
    happenings.push({ type: owed > before.meditationOwed ? "metal" : "meditated", who, owed });
  return happenings;
}

function endEffects(context: ActionContext, to: number): Happening[] {
  const over = context.state
    .all("effects")
    .filter(({ endsAt }) => endsAt !== null && endsAt <= to)
    .sort((one, other) => Number(one.endsAt) - Number(other.endsAt));
  context.remove("effects", over);
  const last = over.findLast(({ light }) => light !== null);
  if (last?.light) context.putInfo({ burntOut: { light: last.light, at: Number(last.endsAt) } });
  return over.map((effect) => ({ type: "ended", effect: aimOf(context.state, effect) }));
}

function lapse(context: ActionContext, to: number): Happening[] {
  const lapsed = context.state.all("unresolved").filter(({ lapsesAt }) => lapsesAt <= to);
  context.remove("unresolved", lapsed);
  return lapsed.map((spell) => ({ type: "lapsed", effect: aimOf(context.state, spell) }));
}

function remind(context: ActionContext, to: number): Reminded[] {
  const due = context.state
    .all("reminders")
    .map((reminder) => ({ reminder, times: timesDue(reminder.dueAt, reminder.every, to) }))
    .filter(({ times }) => times > 0);
  context.put(
    "reminders",
    due.map(({ reminder, times }) => ({ ...reminder, dueAt: reminder.dueAt + times * reminder.every })),
  );
  return due.map(({ reminder: { name, dice }, times }) => ({ name, times, dice }));
}
