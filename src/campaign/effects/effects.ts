import * as z from "zod/mini";
import { BadInput } from "../../basics/errors.ts";
import { name } from "../../basics/input.ts";
import { parseDuration, spanOf } from "../../lists/duration.ts";
import { diceOfSpan } from "../../lists/span.ts";
import type { Plan } from "../context.ts";
import { defineAction, untold } from "../definition.ts";
import { force, phrase, ref, shown, targets, who } from "../fields.ts";
import { findAmong, findCharacter, findEffect, findTargets } from "../find.ts";
import { effectText, type Lasts, lastsText, names } from "../phrases.ts";
import { seatedPlayers } from "../players.ts";
import type { Aimed } from "../records.ts";
import { ownEffects } from "../seats/known.ts";
import { pointedAt } from "../seats/seat-context.ts";
import { aiming, aimOf, pendingEffect, retarget, rollDuration, startEffect } from "./taking-effect.ts";

export interface EffectStarted {
  readonly type: "effectStarted";
  readonly effect: Aimed;
  readonly lasts: Lasts;
}

export interface EffectEnded {
  readonly type: "effectEnded";
  /** Its targets are those that it has ended for. */
  readonly effect: Aimed;
  readonly goesOn: boolean;
}

const tooShort = (): BadInput => new BadInput("An effect needs some time to last.");

export const EFFECT_ACTIONS = {
  "start-effect": defineAction({
    fields: () => ({
      name,
      duration: z._default(phrase, "until ended"),
      caster: z.optional(ref),
      targets,
      shown,
      force,
    }),
    seat: null,
    run(context, action): Plan<EffectStarted> {
      const { state } = context;
      const caster = action.caster === undefined ? null : findCharacter(state, action.caster);
      const aim = aiming(state, action.name, caster, findTargets(state, action.targets, action.force), action);
      const duration = parseDuration(action.duration);
      if (duration.kind === "blank" || duration.kind === "instant") throw tooShort();
      if (!caster && spanOf(duration).some(({ perLevels }) => perLevels > 0))
        throw new BadInput('A duration "per level" needs a caster.');
      return {
        dice: diceOfSpan(spanOf(duration)),
        commit(dice) {
          const lasts = rollDuration(context, duration, caster?.level ?? 0, dice);
          const effect = pendingEffect(context, aim, lasts);
          if (!effect) throw tooShort();
          startEffect(context, effect, context.now, { byHand: true, light: null });
          return { type: "effectStarted", effect: aim, lasts };
        },
      };
    },
    events: {
      effectStarted: {
        topic: "spells",
        sentence: ({ effect, lasts }) => `${effectText(effect)} starts${lastsText(lasts)}.`,
        told: ({ type, effect, lasts }, players) =>
          players.see(effect)
            ? { type, effect: players.view(effect), lasts: players.knowEnd(effect) ? lasts : "instant" }
            : null,
      },
    },
  }),

  /** With targets, it ends for them alone (H6). */
  "end-effect": defineAction({
    fields: () => ({ effect: ref, who: z.optional(who), targets }),
    seat: {
      fields: () => ({ who, effect: ref }),
      translate(asked, seat) {
        const caster = seat.character(asked.who);
        return {
          effect: pointedAt(ownEffects(seat.players, caster), asked.effect, `${caster.name} has no effect called`).id,
        };
      },
    },
    run(context, action): EffectEnded {
      const effect = findEffect(context.state, action.effect, action.who, action.targets);
      const freed =
        action.targets.length > 0
          ? findAmong(context.state, effect.targets, action.targets, effect.name)
          : effect.targets;
      const left = effect.targets.filter((target) => !freed.includes(target));
      retarget(context, effect, left);
      if (left.length > 0) context.rules.push("H6");
      return {
        type: "effectEnded",
        effect: aimOf(context.state, { ...effect, targets: [...new Set(freed)] }),
        goesOn: left.length > 0,
      };
    },
    events: {
      effectEnded: {
        topic: "spells",
        sentence: ({ effect, goesOn }) =>
          goesOn
            ? `${effectText({ ...effect, targets: [] })} ends for ${names(effect.targets)}.`
            : `${effectText(effect)} is ended.`,
        told({ type, effect, goesOn }, players) {
          const seen = players.view(effect);
          return players.see(effect) && !(goesOn && seen.targets.length === 0) ? { type, effect: seen, goesOn } : null;
        },
      },
    },
  }),

  "show-effect": defineAction({
    fields: () => ({ effect: ref, who: z.optional(who), shown: z._default(z.boolean(), true) }),
    seat: null,
    run(context, action): { type: "effectShown"; effect: Aimed } {
      const running = findEffect(context.state, action.effect, action.who);
      const unnamed = seatedPlayers(context.state).strangersIn(running);
      const effect = { ...running, secrecy: action.shown ? "shown" : "secret", unnamed } as const;
      context.put("effects", [effect]);
      return { type: "effectShown", effect: aimOf(context.state, effect) };
    },
    events: {
      effectShown: {
        topic: "spells",
        sentence: ({ effect }) =>
          `${effectText(effect)} is ${effect.secrecy === "shown" ? "shown to" : "hidden from"} the players.`,
        told: untold,
      },
    },
  }),
};
