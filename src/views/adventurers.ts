import { isHero } from "../campaign/players.ts";
import type { Character, Item } from "../campaign/records.ts";
import { checkedPowerOf, needsGmsWord } from "../lists/item.ts";
import type { AdventurerInput, ItemInput } from "../playtest/input.ts";
import { chargesFor } from "../rules/items/charges.ts";
import { craftsOf } from "../rules/items/item.ts";

// A campaign's characters, as a play-test takes them.

type CharacterFacts = Omit<Character, "learned" | "debts" | "conjuring">;

export const inTheParty = (character: CharacterFacts): boolean => isHero(character) && !character.retired;

/** A caster's item that is ready for use is tried for its first power. */
function itemToTry(item: Item): ItemInput[] {
  const { restriction, charges, powers } = item;
  if (!restriction || craftsOf(restriction).length === 0 || needsGmsWord(item) || !powers[0]) return [];
  return [{ ...checkedPowerOf(item, powers[0]), restriction, charges, cost: chargesFor(item, powers[0].cost) }];
}

/** Every field is required, so that one which adventurers gain cannot be left at its default here. */
export function adventurerOf(character: CharacterFacts, items: readonly Item[]): Required<AdventurerInput> {
  const { name, race, classAs, raceAs, level, int, dex, dexPenalty, armour, metal, magic } = character;
  return {
    ...{ name, class: character.class, race, classAs, raceAs, level, int, dex, dexPenalty, armour, metal, magic },
    items: items.flatMap(itemToTry),
  };
}
