import { RULEBOOK, type RuleId } from "../rules/rulebook.ts";
import type { Settings } from "../rules/settings.ts";

export interface CardSection {
  readonly title: string;
  readonly points: readonly { readonly rule: RuleId; readonly text: string }[];
}

/** A rule in the rulebook's words, or in words that carry this campaign's numbers. */
type Point = RuleId | readonly [rule: RuleId, text: string] | false;

const section = (title: string, ...points: Point[]): CardSection => ({
  title,
  points: points
    .filter((point) => point !== false)
    .map((point) =>
      typeof point === "string" ? { rule: point, text: RULEBOOK[point].says } : { rule: point[0], text: point[1] },
    ),
});

function itemSection(settings: Settings): CardSection {
  const dice = settings["item-rules"] === "dice";
  const failure =
    settings["failure-spends-charge"] === "yes" ? "and on a plain failure too" : "but not on a plain failure";
  const elves =
    settings["quick-elf-priest-items"] === "yes" ? "use priest items as humans do" : "cannot use priest items";
  return section(
    "Magic items",
    "I1",
    settings["own-class-items"] === "free"
      ? "I8"
      : ["I8", "Wizards and clerics are checked for their own items like anyone else."],
    dice && ["I2", `For a wizard or priest item, roll d6 plus modifiers: ${settings["item-target"]} or more works.`],
    dice && [
      "I3",
      `−${settings["item-level-penalty"]} a spell level, +1 a character level, plus the Intelligence modifier. Elf +2. Dwarf −2, unless the item is dwarven. Armour: light −1, medium −2, heavy −3.`,
    ],
    dice && "C2",
    dice && ["I5", "The die shows 1 and the total is 2 or less."],
    !dice && "I6",
    !dice && ["I7", `Elves ${elves}.`],
    ["I9", dice ? `Charges go when it works or gives Bad Mojo, ${failure}.` : "Charges go only when it works."],
  );
}

function wizardrySection(settings: Settings): CardSection {
  const step = settings["fumble-step"];
  const returns =
    settings["mana-returns"] === "after-24h" ? "24 hours after the first draw" : `at ${settings["mana-returns"]}`;
  const cap = settings["level-cap"] === "yes" ? ", and no more than half the wizard's level" : "";
  const metal =
    settings["casting-in-metal"] === "yes" ? "can cast but cannot meditate" : "can neither cast nor meditate";
  return section(
    "Wizardry",
    "W2",
    [
      "W3",
      `A spell costs ${settings["mana-per-level"]} Mana a level, ${settings["mana-per-extra"]} more for each added turn or 10 metres, and 1 Magic for each 10 Mana.`,
    ],
    ["W6", `All Mana returns ${returns}.`],
    ["W7", `${settings["top-spell-level"]} of Intelligence${cap}, rounded up.`],
    [
      "W8",
      `In a fight, conjuring takes ${settings["conjuring-time"]} round a spell level, rounded up. An interruption is a fumble.`,
    ],
    ["W10", `In metal a wizard ${metal}. Each full 6 hours of it owes 2 hours of meditation.`],
    ["W14", `${step}% for each 2 hours owed, and ${step}% for each point of Dexterity under 10.`],
    ["W15", `A fumble loses the spell${settings["fumble-cost"] === "full" ? " and its cost" : ", but not its cost"}.`],
  );
}

/** The rules on one page, as this campaign plays them. */
export function rulesCard(settings: Settings): CardSection[] {
  const times = settings["save-multiplier"];
  return [
    itemSection(settings),
    section(
      "Magic",
      "M1",
      "M2",
      ["M4", `Roll ${times > 1 ? `${times} × ` : ""}current Magic or less on d100.`],
      ["M5", `Roll ${settings["growth-ceiling"]} minus the Magic score, or less, on d100.`],
    ),
    section("Battle magic", "B1", "B3", "B4", "B5", "B6"),
    wizardrySection(settings),
    section("Time", [
      "T1",
      `A round is ${settings["round-seconds"]} seconds and a turn ${settings["turn-minutes"]} minutes.`,
    ]),
  ];
}
