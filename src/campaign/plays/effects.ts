import type { Dice } from "../../dice/dice.ts";
import { BadInput } from "../../errors.ts";
import { type Duration, parseDuration, spanOf } from "../../lists/duration.ts";
import { diceOfSpan, measure } from "../../lists/span.ts";
import { sum, type Term } from "../../rules/sum.ts";
import type { Asked } from "../actions.ts";
import { type Event, effectName, type Lasts } from "../events.ts";
import { findCharacter, findEffect, findTargets } from "../find.ts";
import type { Plan, Play } from "../play.ts";
import { type Pending, whoIs } from "../records.ts";

/** T4. Rolls a duration and shows its sum. */
export function rollDuration(play: Play, duration: Duration, level: number, dice: Dice, extra: Term[] = []): Lasts {
  if (duration.kind !== "counted") return duration.kind;
  const length = sum("Duration", "T4", [...measure(play.settings, duration.span, level, dice), ...extra], "seconds");
  play.sums.push(length);
  return length.total;
}

/** The effect that lasts that long, or null if there is nothing to keep track of. */
export function lasting(play: Play, lasts: Lasts, effect: Omit<Pending, "seconds" | "entry">): Pending | null {
  if (lasts === "instant" || lasts === "blank" || lasts === 0) return null;
  return { ...effect, seconds: lasts === "open" ? null : lasts, entry: play.number };
}

export function takeEffect(play: Play, pending: Pending | null, at = play.now): void {
  if (!pending) return;
  const { seconds, ...effect } = pending;
  play.put("effects", [{ id: play.newId(), ...effect, startedAt: at, endsAt: seconds === null ? null : at + seconds }]);
}

export function startEffect(play: Play, action: Asked<"start-effect">): Plan {
  const caster = action.caster === undefined ? null : findCharacter(play.state, action.caster);
  const targets = findTargets(play.state, action.targets, action.force);
  const duration = parseDuration(action.duration);
  if (duration.kind === "blank" || duration.kind === "instant")
    throw new BadInput("An effect needs some time to last.");
  if (!caster && spanOf(duration).some(({ perLevels }) => perLevels > 0)) {
    throw new BadInput('A duration "per level" needs a caster.');
  }
  return {
    name: action.name,
    sums: [],
    dice: diceOfSpan(spanOf(duration)),
    refusals: [],
    commit(dice) {
      const lasts = rollDuration(play, duration, caster?.level ?? 0, dice);
      const secrecy = action.shown === undefined ? null : action.shown ? "shown" : "secret";
      const effect = lasting(play, lasts, {
        name: action.name,
        caster: caster && whoIs(caster),
        targets,
        battle: null,
        secrecy,
      });
      if (!effect) throw new BadInput("An effect needs some time to last.");
      takeEffect(play, effect);
      return { type: "effectStarted", effect: effectName(effect), lasts };
    },
  };
}

export function endEffect(play: Play, action: Asked<"end-effect">): Event {
  const effect = findEffect(play.state, action.effect, action.who);
  play.remove("effects", [effect]);
  return { type: "effectEnded", effect: effectName(effect) };
}

export function showEffect(play: Play, action: Asked<"show-effect">): Event {
  const effect = {
    ...findEffect(play.state, action.effect, action.who),
    secrecy: action.shown ? "shown" : "secret",
  } as const;
  play.put("effects", [effect]);
  return { type: "effectShown", effect: effectName(effect) };
}
