import { type BattlePlan, planBattleSpell } from "../../rules/battle/casting.ts";
import type { Refusal } from "../../rules/refusal.ts";
import type { Settings } from "../../rules/settings.ts";
import type { Sheet } from "../../rules/sheet.ts";
import { type CastingPlan, plainCasting, planCasting } from "../../rules/wizardry/casting.ts";
import { LIMITS, SLOT } from "./measures.ts";
import type { Scenario } from "./scenario.ts";

/** What becomes of a wish to cast, before any die is rolled. */
export interface Choice<Plan> {
  /** The slot of the limit that stopped the spell wanted, if one did. */
  readonly stoppedBy: number | null;
  readonly plan: Plan | null;
}

export type Chooser<Plan> = (sheet: Sheet, now: number) => Choice<Plan>;

export type LevelledPlan = CastingPlan & { readonly level: number };

/** For one adventurer under one set of settings. */
const MOST_REMEMBERED = 1000;

function limitOf([refusal]: readonly Refusal[]): number | null {
  if (!refusal) return null;
  const measure = LIMITS[refusal.code];
  if (!measure) throw new Error(`A simulated cast met the refusal "${refusal.code}".`);
  return SLOT[measure];
}

/**
 * A chooser for each wish. A plan spells out its sums and reasons, which costs far more than playing it, and trials
 * meet the same few states again and again. In an encounter only what is spent and owed differs, so each such state is
 * planned once.
 */
function choosers<Plan>(wishes: readonly number[], chooserFor: (wish: number) => Chooser<Plan>): Chooser<Plan>[] {
  let room = MOST_REMEMBERED;
  function remembering(choose: Chooser<Plan>): Chooser<Plan> {
    const chosen = new Map<number, Choice<Plan>>();
    return (sheet, now) => {
      const state = (sheet.meditationOwed * 2 ** 14 + sheet.manaSpent) * 2 ** 7 + sheet.magicSpent;
      const known = chosen.get(state);
      if (known) return known;
      const choice = choose(sheet, now);
      if (room-- > 0) chosen.set(state, choice);
      return choice;
    };
  }
  const shared = new Map(wishes.map((wish) => [wish, remembering(chooserFor(wish))]));
  return wishes.flatMap((wish) => shared.get(wish) ?? []);
}

export const spellChoosers = (settings: Settings, scenario: Scenario): Chooser<LevelledPlan>[] =>
  choosers(scenario.spells, (wanted) => (sheet, now) => {
    const lowest = scenario.settleForLess ? Math.min(wanted, 1) : wanted;
    let stoppedBy: number | null = null;
    for (let level = wanted; level >= lowest; level--) {
      const casting = { ...plainCasting(level), extraTurns: scenario.extraTurns, takesTurns: true };
      const plan = planCasting(settings, sheet, casting, now);
      if (plan.refusals.length === 0) return { stoppedBy, plan: { ...plan, sums: [], level } };
      stoppedBy ??= limitOf(plan.refusals);
    }
    return { stoppedBy, plan: null };
  });

export const battleChoosers = (scenario: Scenario): Chooser<BattlePlan>[] =>
  choosers(scenario.battleMagic, (points) => (sheet, now) => {
    const plan = planBattleSpell(sheet, { points, resistedBy: null, countermagic: null }, now);
    const stoppedBy = limitOf(plan.refusals);
    return { stoppedBy, plan: stoppedBy === null ? plan : null };
  });
