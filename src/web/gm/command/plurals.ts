import { capitalised } from "../../../basics/words.ts";

/** The first that fits is used. They are the plurals of a bestiary, and not of all English. */
const ENDINGS: readonly (readonly [plural: RegExp, singular: string])[] = [
  [/(zomb|pix|nix|brown|gen|faer|valkyr|kelp)ies$/i, "$1ie"],
  [/ies$/i, "y"],
  [/(el|wol|dwar|thie|hal)ves$/i, "$1f"],
  [/(ss|sh|ch|x|sus|pus|bus|hero)es$/i, "$1"],
  [/(?<!o|speci)men$|(?<=w[o])men$/i, "man"],
  [/(?<![sui]|op)s$/i, ""],
];

/** "wolves" is "wolf". A word that is no plural stays as it is. */
export function singular(word: string): string {
  const [plural, ending = ""] = ENDINGS.find(([each]) => each.test(word)) ?? [];
  return plural && word.length > 2 ? word.replace(plural, ending) : word;
}

const SMALL_WORDS = ["of", "the", "at", "in"];

/** Six "giant rats" are each a Giant Rat, and together the Giant Rats. */
export function namesOfBand(typed: string, count: number): { name: string; together: string } {
  const together = capitalised(
    typed.replace(/\S+/g, (word) => (SMALL_WORDS.includes(word) ? word : capitalised(word))),
  );
  // In "priests of the moon", it is the first word that is plural.
  return { name: count === 1 ? together : together.replace(/\S+(?= (of|at) |$)/, singular), together };
}
