import type { RefusalCode } from "../../rules/refusal.ts";

/** What is counted, a day. The last two are means over the hours. */
export const MEASURES = {
  spells: "Spells cast",
  spellLevels: "Spell levels cast",
  mana: "Mana spent",
  fumbles: "Fumbled on the die",
  interruptions: "Fumbled by a hit",
  battleSpells: "Battle spells cast",
  tries: "Items tried",
  works: "Items that worked",
  fails: "Items that failed",
  badMojo: "Bad Mojo",
  insulated: "Stopped by metal",
  tooHigh: "Stopped by spell level",
  noMagic: "Stopped for want of Magic",
  noMana: "Stopped for want of Mana",
  noCharges: "Stopped for want of charges",
  magic: "Mean Magic",
  save: "Mean saving throw (%)",
} as const;

export type Measure = keyof typeof MEASURES;

export const MEASURE_NAMES = Object.keys(MEASURES) as Measure[];

export const HOURS_IN_A_DAY = 24;

// A trial is one row of numbers: the measures, then Magic and the save at each hour, then spell levels on each day.
export const SLOT = Object.fromEntries(MEASURE_NAMES.map((name, slot) => [name, slot])) as Record<Measure, number>;
export const MAGIC_AT = MEASURE_NAMES.length;
export const SAVE_AT = MAGIC_AT + HOURS_IN_A_DAY;
export const LEVELS_ON = SAVE_AT + HOURS_IN_A_DAY;

/** The limits that an adventurer can meet. */
export const LIMITS: Partial<Record<RefusalCode, Measure>> = {
  insulated: "insulated",
  "spell-too-high": "tooHigh",
  "not-enough-magic": "noMagic",
  "not-enough-mana": "noMana",
  "no-charges": "noCharges",
};

const CLASSIC_SPELL_LEVELS = [1, 2, 4, 6, 9, 12, 17, 23, 31, 40];

export const CLASSIC_LEVELS = CLASSIC_SPELL_LEVELS.length;

/** The spell levels a day of a 1981 magic-user; null outside levels 1 to 10. */
export const classicSpellLevels = (level: number): number | null => CLASSIC_SPELL_LEVELS[level - 1] ?? null;
