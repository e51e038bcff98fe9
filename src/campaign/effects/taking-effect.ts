import type { Dice } from "../../dice/dice.ts";
import type { Duration } from "../../lists/duration.ts";
import { hasImpact, type Impact, impactOf } from "../../lists/impact.ts";
import { lengthOf, measure, secondsIn } from "../../lists/span.ts";
import { TURNS_TO_RESOLVE } from "../../rules/harm.ts";
import { sum, type Term } from "../../rules/sum.ts";
import type { ActionContext } from "../context.ts";
import type { Lasts } from "../phrases.ts";
import { isInParty, seatedPlayers } from "../players.ts";
import {
  type Aimed,
  type Character,
  type Effect,
  type PendingEffect,
  type PendingImpact,
  type Secrecy,
  type Who,
  whoIs,
} from "../records.ts";
import type { State } from "../state.ts";

// What every kind of spell, and every item's power, leaves behind: an effect that lasts, and an impact to resolve.

/** The GM's word on who sees it. */
export interface Visibility {
  readonly secret?: boolean;
  readonly shown?: boolean;
}

/** An outsider's secrecy is settled now, so that seating them later publishes nothing. A secret roll outranks all. */
function secrecyOf(state: State, caster: Character | null, { secret, shown }: Visibility): Secrecy {
  if (secret || shown === false) return "secret";
  if (shown) return "shown";
  if (!caster || isInParty(caster)) return null;
  return state.isOnStage(caster) ? "felt" : "secret";
}

export function aiming(
  state: State,
  name: string,
  caster: Character | null,
  targets: readonly Who[],
  visibility: Visibility,
): Aimed {
  const people = { caster: caster && whoIs(caster), targets };
  return {
    name,
    ...people,
    secrecy: secrecyOf(state, caster, visibility),
    unnamed: seatedPlayers(state).strangersIn(people),
  };
}

/** Whose it is and whom it is on, by the names that they now have. */
export const aimOf = (state: State, { name, caster, targets, secrecy, unnamed }: Aimed): Aimed => ({
  name,
  caster: caster && state.whoNow(caster),
  targets: targets.map((who) => state.whoNow(who)),
  secrecy,
  unnamed,
});

/** Rolls a duration and shows its sum (T4). */
export function rollDuration(
  context: ActionContext,
  duration: Duration,
  level: number,
  dice: Dice,
  extra: Term[] = [],
): Lasts {
  if (duration.kind !== "counted") return duration.kind;
  const length = sum("Duration", "T4", [...measure(context.settings, duration.span, level, dice), ...extra], "seconds");
  context.sums.push(length);
  return lengthOf(context.settings, duration.span, length.total);
}

/** The effect that lasts that long, or null if there is nothing to keep track of. */
export function pendingEffect(
  context: ActionContext,
  aim: Aimed,
  lasts: Lasts,
  battle: PendingEffect["battle"] = null,
): PendingEffect | null {
  if (lasts === "instant" || lasts === "blank" || (lasts !== "open" && lasts.seconds === 0)) return null;
  return { ...aim, seconds: lasts === "open" ? null : lasts.seconds, battle, entry: context.number };
}

/** What there will be to resolve, or null if it lists no save, damage or healing (H3). */
export function pendingImpact(
  context: ActionContext,
  aim: Aimed,
  source: Impact & { readonly about: string },
  level: number,
  points: number | null = null,
): PendingImpact | null {
  if (!hasImpact(source) || !aim.caster) return null;
  return { ...aim, caster: aim.caster, ...impactOf(source), about: source.about, level, points, entry: context.number };
}

export function startEffect(
  context: ActionContext,
  { seconds, ...effect }: PendingEffect,
  at: number,
  origin?: Pick<Effect, "byHand" | "light">,
): void {
  const endsAt = seconds === null ? null : at + seconds;
  context.put("effects", [
    { id: context.newId(), ...effect, startedAt: at, endsAt, byHand: false, light: null, ...origin, handle: null },
  ]);
}

export function takeEffect(
  context: ActionContext,
  effect: PendingEffect | null,
  impact: PendingImpact | null,
  at = context.now,
): void {
  if (effect) startEffect(context, effect, at);
  if (!impact) return;
  const lapsesAt = at + TURNS_TO_RESOLVE * secondsIn(context.settings, "turn");
  context.put("unresolved", [{ id: context.newId(), ...impact, lapsesAt, rolled: null, saves: [], handle: null }]);
}

/** Leaves an effect on those targets alone. It ends with its last (H5, H6). */
export function retarget(context: ActionContext, effect: Effect, targets: readonly Who[]): void {
  const strangers = seatedPlayers(context.state).strangersIn({ caster: null, targets });
  if (targets.length === 0) context.remove("effects", [effect]);
  else context.put("effects", [{ ...effect, targets, unnamed: [...new Set([...effect.unnamed, ...strangers])] }]);
}
