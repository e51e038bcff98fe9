import { counted } from "../basics/words.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";

/** text: the source says so. reading: it is damaged or unclear. ruling: it is silent. */
export type Basis = "text" | "reading" | "ruling" | "RuneQuest" | "1981";

export interface Rule {
  readonly title: string;
  readonly says: string;
  readonly basis: Basis;
  /** The part of the rule that stands on another basis. */
  readonly except?: string;
}

/** A rule that settings change is worded from them. */
type Wording = string | ((settings: Settings) => string);

type RuleDefinition = Omit<Rule, "says"> & { readonly says: Wording };

const rule = (title: string, basis: Basis, says: Wording, except?: string): RuleDefinition => ({
  title,
  basis,
  says,
  except,
});

const PARTS = { "1/4": "A quarter of", "1/3": "A third of", "1/2": "Half", "3/4": "Three quarters of", 1: "All of" };

function chargesWords(settings: Settings): string {
  if (settings["item-rules"] === "quick") return "only when the item works";
  const failure = settings["failure-spends-charge"] === "yes" ? "on a plain failure too" : "not on a plain failure";
  return `when the item works or gives Bad Mojo, and ${failure}`;
}

function topSpellLevelWords(settings: Settings): string {
  const cap = settings["level-cap"] === "yes" ? ", and no more than half the wizard's own level, rounded up" : "";
  return `${PARTS[settings["top-spell-level"]]} Intelligence, rounded up${cap}.`;
}

function clumsinessWords(settings: Settings): string {
  const penalty = settings["leather-dex-penalty"];
  const armour =
    penalty > 0
      ? `Leather or heavier armour takes ${penalty} off Dexterity.`
      : "Leather takes off only what the GM says.";
  return `Each point by which armour or load leaves Dexterity under 10 adds ${settings["fumble-step"]}% fumble chance. ${armour}`;
}

export const BASES: Record<Basis, string> = {
  text: "the author's own rule",
  reading: "our reading of a damaged or unclear passage",
  ruling: "our ruling where the author is silent",
  RuneQuest: "taken from public descriptions of RuneQuest, mostly its later editions",
  1981: "taken from the 1981 game, to which the author leaves it",
};

