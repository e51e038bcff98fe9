import { secondsIn } from "../../lists/span.ts";
import { applying, type Refusal, Refused } from "../../rules/refusal.ts";
import { fumbleSpell, refundsFumbles } from "../../rules/wizardry/casting.ts";
import { happeningText, type Landing, toldLanding } from "../clock/happenings.ts";
import type { ActionContext } from "../context.ts";
import { defineAction } from "../definition.ts";
import { aiming, takeEffect } from "../effects/taking-effect.ts";
import { force, who } from "../fields.ts";
import { findCharacter } from "../find.ts";
import { isInParty, ownWorking } from "../players.ts";
import { type CampaignInfo, type Character, type Conjuring, type Who, whoIs } from "../records.ts";
import { withoutDebt } from "./debts.ts";
import { type FoeMagic, foeMagic, toldOfFoe } from "./request.ts";

// How a conjuring ends: it lands, or it is broken.

export interface Interrupted {
  readonly type: "interrupted";
  readonly who: Who;
  readonly spell: string;
  readonly outcome: "fumbled";
  readonly refunded: boolean;
  readonly secret: boolean;
}

export type Landed = Landing & { readonly outcome: "cast" };

function conjuringOf({ name, conjuring }: Character): Conjuring {
  if (!conjuring) throw Refused.of(name, { code: "not-conjuring", rule: "T3", reason: "is not conjuring" });
  return conjuring;
}

function land(context: ActionContext, wizard: Character, at: number): Landing {
  const { spell, targets, effect, impact, secret } = conjuringOf(wizard);
  context.putCharacter({ ...wizard, conjuring: null });
  // What players see of a foe's spell depends on where the foe is as it lands.
  const shown = (effect ?? impact)?.secrecy === "shown" || undefined;
  const aim =
    wizard.encounter === null || isInParty(wizard) || secret
      ? {}
      : aiming(context.state, spell, wizard, targets, { shown });
  takeEffect(context, effect && { ...effect, ...aim }, impact && { ...impact, ...aim, caster: impact.caster }, at);
  return {
    type: "landed",
    who: whoIs(wizard),
    spell,
    targets: targets.map((who) => context.state.whoNow(who)),
    secret,
  };
}

/** Completes every conjuring due by `until`, at the moment that `when` gives it: the soonest, then the first declared. */
export const landConjurings = (context: ActionContext, until: number, when: (endsAt: number) => number): Landing[] =>
  context.state
    .all("characters")
    .flatMap((wizard) => (wizard.conjuring && wizard.conjuring.endsAt <= until ? { wizard, ...wizard.conjuring } : []))
    .sort((one, other) => one.endsAt - other.endsAt || one.entry - other.entry)
    .map(({ wizard, endsAt }) => land(context, wizard, when(endsAt)));

/** The sheet once its conjuring is broken, which is a fumble (W9). */
export function withConjuringBroken(context: ActionContext, wizard: Character): Character {
  const { cost, entry } = conjuringOf(wizard);
  const fumbled = fumbleSpell(context.settings, wizard, cost, context.now);
  context.rules.push("W9", "W15");
  return refundsFumbles(context.settings) ? withoutDebt(fumbled, entry) : fumbled;
}

export const unlessLastRound = (
  { endsAt }: Pick<Conjuring, "endsAt">,
  { now, settings }: CampaignInfo,
): Refusal | false =>
  endsAt - now > secondsIn(settings, "round") && {
    code: "not-last-round",
    rule: "H7",
    reason: "is not yet in the last round of conjuring",
    forceable: true,
  };

export const CONJURING_ACTIONS = {
  interrupt: defineAction({
    fields: () => ({ who }),
    seat: null,
    run(context, action): Interrupted | FoeMagic {
      const wizard = findCharacter(context.state, action.who);
      const { spell, secret } = conjuringOf(wizard);
      context.putCharacter(withConjuringBroken(context, wizard));
      return {
        type: "interrupted",
        who: whoIs(wizard),
        spell,
        outcome: "fumbled",
        refunded: refundsFumbles(context.settings),
        secret,
      };
    },
    events: {
      interrupted: {
        topic: "spells",
        sentence: ({ who, spell, refunded }) =>
          `${who.name} is interrupted and fumbles ${spell}${refunded ? ", at no cost" : ""}.`,
        told({ type, who, spell, outcome, refunded, secret }, players) {
          if (secret) return null;
          return players.own(who)
            ? { type, who, spell, outcome, refunded, secret }
            : toldOfFoe(players, who, "fumbled");
        },
        working: ownWorking,
      },
      foeMagic,
    },
  }),

  land: defineAction({
    fields: () => ({ who, force }),
    seat: null,
    run(context, action): Landed {
      const wizard = findCharacter(context.state, action.who);
      context.allow(wizard.name, applying(unlessLastRound(conjuringOf(wizard), context.state.info)));
      context.rules.push("H7");
      return { ...land(context, wizard, context.now), outcome: "cast" };
    },
    events: {
      landed: {
        topic: "spells",
        sentence: (event) => `${event.who.name} ${happeningText(event)}.`,
        told(event, players) {
          const seen = toldLanding(event, players);
          return seen && { ...seen, outcome: "cast" };
        },
      },
    },
  }),
};
