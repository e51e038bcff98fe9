import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { JumpableRandomGenerator } from "pure-rand/types/JumpableRandomGenerator";
import { FacedDice } from "./dice.ts";

export const HIGHEST_SEED = 2 ** 32 - 1;

export class SeededDice extends FacedDice {
  private readonly generator: JumpableRandomGenerator;

  constructor(seed: number) {
    super();
    this.generator = xoroshiro128plus(seed);
    // Without a jump, neighbouring seeds open with neighbouring faces.
    this.generator.jump();
  }

  roll(sides: number): number {
    return uniformInt(this.generator, 1, sides);
  }
}
