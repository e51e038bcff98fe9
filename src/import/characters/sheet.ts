import { counted, listed } from "../../basics/words.ts";
import { factsOf } from "../../campaign/items/holding.ts";
import type { HeldItem, ImportedSheet } from "../../campaign/lists/import-input.ts";
import { armourText, heroText } from "../../campaign/phrases.ts";
import type { Character, Item } from "../../campaign/records.ts";
import type { State } from "../../campaign/state.ts";
import { currentMagic } from "../../rules/magic/pool.ts";
import { hasWizardry, hpLeft } from "../../rules/sheet.ts";
import { manaLeft } from "../../rules/wizardry/mana.ts";
import { FLAG } from "../cell-types.ts";
import type { Cells } from "../fields.ts";
import { fullPowerText } from "../items/read.ts";
import type { Stored } from "../merge-plan.ts";
import { glimpse } from "../row-plan.ts";
import { heldText } from "./held-text.ts";
import { learnedText, preparedText } from "./learned.ts";
import type { SheetLists } from "./lists.ts";

// A character as a file has one.

function heldOf(item: Item): HeldItem {
  const { id, charges, looksLike, chargesKnown, edited, note, sharedNote } = item;
  const kind = { ...factsOf(item), charges: charges === null ? null : String(charges) };
  return { id, kind, looksLike, chargesKnown, edited, note, sharedNote };
}

export function sheetOf(state: State, character: Character): Stored<ImportedSheet> {
  const { id, name, race, classAs, raceAs, level, int, dex, magic, armour, metal, dexPenalty } = character;
  const { hp, npc, retired, note, sharedNote } = character;
  const scores = { class: character.class, race, classAs, raceAs, level, int, dex, magic, armour, metal, dexPenalty };
  return {
    ...{ id, name, ...scores, hp, npc, retired, note, sharedNote },
    encounter: state.get("encounters", character.encounter)?.name ?? null,
    hpLeft: hpLeft(character),
    magicLeft: magic === null ? null : currentMagic(character),
    manaLeft: hasWizardry(character) ? manaLeft(character) : null,
    learned: character.learned.map(({ spell, points }) => ({ spell: spell.name, points })),
    prepared: character.prepared.map(({ spell, spentBy }) => ({ spell: spell.name, spent: spentBy !== null })),
    items: state.itemsOf(id).map(heldOf),
  };
}

export const sheetCells = (sheet: ImportedSheet, lists: SheetLists): Cells<"characters"> => ({
  name: sheet.name,
  class: sheet.class,
  race: sheet.race,
  level: String(sheet.level),
  int: String(sheet.int),
  dex: String(sheet.dex),
  magic: String(sheet.magic ?? "none"),
  armour: sheet.armour,
  metal: sheet.metal,
  dexPenalty: String(sheet.dexPenalty),
  magicLeft: String(sheet.magicLeft ?? ""),
  manaLeft: String(sheet.manaLeft ?? ""),
  hp: String(sheet.hp ?? ""),
  hpLeft: String(sheet.hpLeft ?? ""),
  classAs: sheet.classAs ?? "",
  raceAs: sheet.raceAs ?? "",
  npc: FLAG.write(sheet.npc),
  retired: FLAG.write(sheet.retired),
  encounter: sheet.encounter ?? "",
  spells: sheet.learned.map(learnedText).join("\n"),
  prepared: sheet.prepared.map(preparedText).join("\n"),
  items: sheet.items.map((item) => heldText(item, lists)).join("\n"),
  note: sheet.note,
  sharedNote: sheet.sharedNote,
});

/** "Wand of Web (4): Web (level 2, 48 turns)". */
function heldSummary({ kind: { name, charges, powers } }: HeldItem): string {
  const does = powers.map(fullPowerText).filter((text) => text !== name);
  return `${name}${charges === null ? "" : ` (${charges})`}${does.length > 0 ? `: ${listed(does)}` : ""}`;
}

export function describeSheet(sheet: ImportedSheet): string {
  const { magic, magicLeft, hp, hpLeft: left, learned, prepared } = sheet;
  const score = magic === null ? "no Magic" : `Magic ${magic === "roll" ? "to be rolled" : magic}`;
  const parts = [
    heroText(sheet),
    `Intelligence ${sheet.int}, Dexterity ${sheet.dex}, ${score}`,
    hp !== null && `${left === null || left === hp ? "" : `${left} of `}${counted(Number(hp), "hit point")}`,
    typeof magic === "number" && magicLeft !== magic && `${magicLeft} Magic left`,
    armourText(sheet),
    sheet.metal !== "auto" && `metal ${sheet.metal}`,
    sheet.dexPenalty > 0 && `Dexterity penalty ${sheet.dexPenalty}`,
    sheet.npc && "not of the party",
    sheet.retired && "retired",
    learned.length > 0 && `knows ${listed(learned.map(learnedText))}`,
    prepared.length > 0 && `has prepared ${listed(prepared.map(preparedText))}`,
    ...sheet.items.map(heldSummary),
    sheet.note && `GM note ${glimpse(sheet.note)}`,
    sheet.sharedNote && `shared note ${glimpse(sheet.sharedNote)}`,
  ];
  return parts.filter(Boolean).join("; ");
}
