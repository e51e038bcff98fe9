import type { Dice } from "./dice.ts";
import { Ratio } from "./ratio.ts";

/** Dice that fall each possible way in turn, counting through them like an odometer. */
class EveryFall implements Dice {
  /** For each die of this fall, the branch taken and how many there are. */
  private readonly path: { taken: number; readonly branches: number }[] = [];
  private depth = 0;
  private ways = 1n;
  private outOf = 1n;

  get chance(): Ratio {
    return new Ratio(this.ways, this.outOf);
  }

  roll(sides: number): number {
    this.outOf *= BigInt(sides);
    return this.branch(sides) + 1;
  }

  atMost(target: number, sides: number): boolean {
    if (target <= 0 || target >= sides) return target > 0;
    const under = this.branch(2) === 0;
    this.ways *= BigInt(under ? target : sides - target);
    this.outOf *= BigInt(sides);
    return under;
  }

  /** Moves on to the next fall; false if that was the last. */
  turn(): boolean {
    this.depth = 0;
    this.ways = this.outOf = 1n;
    for (let last = this.path.at(-1); last; last = this.path.at(-1)) {
      if (++last.taken < last.branches) return true;
      this.path.pop();
    }
    return false;
  }

  private branch(branches: number): number {
    if (this.depth === this.path.length) this.path.push({ taken: 0, branches });
    return this.path[this.depth++]?.taken ?? 0;
  }
}

/** Runs a rule once for every way its dice can fall, and totals the exact chance of each outcome. */
export function enumerate<Outcome>(rule: (dice: Dice) => Outcome): Map<Outcome, Ratio> {
  const chances = new Map<Outcome, Ratio>();
  const dice = new EveryFall();
  do {
    const outcome = rule(dice);
    chances.set(outcome, chances.get(outcome)?.plus(dice.chance) ?? dice.chance);
  } while (dice.turn());
  return chances;
}
