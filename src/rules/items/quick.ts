import { ARMOURS, type Armour, type Hero } from "../hero.ts";
import type { RuleId } from "../rulebook.ts";
import type { Settings } from "../settings.ts";
import type { Craft, People } from "./item.ts";

/** An answer that takes no die. */
export interface Verdict {
  readonly works: boolean;
  readonly rule: RuleId;
  readonly because: string;
}

/** I6 and I7. */
export function quickVerdict(settings: Settings, hero: Hero, craft: Craft, madeFor: People | null): Verdict {
  const { race, armour } = hero;
  if (race === "dwarf" || race === "halfling") {
    return { works: madeFor === race, rule: "I6", because: `a ${race} can use only casters' items made for a ${race}` };
  }
  if (race === "elf" && craft === "priest" && settings["quick-elf-priest-items"] === "no") {
    return { works: false, rule: "I7", because: "an elf cannot use priest items" };
  }
  const heaviest: Armour = craft === "priest" || race === "elf" ? "light" : "none";
  const wearing = heaviest === "none" ? "no armour" : "light armour at most";
  return {
    works: ARMOURS.indexOf(armour) <= ARMOURS.indexOf(heaviest),
    rule: "I6",
    because: `${race === "elf" ? "an elf" : "a human"} can use ${craft} items only in ${wearing}`,
  };
}
