import { counted, listed, signed } from "../basics/words.ts";
import type { Impact } from "../lists/impact.ts";
import type { ItemKind, Power } from "../lists/item.ts";
import type { Length } from "../lists/span.ts";
import type { Spell } from "../lists/spell.ts";
import type { Hero } from "../rules/hero.ts";
import type { CheckResult } from "../rules/items/check.ts";
import { formatSpan, HOUR } from "../rules/time.ts";
import type { Aimed, Item, Who } from "./records.ts";

export type ItemName = Pick<Item, "name" | "looksLike">;

export const itemText = ({ name, looksLike }: ItemName): string => (looksLike ? `${name} (“${looksLike}”)` : name);

/** "Zoot’s Web on the ogre". */
export function effectText({ name, caster, targets }: Pick<Aimed, "name" | "caster" | "targets">): string {
  const onOthers = targets.some(({ id }) => id === null || id !== caster?.id);
  return `${caster ? `${caster.name}’s ` : ""}${name}${onOthers ? ` on ${names(targets)}` : ""}`;
}

export const chargesText = (charges: number, singleUse: boolean): string =>
  singleUse ? `×${charges}` : charges === 0 ? "empty" : counted(charges, "charge");

/** "level 3 elf warrior". */
export const heroText = (hero: Pick<Hero, "level" | "race" | "class">): string =>
  `level ${hero.level} ${hero.race} ${hero.class}`;

export const armourText = ({ armour }: Pick<Hero, "armour">): string => `${armour === "none" ? "no" : armour} armour`;

/** A range or duration as written, less its pointer to a page that is not here. */
export const factText = (written: string): string => written.replace(/\s*\(see below\)|, see below/gi, "");

/** "level 3" or "2 points". */
export function rankText({ level, battle }: Pick<Spell, "level" | "battle">): string {
  if (!battle) return `level ${level}`;
  return battle.points === null ? "variable" : counted(battle.points, "point");
}

export function difficultyText({ spellLevel, modifier, suggested }: Power): string {
  if (modifier !== null) return `${signed(modifier)}${suggested ? ", suggested" : ""}`;
  return spellLevel === null ? "" : `level ${spellLevel}`;
}

/** "Fire Ball (level 3)". */
export function powerText(power: Power): string {
  const facts = [difficultyText(power), power.cost === 1 ? "" : counted(power.cost, "charge")].filter(Boolean);
  return facts.length > 0 ? `${power.name} (${facts.join("; ")})` : power.name;
}

export const usersText = (restriction: ItemKind["restriction"]): string =>
  restriction === null ? "for whom, not yet said" : `for ${restriction === "any" ? "anyone" : `${restriction}s`}`;

/** "for wizards; 2d10 charges; Fire Ball (level 3)". */
export function itemKindText({ name, restriction, singleUse, charges, powers }: ItemKind): string {
  const uses = singleUse ? "one use" : charges && `${charges} charge${charges === "1" ? "" : "s"}`;
  return [usersText(restriction), uses, ...powers.map(powerText).filter((text) => !name.endsWith(text))]
    .filter(Boolean)
    .join("; ");
}

/** "3 added and 1 updated". */
export function countsText(counts: Readonly<Record<"added" | "updated" | "removed", number>>): string {
  const outcomes = (["added", "updated", "removed"] as const).filter((outcome) => counts[outcome] > 0);
  return listed(outcomes.map((outcome) => `${counts[outcome]} ${outcome}`)) || "nothing new";
}

const MOST_NAMED = 4;

/** "a, b, c, d and 7 more". */
export const someOf = (words: readonly string[]): string =>
  listed(words.length > MOST_NAMED ? [...words.slice(0, MOST_NAMED), `${words.length - MOST_NAMED} more`] : words);

/** " on Pip and the ogre", or nothing. */
export function onText(...targets: readonly (Who | null)[]): string {
  const aimed = targets.filter((target) => target !== null);
  return aimed.length > 0 ? ` on ${names(aimed)}` : "";
}

/** "10 rounds", "7 turns (1h 10m)", "2 days". */
export function lengthText({ seconds, count }: Length): string {
  if (count === null) return formatSpan(seconds);
  return seconds < HOUR ? count : `${count} (${formatSpan(seconds)})`;
}

/** How long what was cast will last, or why there is no number. */
export type Lasts = Length | "open" | "instant" | "blank";

export function lastsText(lasts: Lasts | null): string {
  if (lasts === "open") return ", lasting until ended";
  if (lasts === "blank") return "; it has no duration written, so no effect is started";
  return lasts && lasts !== "instant" && lasts.seconds > 0 ? `, lasting ${lengthText(lasts)}` : "";
}

export function checkText({ outcome, because }: Pick<CheckResult, "outcome" | "because">): string {
  if (outcome === "bad-mojo") return "Bad Mojo";
  return outcome === "works" ? "it works" : `it fails${because ? `, as ${because}` : ""}`;
}

/** Names, with each numbered run made short: "Vex, Goblin 1 to 6 and Wolf". A long list says "Orc 1, 3, 5 to 9". */
export function names(people: readonly Who[]): string {
  const runs: { stem: string; first: string; last: number; length: number }[] = [];
  for (const { name } of people) {
    const [, stem = name, number] = /^(.+) (\d+)$/.exec(name) ?? [];
    const run = runs.at(-1);
    if (run?.stem === stem && run.last + 1 === Number(number))
      Object.assign(run, { last: run.last + 1, length: run.length + 1 });
    else runs.push({ stem, first: name, last: Number(number), length: 1 });
  }
  const parts = runs.flatMap(({ stem, first, last, length }) =>
    (length > 2 ? [`${first} to ${last}`] : length > 1 ? [first, `${stem} ${last}`] : [first]).map((text) => ({
      stem,
      text,
    })),
  );
  return listed(
    parts.map(({ stem, text }, place) => {
      const before = parts[place - 1];
      const goesOn = parts.length > MOST_NAMED && before?.stem === stem && before.text !== stem && text !== stem;
      return goesOn ? text.slice(stem.length + 1) : text;
    }),
  );
}

/** "1d6 per level damage; a save halves it". Empty if it lists none of these. */
export function impactText({ save, damage, healing, missiles }: Impact): string {
  const amount = damage ? `${damage} damage${missiles ? " a missile" : ""}` : healing && `heals ${healing}`;
  return [amount, save && `a save ${save === "half" ? "halves" : "negates"} it`].filter(Boolean).join("; ");
}
