import * as z from "zod/mini";
import { BadInput, quote } from "../../basics/errors.ts";
import { findNamed } from "../../basics/names.ts";
import { same } from "../../basics/values.ts";
import { LONGEST_NOTE } from "../../campaign/fields.ts";
import { MOST_CHARACTERS } from "../../campaign/limits.ts";
import type { ImportedSheet } from "../../campaign/lists/import-input.ts";
import type { State } from "../../campaign/state.ts";
import { highestOf, parseAmount } from "../../dice/notation.ts";
import { AVERAGE_HERO, classOf, HIGHEST_SCORE } from "../../rules/hero.ts";
import * as input from "../../rules/input.ts";
import { METALS, RESTED } from "../../rules/sheet.ts";
import { unlessQualified } from "../../rules/wizardry/limits.ts";
import { fullMana } from "../../rules/wizardry/mana.ts";
import {
  allowed,
  type CellType,
  flagCell,
  isNone,
  levelCell,
  mustBe,
  optional,
  proseCell,
  readWhole,
  wholeCell,
  wordCell,
} from "../cell-types.ts";
import type { CharacterChoices, Choices } from "../choices.ts";
import { MergePlan, type MergeRules } from "../merge-plan.ts";
import type { RowReader } from "../row-reader.ts";
import { isBlank } from "../tables/table.ts";
import { ARMOUR } from "./armour.ts";
import { readBelongings } from "./belongings.ts";
import { lacksClass, readClassAndRace, withClassApart } from "./class-and-race.ts";
import { Namesakes } from "./foes.ts";
import { followedSheet, heldParts, type ListChange } from "./following.ts";
import type { SheetLists } from "./lists.ts";
import { describeSheet, sheetCells, sheetOf } from "./sheet.ts";

/** What a file leaves for the GM to say of a character. */
export interface MissingFacts {
  readonly name: string;
  /** The class that stands until the GM says, if the file gives none that Conjury can use. */
  readonly class: string | null;
  readonly magic: boolean;
  /** Whether the GM's answer makes a wizard who falls short of the minimum scores. */
  readonly unqualified: boolean;
}

/** With a sign it is the score's modifier, which must not pass for a very low score. */
const SCORE: CellType<number> = {
  read(cell) {
    if (/^\+\d/.test(cell)) throw new BadInput(`must be the score, not its modifier ${quote(cell)}`);
    return allowed(input.score, readWhole(cell), cell);
  },
  write: String,
};

const MAGIC: CellType<ImportedSheet["magic"]> = {
  read: (cell, remark) =>
    isNone(cell) || cell === "0" ? null : /^roll$/i.test(cell) ? "roll" : SCORE.read(cell, remark),
  write: (value) => String(value ?? "none"),
  empty: null,
};

const HIT_POINTS = optional<number | string>({
  read(cell) {
    if (!/^\d*d\d/i.test(cell)) return allowed(input.hitPoints, readWhole(cell.replace(/ ?hp$/i, "")), cell);
    if (cell.length > 20) throw mustBe("a number or dice", cell);
    allowed(input.hitPoints, highestOf(parseAmount(cell)), cell);
    return cell;
  },
  write: String,
});

const LEVEL = levelCell(input.level, Math.max);
const METAL = wordCell(z.enum(METALS, "auto, on or off"));
const DEX_PENALTY = { ...wholeCell(input.dexPenalty), empty: 0 };
const NOTE = proseCell(LONGEST_NOTE);
const [NPC, RETIRED] = [flagCell(/^npc$/i), flagCell(/^retired$/i)];
const LEFT = {
  hpLeft: wholeCell(input.hitPointsLeft),
  magicLeft: wholeCell(input.currentMagic),
  manaLeft: wholeCell(input.manaLeft),
};

/** "7/12" under hit points or Magic is what is left, and the most. */
function withPoolsApart(row: RowReader): RowReader {
  const apart = (field: "hp" | "magic"): object => {
    const [, left, most] = /^(\d+) ?(?:\/|of) ?(\d+)$/.exec(row.cell(field) ?? "") ?? [];
    return most ? { [field]: most, ...(isBlank(row.cell(`${field}Left`)) && { [`${field}Left`]: left }) } : {};
  };
  return row.with({ ...apart("hp"), ...apart("magic") });
}

type SheetScores = Omit<ImportedSheet, keyof typeof LEFT | "learned" | "prepared" | "items">;

/** Null where there is no such pool, or it has yet to be rolled. */
function fullPools(sheet: SheetScores): Record<keyof typeof LEFT, number | null> {
  const magic = typeof sheet.magic === "number" ? sheet.magic : null;
  return {
    hpLeft: typeof sheet.hp === "number" ? sheet.hp : null,
    magicLeft: magic,
    manaLeft:
      magic !== null && classOf(sheet).castsWizardry ? fullMana({ ...sheet, ...RESTED, magic, hp: null }) : null,
  };
}

/** What is left of a pool. Unless the file says, what was spent stays spent. */
function readPool(
  row: RowReader,
  field: keyof typeof LEFT,
  sheet: SheetScores,
  stored: ImportedSheet | undefined,
): number | null {
  const full = fullPools(sheet)[field];
  if (full === null) return null;
  const spent = stored ? (fullPools(stored)[field] ?? 0) - (stored[field] ?? 0) : 0;
  const left = row.read(field, LEFT[field], undefined, Math.max(0, full - spent));
  return left > full ? row.assume(field, full, `${left} is more than the pool holds, so it is taken as ${full}`) : left;
}

