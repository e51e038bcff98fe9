import type { Refusal } from "../refusal.ts";
import { hasWizardry, type Sheet } from "../sheet.ts";
import { HOUR, timesDue } from "../time.ts";

const METAL_PERIOD = 6 * HOUR;
export const MEDITATION_PER_PERIOD = 2 * HOUR;

/** W11. */
export function isInsulated(sheet: Sheet): boolean {
  const inMetal = sheet.metal === "auto" ? sheet.armour === "medium" || sheet.armour === "heavy" : sheet.metal === "on";
  return inMetal && hasWizardry(sheet);
}

export const unlessInTouch = (sheet: Sheet, forceable: boolean): Refusal | false =>
  isInsulated(sheet) && { code: "insulated", rule: "W11", reason: "is insulated by metal", forceable };

/** Starts the 6 hours as metal goes on, and forgets a part of them as the last of it comes off. */
export function trackMetal<S extends Sheet>(sheet: S, now: number): S {
  if (!isInsulated(sheet)) return { ...sheet, metalDueAt: null };
  return { ...sheet, meditating: false, metalDueAt: sheet.metalDueAt ?? now + METAL_PERIOD };
}

/** W10. */
export function sitInMetal<S extends Sheet>(sheet: S, until: number): S {
  if (sheet.metalDueAt === null) return sheet;
  const periods = timesDue(sheet.metalDueAt, METAL_PERIOD, until);
  return {
    ...sheet,
    metalDueAt: sheet.metalDueAt + periods * METAL_PERIOD,
    meditationOwed: sheet.meditationOwed + periods * MEDITATION_PER_PERIOD,
  };
}
