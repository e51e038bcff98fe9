import Fraction from "fraction.js";
import type { Dice } from "./dice.ts";

/** Runs a rule once for every way its dice can fall, and totals the exact chance of each outcome. */
export function enumerate<Outcome>(rule: (dice: Dice) => Outcome): Map<Outcome, Fraction> {
  const chances = new Map<Outcome, Fraction>();
  const paths: number[][] = [[]];
  for (let path = paths.pop(); path; path = paths.pop()) {
    const taken = path;
    let depth = 0;
    let chance = new Fraction(1);
    const choose = (branches: number): number => {
      if (depth === taken.length) {
        for (let branch = 1; branch < branches; branch++) paths.push([...taken, branch]);
        taken.push(0);
      }
      return taken[depth++] ?? 0;
    };
    const outcome = rule({
      roll(sides) {
        chance = chance.div(sides);
        return choose(sides) + 1;
      },
      atMost(target, sides) {
        if (target <= 0 || target >= sides) return target > 0;
        const under = choose(2) === 0;
        chance = chance.mul(under ? target : sides - target, sides);
        return under;
      },
    });
    chances.set(outcome, chance.add(chances.get(outcome) ?? 0));
  }
  return chances;
}
