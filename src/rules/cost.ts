import { withMagicSpent } from "./magic/pool.ts";
import type { Settings } from "./settings.ts";
import type { Sheet } from "./sheet.ts";
import { withManaSpent } from "./wizardry/mana.ts";
import { roused } from "./wizardry/meditation.ts";

export interface Cost {
  readonly magic: number;
  readonly mana: number;
}

function draw<S extends Sheet>(settings: Settings, sheet: S, magic: number, mana: number, now: number): S {
  return withManaSpent(settings, withMagicSpent(sheet, sheet.magicSpent + magic, now), sheet.manaSpent + mana, now);
}

/** Pays for a spell of either kind as it is declared (W15, B3). */
export const pay = <S extends Sheet>(settings: Settings, sheet: S, cost: Cost, now: number): S =>
  draw(settings, roused(sheet), cost.magic, cost.mana, now);

/** Gives a cost back, up to full. */
export const refund = <S extends Sheet>(settings: Settings, sheet: S, cost: Cost, now: number): S =>
  draw(settings, sheet, -cost.magic, -cost.mana, now);
