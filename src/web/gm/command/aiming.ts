import { distinct, grouped } from "../../../basics/values.ts";
import { listed } from "../../../basics/words.ts";
import type { Target } from "../../../campaign/actions.ts";
import type { Who } from "../../../campaign/records.ts";
import { targetOf } from "../../../campaign/who.ts";
import { after, cheapest, EXACT, GUESS, keyword, type Match, naming, type Words, without } from "./matching.ts";
import { singular } from "./plurals.ts";
import type { Scene, Someone } from "./scene.ts";

/** Those whom some words pick out. */
export interface Aim {
  readonly targets: readonly Target[];
  readonly labels: readonly string[];
}

export const NO_AIM: Aim = { targets: [], labels: [] };

/** Foes on stage match first. */
const OFF_STAGE = 4;
const MOST_AIMS = 12;

const aimAt = (people: readonly Someone[]): Aim => ({
  targets: people.map(({ id }) => id),
  labels: people.map(({ label }) => label),
});

export const both = (one: Aim, other: Aim): Aim => ({
  targets: [...new Set([...one.targets, ...other.targets])],
  labels: [...new Set([...one.labels, ...other.labels])],
});

/** Those who were pointed at, and not typed. */
export const aimAtWho = (targets: readonly Who[], { characters }: Scene): Aim => ({
  targets: targets.map(targetOf),
  labels: targets.map(({ id, name }) => characters.find((each) => each.id === id)?.label ?? `“${name}”`),
});

/** Labels as they can be typed again. */
export const aimWords = ({ labels }: Aim): string => labels.join(", ");

export const onText = ({ labels }: Aim): string => (labels.length > 0 ? ` on ${listed(labels)}` : "");

export const someone = (words: Words, among: readonly Someone[]): Match<Someone>[] =>
  naming(words, among, ({ name, label }) => [...new Set([name, label])]).map((match) => ({
    ...match,
    cost: match.cost + (match.value.offStage ? OFF_STAGE : 0),
  }));

/** "Goblin" for Goblin 3. */
export const stemOf = ({ name }: Someone): string | null => /^(.+) \d+$/.exec(name)?.[1] ?? null;

const numberOf = ({ name }: Someone): number => Number(/\d+$/.exec(name)?.[0]);

/** "goblins" is all of them who stand, and "goblin 1 3" or "goblins 1-4" is some. */
function ofABand(words: Words, { characters }: Scene): Match<Aim>[] {
  const numbered = characters.filter((each) => stemOf(each) && !each.offStage);
  const bands = [...grouped(numbered, (each) => `${each.encounter} ${stemOf(each)}`).values()];
  const stems = (band: readonly Someone[]): (string | null)[] => band.slice(0, 1).map(stemOf);
  const singulars = words.map(singular);
  return [...naming(words, bands, stems), ...naming(singulars, bands, stems)].flatMap(({ value: band, cost, rest }) => {
    const start = words.length - rest.length;
    const length = [...words.slice(start), ""].findIndex((word) => !/^\d+(-\d+)?$/.test(word));
    const ranges = words.slice(start, start + length).map((word) => word.split("-").map(Number));
    const picks = ranges.map(([from = 0, to = from]) =>
      band.filter((each) => numberOf(each) >= from && numberOf(each) <= to),
    );
    const plural = singulars[start - 1] !== words[start - 1];
    const meant = length > 0 ? picks.flat() : band.filter(({ down }) => !down);
    if (meant.length === 0 || picks.some((pick) => pick.length === 0)) return [];
    return { value: aimAt(meant), rest: words.slice(start + length), cost: cost + (length > 0 || plural ? 0 : GUESS) };
  });
}

const oneAim = (words: Words, scene: Scene): Match<Aim>[] => [
  ...someone(words, scene.characters).map((match) => ({ ...match, value: aimAt([match.value]) })),
  ...ofABand(words, scene),
  ...naming(words, scene.encounters, ({ name }) => [name]).map(({ value: { id, name, onStage }, rest, cost }) => ({
    value: { targets: [id], labels: [name] },
    rest,
    cost: cost + (onStage ? 0 : OFF_STAGE),
  })),
  ...keyword(words, "party").flatMap((match) => {
    const party = scene.characters.filter(({ inParty }) => inParty);
    return party.length > 0 ? { ...match, value: aimAt(party) } : [];
  }),
];

/** Every way to read all of the words as characters, bands and encounters. No words aim at nobody. */
export function aims(words: Words, scene: Scene): Match<Aim>[] {
  // Working back from the end keeps a long list of targets from multiplying its readings.
  const byLength: Match<Aim>[][] = [[{ value: NO_AIM, rest: [], cost: EXACT }]];
  for (let length = 1; length <= words.length; length++) {
    const firsts = oneAim(without(words.slice(-length), "at", "on", "and", "the"), scene);
    const readings = after(firsts, (first, rest) =>
      (byLength[rest.length] ?? []).map(({ value: others, cost }) => ({
        value: both(first, others),
        rest: [],
        cost: cost + (rest.length > 0 ? 1 : 0),
      })),
    );
    const ranked = cheapest(readings, readings.length);
    byLength.push(distinct(ranked, ({ value }) => value.targets.join()).slice(0, MOST_AIMS));
  }
  return byLength[words.length] ?? [];
}

/** As `aims`, but words that name nobody may be meant as they are: "the door". In quotes, they always are. */
export function aimsOrWords(words: Words, scene: Scene): Match<Aim>[] {
  const typed = without(words, "at", "on").join(" ");
  const quoted = /^["“](.+?)["”]?$/.exec(typed)?.[1];
  const text = quoted ?? typed;
  const asWords = { value: { targets: [{ text }], labels: [`“${text}”`] }, rest: [], cost: quoted ? EXACT : 2 * GUESS };
  if (quoted) return [asWords];
  const named = aims(words, scene);
  return named.some(({ cost }) => cost < GUESS) ? named : [...named, asWords];
}

/** With no target named, it is whoever is ticked. */
export const aimsOrTicked = (words: Words, scene: Scene): Match<Aim>[] =>
  words.length > 0 ? aimsOrWords(words, scene) : [{ value: aimAtWho(scene.ticked, scene), rest: [], cost: EXACT }];

/** Whom a target stands for: a character, or each of an encounter who is standing (H8). */
export const meantBy = (target: Target, { characters }: Scene): Someone[] =>
  characters.filter(({ id, encounter, down }) => id === target || (encounter === target && !down));