// biome-ignore format: one rule a line reads as a table
const RULES = {
  C1: rule("Armour", "ruling", "Leather counts as light armour, chain as medium and plate as heavy. A shield changes nothing."),
  C2: rule("Intelligence modifier", "reading", "Up to 3 gives −3, 4–5 −2, 6–8 −1, 9–12 nothing, 13–15 +1, 16–17 +2, and 18 upward +3."),
  C3: rule("Rolling up", "ruling", "Intelligence, Dexterity and Magic are 3d6 each. A wizard rolls whole sets until one qualifies, about 1 in 115."),
  C4: rule("Wizards without Magic", "ruling", "A wizard who has no Magic score casts nothing but still uses wizard items. He must qualify when he gains a score."),
  C5: rule("Other classes and races", "ruling", "A class or race of your own is ruled as whichever of the four the GM chooses, or else as warrior or human."),
  I1: rule("Items for everyone", "text", "Anyone can use an unrestricted, warrior or rogue item without a check.", "including casters is a ruling"),
  I2: rule("The item check", "text", (settings): string => `To use a wizard or priest item, a d6 plus modifiers must reach ${settings["item-target"]}. A 1 or a 6 decides nothing alone.`, "the last sentence is a reading"),
  I3: rule("Check modifiers", "text", (settings): string => `Add the user's level and Intelligence modifier, and 2 for an elf. Take off ${settings["item-level-penalty"]} a spell level (or use the GM's modifier), 2 for a dwarf, and 1, 2 or 3 for light, medium or heavy armour.`),
  I4: rule("Dwarven items", "text", "A dwarven item spares a dwarf his racial −2, and no other penalty.", "equating made by and made for is a reading"),
  I5: rule("Bad Mojo", "text", "A natural 1 with a total no higher than 2 backfires as the GM sees fit. Even a hopeless check can be tried at that risk.", "the last sentence is a reading"),
  I6: rule("Quick rules", "text", "No roll and no Bad Mojo. A human uses wizard items unarmoured and priest items in up to light armour; an elf uses wizard items in up to light armour; dwarves and halflings use only those made for them."),
  I7: rule("Gaps in the quick rules", "reading", (settings): string => `Elves ${settings["quick-elf-priest-items"] === "yes" ? "use priest items as humans do" : "cannot use priest items"}. Dwarves and halflings cannot use each other's items, and use their own in any armour.`),
  I8: rule("A caster's own items", "ruling", (settings): string => settings["own-class-items"] === "free" ? "A wizard needs no check for wizard items, nor a cleric for priest items." : "Wizards and clerics are checked for their own items like anyone else."),
  I9: rule("Spending charges", "ruling", (settings): string => `Charges go ${chargesWords(settings)}. The GM says when it may be tried again.`),
  I10: rule("Items stand apart", "ruling", "An item takes no Magic or Mana and ignores metal and fumbles. Its durations use its own caster level, normally 6."),
  I11: rule("Charges when found", "ruling", "Wands hold 2d10 charges, staves 3d10 and rods 1d10, and are kept when empty. Potions and scrolls stack, and each is gone after one use."),
  M1: rule("Magic returns", "text", "Every 6 hours a quarter of the Magic score, rounded up, comes back, until it is full.", "the damaged fraction is restored from the worked example"),
  M2: rule("The 6-hour clock", "ruling", "The clock starts when Magic leaves full and stops when it gets back there. Further spending does not reset it, and it needs no rest."),
  M3: rule("Empty Magic", "reading", "Running out of Magic does no harm."),
  M4: rule("Saving throw", "text", (settings): string => `Roll ${settings["save-multiplier"] > 1 ? `${settings["save-multiplier"]} times ` : ""}current Magic or less on d100. The GM calls for it against Wizardry and items.`, "its purpose is a reading"),
  M5: rule("Improving Magic", "text", (settings): string => `Magic improves on a d100 no higher than ${settings["growth-ceiling"]} less the score.`, "that an equal roll succeeds is a reading"),
  M6: rule("Changing scores", "ruling", "The GM calls for improvement, which adds 1. What was spent stays spent when a score changes, though spent Magic never exceeds the score."),
  B1: rule("Battle magic", "text", "Everyone with a Magic score but a cleric can cast it, paying its points in Magic. Metal and Dexterity do not matter.", "the last sentence is a reading"),
  B2: rule("Spells on both lists", "text", "A battle spell that shares its name with a wizard spell is cast only as Wizardry.", "matching by name is a reading"),
  B3: rule("Casting battle magic", "RuneQuest", "It acts at once with no casting roll, on the caster unless aimed, and lasting spells run 10 rounds. The points are paid whatever happens."),
  B4: rule("Resistance", "RuneQuest", "A resisted spell takes hold 50% of the time, 5% more or less for each point between the caster's and the target's current Magic, from 5% to 95%. The willing do not resist. Unknown Magic counts as 10.", "the 10 is a ruling"),
  B5: rule("Countermagic", "RuneQuest", "It stops a battle spell 2 or more points weaker, falls together with one within 1 point, and is broken by a stronger one. Its own caster's spells pass freely.", "the last sentence is a ruling"),
  B6: rule("Replacing and learning", "RuneQuest", "A lasting battle spell replaces itself and its group on the same target. A character can learn as many points of battle magic as he has Intelligence."),
  W1: rule("Becoming a wizard", "text", "Wizardry is for wizards, who need Magic 16, Intelligence 12 and Dexterity 11. A wizard whose scores later fall stays one.", "the last sentence is a ruling"),
  W2: rule("Mana", "text", "A day's Mana is Intelligence times the Magic score. Each point of current Magic makes 10 of it usable."),
  W3: rule("Cost of Wizardry", "text", (settings): string => `A spell takes ${settings["mana-per-level"]} Mana a level and ${settings["mana-per-extra"]} for every added turn or 10 metres, and a point of Magic for every 10 Mana.`),
  W4: rule("Adding turns and range", "reading", "Additions extend the book's figures, and part steps round up. Only a counted duration takes turns, and touch or caster-only spells take no range."),
  W5: rule("Mana returns", "text", "All Mana comes back every 24 hours."),
  W6: rule("The 24-hour clock", "ruling", (settings): string => settings["mana-returns"] === "after-24h" ? "All Mana returns 24 hours after the first draw on a full pool." : `All Mana returns at the next ${settings["mana-returns"]} after a draw on a full pool.`),
  W7: rule("Highest spell level", "reading", topSpellLevelWords, "the scan lost the fraction, and a half gives Intelligence 18 the ninth level, whose 180 Mana is just what Magic 18 controls"),
  W8: rule("Conjuring time", "reading", (settings): string => `${PARTS[settings["conjuring-time"]]} the spell's level in rounds, rounded up, and never under one.`, "the scan lost the fraction, and the rounding is a ruling"),
  W9: rule("Concentration", "text", "A wizard interrupted while conjuring fumbles."),
  W10: rule("Metal", "text", (settings): string => `More metal than a rapier insulates a wizard. Every full 6 hours of it costs 2 hours of meditation, and until then ${settings["fumble-step"]}% fumble chance.`),
  W11: rule("Being insulated", "ruling", (settings): string => `Medium and heavy armour are metal unless the GM says not. It bars ${settings["casting-in-metal"] === "yes" ? "meditation, but neither Wizardry nor recovery" : "Wizardry and meditation, but neither recovery nor a conjuring already begun"}. Taking it off forgets a part of 6 hours.`),
  W12: rule("Meditation", "ruling", "The debt runs down with the clock, and a part of 2 hours counts in full. Casting, using an item or putting on metal breaks it off."),
  W13: rule("Clumsiness", "text", clumsinessWords, "the last sentence is a ruling"),
  W14: rule("The fumble roll", "ruling", "The two chances are added, to 100% at most, and rolled on one d100 when the spell is declared."),
  W15: rule("Paying for a fumble", "ruling", (settings): string => `The cost is paid on declaring the spell, and a fumble ${settings["fumble-cost"] === "full" ? "wastes it" : "loses the spell but gives the cost back"}. The GM tells what else happens.`),
  T1: rule("The clock", "ruling", (settings): string => `Only the GM moves time. A round is ${counted(settings["round-seconds"], "second")} and a turn ${counted(settings["turn-minutes"], "minute")}.`),
  T2: rule("Passing time", "ruling", "Everything due by the new time happens in its order, however the time is divided into steps."),
  T3: rule("Fights", "ruling", "Wizardry takes its rounds only in a fight, where the wizard can do nothing else and can be interrupted. When the fight ends, all conjuring completes."),
  T4: rule("Durations", "ruling", "A duration is rolled when the spell is declared and runs from when it lands. One that cannot be counted lasts until ended; a blank one starts nothing."),
  T5: rule("Changing a setting", "ruling", "A new setting leaves past results and running timers as they are."),
  H1: rule("Hit points", "ruling", "They are optional, and return only by healing or correction. At 0 a character is down, and cannot cast, use an item or meditate. The GM says whether that is death."),
  H2: rule("Damage and concentration", "ruling", (settings): string => `Any damage ends a meditation${settings["damage-interrupts"] === "yes" ? " and makes a conjuring fumble" : ", and the GM says whether it breaks a conjuring"}. Going down always does both.`),
  H3: rule("A spell's result", "ruling", "A spell with a save, damage or healing changes no hit points until the GM resolves it. Left alone, it lapses after 2 turns."),
  H4: rule("Resolving", "ruling", "The amount is rolled once for all, or once for each missile, and then each target saves on current Magic, or on 10 without a score. The GM may instead say who saved."),
  H5: rule("What a save does", "ruling", "It halves the amount, rounded down, or negates the spell for that target. Battle magic has resistance in its place. A spell of missiles ends as they strike."),
  H6: rule("Ending for one", "ruling", "An effect can end for one target and go on for the others. It ends with the last."),
  H7: rule("Landing early", "ruling", "In a conjuring's last round the GM may land it at once, so that the quicker caster goes first."),
  H8: rule("Encounters", "ruling", "Foes wait off stage, unseen by the players, with their clocks running. Aiming at an encounter aims at each member who is standing."),
  P1: rule("Preparing", "1981", "A cleric prepares as many priest spells of each level as her own level allows, repeats included. A spent one keeps its place."),
  P2: rule("Casting a priest spell", "1981", "It spends one prepared casting of that spell or of the one that it reverses, and takes effect at once, with no Magic, Mana or roll."),
  P3: rule("Praying", "1981", "When the GM says so, prayer makes every prepared spell ready again, and any may then be swapped."),
  E1: rule("Light", "1981", "A torch burns for 6 turns, and a lantern for 24 on one flask."),
  E2: rule("Reminders", "ruling", "A reminder falls due at every whole interval until it is ended. It never stops the clock or rolls by itself."),
  E3: rule("Rounding a fight up", "ruling", "When a fight ends, the clock may move on until it has taken a whole number of turns, one at least."),
  G1: rule("The GM's last word", "ruling", "The GM can correct any number, start or end any effect, and force past a limit on who may do what. Forcing creates no Magic, Mana or charges."),
  G2: rule("Taking back", "ruling", "Taking back a cast or an item use ends its effect and returns the part of its cost that has not come back already, and the hit points that it took or gave. Recovery pays the oldest costs first. A recovery clock that it started, and that has yet to strike, runs from the next cost."),
};

export type RuleId = keyof typeof RULES;

export const RULE_IDS = Object.keys(RULES) as RuleId[];

/** A rule in words that carry these settings' numbers. */
export function ruleUnder(settings: Settings, id: RuleId): Rule {
  const { says, ...rest } = RULES[id];
  return { ...rest, says: typeof says === "string" ? says : says(settings) };
}

/** Every rule, under the default settings. */
export const RULEBOOK = Object.fromEntries(RULE_IDS.map((id) => [id, ruleUnder(DEFAULT_SETTINGS, id)])) as Readonly<
  Record<RuleId, Rule>
>;

/** A rule's letter names its chapter. */
export const CHAPTERS = {
  I: "Magic items",
  M: "The Magic score",
  B: "Battle magic",
  W: "Wizardry",
  T: "Time",
  H: "Harm",
  P: "Clerics",
  E: "Exploring",
  C: "Characters",
  G: "The GM",
} as const;
