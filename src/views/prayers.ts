import type { Character } from "../campaign/records.ts";
import { placesOf } from "../rules/prayers.ts";
import type { Sheet } from "../rules/sheet.ts";

export interface LevelOfPrayers {
  readonly level: number;
  readonly places: number;
  readonly filled: readonly { readonly name: string; readonly spent: boolean }[];
}

/** A cleric's places and what is in them, for each level at which she has either. */
export function levelsOfPrayers(cleric: Sheet & Pick<Character, "prepared">): LevelOfPrayers[] {
  const places = placesOf(cleric);
  // The GM may have forced a spell above her levels.
  const highest = Math.max(places.length, ...cleric.prepared.map(({ spell }) => spell.level ?? 0));
  const levels = Array.from({ length: highest }, (_, index) => ({
    level: index + 1,
    places: places[index] ?? 0,
    filled: cleric.prepared
      .filter(({ spell }) => spell.level === index + 1)
      .map(({ spell, spentBy }) => ({ name: spell.name, spent: spentBy !== null })),
  }));
  return levels.filter(({ places, filled }) => places + filled.length > 0);
}
