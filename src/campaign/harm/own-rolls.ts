import { id } from "../../basics/input.ts";
import { planSave, resolveSave, SAVE_DIE } from "../../rules/magic/rolls.ts";
import { applying, type Refusal } from "../../rules/refusal.ts";
import { unlessMagical } from "../../rules/sheet.ts";
import type { Plan } from "../context.ts";
import { defineAction, type SeatRules } from "../definition.ts";
import { aimOf } from "../effects/taking-effect.ts";
import { type Ref, ref, who } from "../fields.ts";
import { findById, findCharacter } from "../find.ts";
import { ownWorking } from "../players.ts";
import { type Aimed, type Character, type Unresolved, type Who, whoIs } from "../records.ts";
import { knownUnresolved } from "../seats/known.ts";
import { pointedAt } from "../seats/seat-context.ts";
import { amountDice, amountSum, rollAmounts } from "./amounts.ts";

// A player may roll their own save, or their own spell's dice, ahead of the GM. It changes no hit points: the result
// waits on the spell until the GM resolves it.

export interface SaveRolled {
  readonly type: "saveRolled";
  readonly who: Who;
  readonly effect: Aimed;
  readonly outcome: "saved" | "failed";
  readonly chance: number;
}

export interface AmountRolled {
  readonly type: "amountRolled";
  readonly who: Who;
  readonly effect: Aimed;
  readonly healing: boolean;
  readonly amount: number;
}

const notTheirs = (reason: string): Refusal => ({ code: "not-yours", rule: "H4", reason });
const ALREADY: Refusal = { code: "already-rolled", rule: "H4", reason: "has rolled that already" };

export const ownSaveRefusals = (character: Character, spell: Unresolved): Refusal[] =>
  applying(
    !(spell.save && spell.targets.some(({ id }) => id === character.id)) &&
      notTheirs(`has no save to make against ${spell.name}`),
    unlessMagical(character),
    spell.saves.some(({ who }) => who === character.id) && ALREADY,
  );

export const ownAmountRefusals = (character: Character, spell: Unresolved): Refusal[] =>
  applying(
    !(spell.caster.id === character.id && amountDice(spell).length > 0) &&
      notTheirs(`has no dice to roll for ${spell.name}`),
    spell.rolled && ALREADY,
  );

const seatFields = () => ({ who, spell: ref });

const seat: SeatRules<ReturnType<typeof seatFields>, { who: Ref; spell: number }> = {
  fields: seatFields,
  translate: (asked, seat) => ({
    who: seat.character(asked.who).id,
    spell: pointedAt(knownUnresolved(seat.players), asked.spell, "No spell is waiting called").id,
  }),
};

export const OWN_ROLL_ACTIONS = {
  "roll-save": defineAction({
    fields: () => ({ who, spell: id }),
    seat,
    run(context, action): Plan<SaveRolled> {
      const character = findCharacter(context.state, action.who);
      const spell = findById(context.state, "unresolved", action.spell, "spell");
      const odds = planSave(context.settings, character);
      return {
        name: character.name,
        sums: [odds],
        dice: [SAVE_DIE],
        refusals: ownSaveRefusals(character, spell),
        commit(dice) {
          const outcome = resolveSave(odds, dice);
          context.put("unresolved", [
            {
              ...spell,
              saves: [...spell.saves, { who: character.id, saved: outcome === "saved", chance: odds.total }],
            },
          ]);
          context.sums.push(odds);
          const who = whoIs(character);
          return {
            type: "saveRolled",
            who,
            effect: { ...aimOf(context.state, spell), targets: [who] },
            outcome,
            chance: odds.total,
          };
        },
      };
    },
    events: {
      saveRolled: {
        topic: "spells",
        sentence: ({ who, effect, outcome, chance }) =>
          `${who.name} ${outcome === "saved" ? "saves" : "fails to save"} against ${effect.name}, at ${chance}%.`,
        told: ({ type, who, effect, outcome, chance }, players) =>
          players.own(who) && players.see(effect) ? { type, who, effect: players.view(effect), outcome, chance } : null,
        working: ownWorking,
      },
    },
  }),

  "roll-amount": defineAction({
    fields: () => ({ who, spell: id }),
    seat,
    run(context, action): Plan<AmountRolled> {
      const character = findCharacter(context.state, action.who);
      const spell = findById(context.state, "unresolved", action.spell, "spell");
      const refusals = ownAmountRefusals(character, spell);
      return {
        name: character.name,
        // The dice of someone else's spell would tell its caster's level.
        dice: refusals.length > 0 ? [] : amountDice(spell),
        refusals,
        commit(dice) {
          const rolled = rollAmounts(spell, dice);
          const amount = amountSum(spell, rolled);
          context.put("unresolved", [{ ...spell, rolled }]);
          if (amount) context.sums.push(amount);
          return {
            type: "amountRolled",
            who: whoIs(character),
            effect: aimOf(context.state, spell),
            healing: spell.healing !== null,
            amount: amount?.total ?? 0,
          };
        },
      };
    },
    events: {
      amountRolled: {
        topic: "spells",
        sentence: ({ who, effect, healing, amount }) =>
          `${who.name} rolls ${amount} ${healing ? "healing" : "damage"} for ${effect.name}.`,
        told: ({ type, who, effect, healing, amount }, players) =>
          players.own(who) && players.see(effect) ? { type, who, effect: players.view(effect), healing, amount } : null,
        working: ownWorking,
      },
    },
  }),
};
