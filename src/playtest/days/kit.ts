import { parseAttempt } from "../../rules/input.ts";
import { chargesFor, unlessCharged } from "../../rules/items/charges.ts";
import type { CheckPlan } from "../../rules/items/check.ts";
import { planSettledCheck } from "../../rules/items/described.ts";
import type { Settings } from "../../rules/settings.ts";
import type { Adventurer } from "../input.ts";
import type { Scenario } from "./scenario.ts";

/** An item in one adventurer's hands. */
export class Tool {
  readonly name = "item";
  readonly singleUse = false;
  charges: number | null;
  /** Whether it has the charges for another use. */
  ready = true;

  constructor(
    readonly plan: CheckPlan,
    private readonly full: number | null,
    private readonly cost: number,
  ) {
    this.charges = full;
  }

  recharge(): void {
    this.hold(this.full);
  }

  spend(): void {
    if (this.charges !== null) this.hold(this.charges - chargesFor(this, this.cost));
  }

  private hold(charges: number | null): void {
    this.charges = charges;
    this.ready = !unlessCharged(this, this.cost);
  }
}

export const kitOf = (settings: Settings, who: Adventurer, scenario: Scenario): Tool[] =>
  [...scenario.items, ...(scenario.ownItems ? who.items : [])].map(
    ({ charges, cost, ...attempt }) => new Tool(planSettledCheck(settings, who, parseAttempt(attempt)), charges, cost),
  );
