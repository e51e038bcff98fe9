import { counted } from "../basics/words.ts";
import { roundOf, turnOf } from "../campaign/clock/counts.ts";
import { aimOf } from "../campaign/effects/taking-effect.ts";
import { involves } from "../campaign/find.ts";
import { effectText } from "../campaign/phrases.ts";
import type { CampaignInfo, Character, Effect } from "../campaign/records.ts";
import type { State } from "../campaign/state.ts";
import { secondsIn } from "../lists/span.ts";
import { BURNS_FOR, type Light } from "../rules/exploring.ts";
import { magicPerPeriod } from "../rules/magic/pool.ts";
import { dayOf, formatClock, formatSpan, formatTimeOfDay, HOUR, MINUTE } from "../rules/time.ts";

const MOST_ROUNDS_COUNTED = 30;
const MOST_TURNS_COUNTED = BURNS_FOR.lantern;

export interface Timer {
  /** "3 rounds" or "4 turns" if it is near, else "5h 20m". */
  readonly in: string;
  /** The time of day, with the day if it is not today. */
  readonly at: string;
}

/** Seconds only clutter a wait of an hour or more. Rounding up never promises anything early. */
const roughly = (seconds: number): number => (seconds < HOUR ? seconds : Math.ceil(seconds / MINUTE) * MINUTE);

/** A wait in the steps that the clock is moving by: how many more of them will bring it. */
function waitText(seconds: number, { fighting, settings }: CampaignInfo): string {
  const rounds = Math.ceil(seconds / secondsIn(settings, "round"));
  const turns = Math.ceil(seconds / secondsIn(settings, "turn"));
  if (rounds <= MOST_ROUNDS_COUNTED && (fighting || seconds < secondsIn(settings, "turn")))
    return counted(rounds, "round");
  return turns <= MOST_TURNS_COUNTED ? counted(turns, "turn") : formatSpan(roughly(seconds));
}

export const timerTo = (moment: number, info: CampaignInfo): Timer => ({
  in: waitText(moment - info.now, info),
  at: dayOf(moment) === dayOf(info.now) ? formatTimeOfDay(moment) : formatClock(moment),
});

export const timerIf = (moment: number | null, table: CampaignInfo): Timer | null =>
  moment === null ? null : timerTo(moment, table);

export interface ClockView {
  readonly now: number;
  readonly day: number;
  readonly time: string;
  /** Counts from 1, and is null outside a fight. */
  readonly round: number | null;
  /** Of the present delve. */
  readonly turn: number;
}

export const clockView = (info: CampaignInfo): ClockView => ({
  now: info.now,
  day: dayOf(info.now),
  time: formatTimeOfDay(info.now, info.fighting),
  round: info.fighting ? roundOf(info) : null,
  turn: turnOf(info),
});

export const nextMagic = (sheet: Character): number => Math.min(magicPerPeriod(sheet), sheet.magicSpent);

/** An effect in words, by the names that everyone has now. */
export const currentText = (state: State, effect: Effect): string => effectText(aimOf(state, effect));

export const effectsOn = (state: State, { id }: Character): Effect[] =>
  state.all("effects").filter((effect) => involves(effect, id));

export interface LightView {
  readonly ref: number;
  readonly light: Light;
  readonly turnsLeft: number;
}

export function lightViews(state: State): LightView[] {
  const { now, settings } = state.info;
  return state
    .all("effects")
    .flatMap(({ id: ref, light, endsAt }) =>
      light && endsAt !== null
        ? { ref, light, turnsLeft: Math.ceil((endsAt - now) / secondsIn(settings, "turn")) }
        : [],
    );
}

export interface Coming {
  readonly type: "magic" | "mana" | "metal" | "meditated" | "lands" | "ends" | "light" | "reminder";
  readonly text: string;
  readonly timer: Timer;
  /** The effect that will end, or the reminder that will fall due. */
  readonly ref: number | null;
}

/** What the clock will bring, the soonest first. Foes who wait off stage are left out. */
export function comingUp(state: State): Coming[] {
  const { info } = state;
  const due: [moment: number, type: Coming["type"], text: string, ref?: number][] = [];
  for (const sheet of state.inPlay) {
    const { name, conjuring } = sheet;
    if (conjuring) due.push([conjuring.endsAt, "lands", `${name}’s ${conjuring.spell} lands`]);
    if (sheet.magicDueAt !== null) due.push([sheet.magicDueAt, "magic", `${name} regains ${nextMagic(sheet)} Magic`]);
    if (sheet.manaDueAt !== null) due.push([sheet.manaDueAt, "mana", `${name}’s Mana returns`]);
    if (sheet.metalDueAt !== null) due.push([sheet.metalDueAt, "metal", `${name} owes more meditation`]);
    if (sheet.meditating) due.push([info.now + sheet.meditationOwed, "meditated", `${name} finishes meditating`]);
  }
  for (const effect of state.all("effects")) {
    if (effect.endsAt === null) continue;
    if (effect.light) due.push([effect.endsAt, "light", `${effect.name} goes out`, effect.id]);
    else due.push([effect.endsAt, "ends", `${currentText(state, effect)} ends`, effect.id]);
  }
  for (const { id, name, dueAt } of state.all("reminders")) due.push([dueAt, "reminder", name, id]);
  return due
    .sort(([one], [other]) => one - other)
    .map(([moment, type, text, ref = null]) => ({ type, text, timer: timerTo(moment, info), ref }));
}