function readSheet(
  row: RowReader,
  { name, encounter }: Pick<ImportedSheet, "name" | "encounter">,
  stored: ImportedSheet | undefined,
  chosen: CharacterChoices,
  lists: SheetLists,
): { sheet: ImportedSheet; lacksMagic: boolean } {
  const magic = row.read("magic", MAGIC, stored?.magic ?? undefined);
  const scores: SheetScores = {
    name,
    encounter,
    ...readClassAndRace(row, stored, chosen.class),
    level: row.read("level", LEVEL, stored?.level) ?? row.assume("level", AVERAGE_HERO.level, "level 1 is assumed"),
    int: row.read("int", SCORE, stored?.int) ?? row.assume("int", AVERAGE_HERO.int, "Intelligence 10 is assumed"),
    dex:
      row.read("dex", SCORE, stored?.dex) ?? row.assume("dex", input.dex.parse(undefined), "Dexterity 10 is assumed"),
    magic: magic !== undefined ? magic : chosen.magic === "none" ? null : (chosen.magic ?? null),
    armour:
      row.read("armour", ARMOUR, stored?.armour) ?? row.assume("armour", AVERAGE_HERO.armour, "no armour is assumed"),
    metal: row.read("metal", METAL, stored?.metal, "auto" as const),
    dexPenalty: row.read("dexPenalty", DEX_PENALTY, stored?.dexPenalty, 0),
    hp: row.read("hp", HIT_POINTS, stored?.hp, null),
    npc: row.read("npc", NPC, stored?.npc, encounter !== null),
    retired: row.read("retired", RETIRED, stored?.retired, false),
    note: row.read("note", NOTE, stored?.note, ""),
    sharedNote: row.read("sharedNote", NOTE, stored?.sharedNote, ""),
  };
  if (magic === undefined && !stored && chosen.magic === undefined) {
    row.remark("assumed", "magic", "has no Magic score until the GM gives one");
  }
  if (typeof scores.hp === "string") row.remark("assumed", "hp", `hit points will be rolled on ${scores.hp}`);
  const { learned = [], prepared = [], items = [] } = stored ?? {};
  const sheet = {
    ...scores,
    hpLeft: readPool(row, "hpLeft", scores, stored),
    magicLeft: readPool(row, "magicLeft", scores, stored),
    manaLeft: readPool(row, "manaLeft", scores, stored),
    ...readBelongings(row, classOf(scores), { learned, prepared, items, note: scores.note }, lists),
  };
  return { sheet, lacksMagic: magic === undefined };
}

const rulesOver = (lists: SheetLists): MergeRules<ImportedSheet> => ({
  kind: "characters",
  scopeOf: ({ encounter }) => encounter ?? "",
  guard: () => "is already in play, and is left as it is",
  describe: describeSheet,
  cellsOf: (sheet) => sheetCells(sheet, lists),
});

export function planCharacters(
  state: State,
  fileRows: readonly RowReader[],
  choices: Choices,
  lists: ListChange,
): { plan: MergePlan<ImportedSheet>; questions: MissingFacts[] } {
  const sheets = state.all("characters").map((character) => sheetOf(state, character));
  const plan = new MergePlan(sheets, rulesOver(lists.after), choices);
  for (const { id, ...sheet } of lists.before === lists.after ? [] : sheets) {
    const followed = followedSheet(sheet, lists);
    if (same(followed, sheet)) continue;
    const own = { address: null, before: sheetCells(sheet, lists.before), after: sheetCells(followed, lists.after) };
    plan.follow({ id, ...sheet }, followed, [own, ...heldParts(sheet, followed)]);
  }

  const rows = fileRows.map((row) => withPoolsApart(withClassApart(row)));
  const named = rows.map((row) => ({ name: row.cell("name") ?? "" }));
  const answers = new Map(
    Object.entries(choices.characters).map(([name, answer]) => [
      findNamed(named, name, "The file has no character called").name,
      answer,
    ]),
  );
  const encounters = state.all("encounters").map(({ name }) => name);
  const namesakes = new Namesakes(sheets, encounters, rows);
  const questions: MissingFacts[] = [];
  let count = sheets.length;
  for (const row of rows) {
    const { before, after: encounter } = namesakes.encountersOf(row);
    plan.weigh(row, before ?? "", (name, stored) => {
      if (!stored && count >= MOST_CHARACTERS)
        throw new BadInput(`would pass the limit of ${MOST_CHARACTERS} characters`);
      const chosen = { ...choices.everyone, ...answers.get(row.cell("name") ?? "") };
      const { sheet, lacksMagic } = readSheet(row, { name, encounter }, stored, chosen, lists.after);
      const open = !stored || choices.rows[row.address]?.take || (choices.overwrite && choices.mode !== "add");
      const short = open && unlessQualified({ ...sheet, magic: sheet.magic === "roll" ? HIGHEST_SCORE : sheet.magic });
      // A wizard that the file gives a Magic score is one already, and later loss of a score does not unmake one.
      const unqualified = !!short && lacksMagic;
      const standing = !stored && lacksClass(row) ? (row.cell("class") ?? AVERAGE_HERO.class) : null;
      if (open && (standing !== null || lacksMagic))
        questions.push({ name, class: standing, magic: lacksMagic, unqualified });
      if (short && unqualified && !choices.force) throw new BadInput(`${short.reason} (W1), unless forced`);
      if (short) row.remark("assumed", "magic", `${short.reason} (W1), and is one all the same`);
      if (!stored) namesakes.add(sheet);
      if (!stored) count++;
      return { thing: sheet, parts: stored ? heldParts(stored, sheet) : [] };
    });
  }
  return { plan, questions };
}
