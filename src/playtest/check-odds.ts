import Fraction from "fraction.js";
import { enumerate } from "../dice/enumerate.ts";
import { type CheckPlan, resolveCheck } from "../rules/items/check.ts";

export interface CheckOdds {
  readonly works: Fraction;
  readonly fails: Fraction;
  readonly badMojo: Fraction;
}

export function checkOdds(plan: CheckPlan): CheckOdds {
  const chances = enumerate((dice) => resolveCheck(plan, dice));
  const none = new Fraction(0);
  return {
    works: chances.get("works") ?? none,
    fails: chances.get("fails") ?? none,
    badMojo: chances.get("bad-mojo") ?? none,
  };
}
