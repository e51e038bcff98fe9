import { quote } from "../basics/errors.ts";
import { impactText } from "../campaign/phrases.ts";
import { type Impact, missilesAt, NO_IMPACT, parseScaledAmount } from "../lists/impact.ts";
import { amountText } from "../lists/input.ts";
import { allowed, isCross, optional } from "./cell-types.ts";
import type { Cells } from "./fields.ts";
import { withAllRangesAsDice } from "./ranges.ts";
import type { RowReader } from "./row-reader.ts";

// Saves, damage and healing, which spells and powers share.

const SAVE = optional<Impact["save"]>({
  read(cell, remark) {
    if (/hal[fv]|½|1\/2/i.test(cell)) return "half";
    if (/\bneg|avoids/i.test(cell)) return "negates";
    if (isCross(cell) || /^no\b/i.test(cell)) return null;
    remark("left-out", `the save ${quote(cell)} does not say whether it negates or halves`);
    return undefined;
  },
  write: String,
});

/** Takes "6d6 fire", "2-12 hp" and "1d6/lvl" too. */
const AMOUNT = optional<string>({
  read(cell) {
    if (cell === "0") return undefined;
    const text = withAllRangesAsDice(cell.replace(/\s+/g, " "))
      .replace(/\blvl\b/i, "level")
      .replace(/ (hp|hit points|points( of)?|damage|fire|cold|acid|lightning|force|poison|magic)\b\.?/gi, "");
    parseScaledAmount(text);
    return allowed(amountText, text, cell);
  },
  write: String,
});

const MISSILES = optional<string>({
  read(cell) {
    missilesAt(cell, 1);
    return allowed(amountText, cell, cell);
  },
  write: String,
});

export const IMPACT_FIELDS = ["save", "damage", "healing", "missiles"] as const;

export const impactCells = ({ save, damage, healing, missiles }: Impact): Cells => ({
  save: save ?? "",
  damage: damage ?? "",
  healing: healing ?? "",
  missiles: missiles ?? "",
});

export const impactFacts = (impact: Impact): string[] =>
  [
    impact.missiles ? `${impact.missiles} ${impact.missiles === "1" ? "missile" : "missiles"}` : "",
    impactText(impact),
  ].filter(Boolean);

export function readImpact(row: RowReader, stored: Partial<Impact> | undefined, usual = NO_IMPACT): Impact {
  const save = row.read("save", SAVE, stored?.save, usual.save);
  let damage = row.read("damage", AMOUNT, stored?.damage, usual.damage);
  let healing = row.read("healing", AMOUNT, stored?.healing, usual.healing);
  let missiles = row.read("missiles", MISSILES, stored?.missiles, usual.missiles);
  if (damage !== null && healing !== null) {
    // The one that is new is the one that is meant.
    const dropped = damage === (stored?.damage ?? usual.damage) ? "damage" : "healing";
    row.remark("left-out", dropped, `it cannot both hurt and heal, so its ${dropped} is dropped`);
    [damage, healing] = dropped === "damage" ? [null, healing] : [damage, null];
  }
  if (missiles !== null && damage === null) {
    row.remark("left-out", "missiles", "its missiles are dropped, since it has no damage");
    missiles = null;
  }
  return { save, damage, healing, missiles };
}
