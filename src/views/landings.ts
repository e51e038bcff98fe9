import { amountDice, missileCount } from "../campaign/harm/amounts.ts";
import { effectText } from "../campaign/phrases.ts";
import type { Unresolved, Who } from "../campaign/records.ts";
import type { State } from "../campaign/state.ts";
import type { Handful } from "../dice/dice.ts";
import { amountAt } from "../lists/impact.ts";
import { planSave } from "../rules/magic/rolls.ts";
import { aboutText, type Doing, impactAt } from "./spells.ts";

/** A spell or power that waits for the GM to resolve it. */
export interface LandingView extends Doing, Pick<Unresolved, "save" | "rolled" | "saves"> {
  readonly ref: number;
  /** "Zoot’s Fire Ball". */
  readonly title: string;
  readonly caster: Who;
  readonly targets: readonly Who[];
  /** Whether it had targets as it was cast. It is then never turned on anyone else for want of them. */
  readonly wasAimed: boolean;
  /** Whether its target was settled as it was cast, as battle magic's is. */
  readonly keepsTargets: boolean;
  readonly amount: "damage" | "healing" | null;
  /** What is still to be rolled for that amount, and what is added to each handful. */
  readonly dice: readonly Handful[];
  readonly plus: number;
  readonly missiles: number | null;
  /** The chance to save of a target with no Magic score. Null where nobody has one. */
  readonly plainSave: number | null;
  /** Whether the GM says who saved, and no d100 is offered. */
  readonly asksSaves: boolean;
}

function landingView(state: State, spell: Unresolved): LandingView {
  const { save, rolled, saves } = spell;
  const caster = state.whoNow(spell.caster);
  const anyMagic = state.all("characters").some(({ magic }) => magic !== null);
  const amount = amountAt(spell, spell.level, spell.points);
  return {
    ...{ save, rolled, saves, caster },
    ref: spell.id,
    title: effectText({ name: spell.name, caster, targets: [] }),
    about: aboutText(spell.about),
    impact: impactAt(spell, spell.level, spell.points),
    missiles: missileCount(spell),
    targets: state.remaining(spell.targets),
    wasAimed: spell.targets.length > 0,
    keepsTargets: spell.points !== null,
    amount: amount && (spell.healing === null ? "damage" : "healing"),
    dice: rolled ? [] : amountDice(spell),
    plus: amount?.plus ?? 0,
    plainSave: anyMagic ? planSave(state.info.settings, null).total : null,
    asksSaves: save !== null && !anyMagic,
  };
}

/** Those of the latest moment come first, in the order that they landed, so that one left to lapse is in nobody's way. */
export const landingViews = (state: State): LandingView[] =>
  state
    .all("unresolved")
    .toSorted((one, other) => other.lapsesAt - one.lapsesAt)
    .map((spell) => landingView(state, spell));
