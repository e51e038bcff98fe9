import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { JumpableRandomGenerator } from "pure-rand/types/JumpableRandomGenerator";
import { FacedDice } from "./dice.ts";

export const HIGHEST_SEED = 2 ** 32 - 1;

export class SeededDice extends FacedDice {
  private readonly generator: JumpableRandomGenerator;

  /** From a seed, or a copy of other dice that goes on to show the same faces as they do. */
  constructor(source: number | SeededDice) {
    super();
    this.generator = typeof source === "number" ? xoroshiro128plus(source) : source.generator.clone();
    // Without a jump, neighbouring seeds open with neighbouring faces.
    if (typeof source === "number") this.skipAhead();
  }

  roll(sides: number): number {
    return uniformInt(this.generator, 1, sides);
  }

  /** Passes over 2⁶⁴ rolls, so that no copy made before ever reaches the faces that come after. */
  skipAhead(): void {
    this.generator.jump();
  }
}
