import { BadInput } from "../../errors.ts";
import { type AttemptInput, type HeroInput, heroInput, parseAttempt, parseInput } from "../input.ts";
import type { Settings } from "../settings.ts";
import { type CheckPlan, planCheck } from "./check.ts";

/** Plans a check for a hero and an item that a user has described, outside any campaign. */
export function planDescribedCheck(settings: Settings, hero: HeroInput, item: AttemptInput): CheckPlan {
  const plan = planCheck(settings, parseInput(heroInput, hero), parseAttempt(item));
  if (!plan) throw new BadInput("This check needs the item's spell level, or a modifier in its place.");
  return plan;
}
