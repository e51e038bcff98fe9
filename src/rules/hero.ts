import { nameKey } from "./words.ts";

export const CLASSES = ["warrior", "rogue", "wizard", "cleric"] as const;
export const RACES = ["human", "elf", "dwarf", "halfling"] as const;
export const ARMOURS = ["none", "light", "medium", "heavy"] as const;

export type Armour = (typeof ARMOURS)[number];

export const HIGHEST_LEVEL = 36;
export const HIGHEST_SCORE = 100;
export const HIGHEST_SPELL_LEVEL = 9;

/** What an item check needs to know. A class or race of the GM's own is ruled as warrior or human. */
export interface Hero {
  readonly class: string;
  readonly race: string;
  readonly level: number;
  readonly int: number;
  readonly armour: Armour;
}

export const AVERAGE_HERO: Hero = { class: "warrior", race: "human", level: 1, int: 10, armour: "none" };

/** Reads a word, or another word for it, as one of a fixed set. */
export function vocabulary<Word extends string>(
  words: readonly Word[],
  others: Readonly<Record<string, Word>> = {},
): (text: string) => Word | undefined {
  const meanings = new Map([...words.map((word) => [word, word] as const), ...Object.entries(others)]);
  return (text) => meanings.get(nameKey(text));
}

export const readClass = vocabulary(CLASSES, {
  fighter: "warrior",
  thief: "rogue",
  magicuser: "wizard",
  mage: "wizard",
  priest: "cleric",
});

export const readRace = vocabulary(RACES);

export const readArmour = vocabulary(ARMOURS, {
  leather: "light",
  chain: "medium",
  chainmail: "medium",
  plate: "heavy",
  platemail: "heavy",
});

const LOWEST_SCORE_OF_EACH_STEP = [4, 6, 9, 13, 16, 18];

/** C2. */
export function intelligenceModifier(int: number): number {
  let modifier = -3;
  for (const lowest of LOWEST_SCORE_OF_EACH_STEP) if (int >= lowest) modifier++;
  return modifier;
}
