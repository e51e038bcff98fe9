import { TableDice } from "../dice/table-dice.ts";
import type { AttemptInput, HeroInput } from "../rules/input.ts";
import { type CheckReport, makeCheck } from "../rules/items/check.ts";
import { planDescribedCheck } from "../rules/items/described.ts";
import { DEFAULT_SETTINGS, type Settings, withSettings } from "../rules/settings.ts";
import { diceFrom } from "./dice.ts";

export interface CheckOptions {
  readonly settings?: Partial<Settings>;
  /** The face of a real d6. */
  readonly roll?: number;
  readonly seed?: number;
}

/** Makes one item check, outside any campaign. */
export function checkItem(
  hero: HeroInput,
  item: AttemptInput,
  { settings = {}, roll, seed }: CheckOptions = {},
): CheckReport {
  const plan = planDescribedCheck(withSettings(DEFAULT_SETTINGS, settings), hero, item);
  return makeCheck(plan, new TableDice(roll === undefined ? [] : [roll], diceFrom(seed)));
}
