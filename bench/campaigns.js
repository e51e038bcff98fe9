// The campaigns that the suites play on, in a data folder of their own.
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { conjury } from "./measure.js";

export const ACTIONS = 100_000;
const SPELLS = 5_000;
const CHARACTERS = 50;

export const folder = mkdtempSync(join(tmpdir(), "conjury-bench-"));
process.env.CONJURY_HOME = join(folder, "home");
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

export const madeUpSpell = (index) => ({
  name: `Cantrap ${index}`,
  list: index % 3 ? "wizard" : "priest",
  level: 1 + (index % 6),
  range: `${10 + (index % 24) * 10} feet`,
  duration: ["instant", "6 turns", "1d6 turns +1 per level", "2 rounds/level"][index % 4],
  about: "A line or two about what the spell does, of the length that a GM keeps in a spreadsheet.",
});

export const madeUpSpells = Array.from({ length: SPELLS }, (_, index) => madeUpSpell(index));

/** With the example party's six, they make fifty. */
const WIZARDS = Array.from({ length: CHARACTERS - 6 }, (_, index) => `Adept ${index}`);

export const crowd = WIZARDS.flatMap((who) => [
  { type: "add", name: who, class: "wizard", level: 5, int: 18, dex: 12, magic: 18 },
  ...["Shield", "Sleep", "Web", "Protection"].map((spell) => ({ type: "learn", who, spell })),
  { type: "give", who, item: "Staff of Healing" },
]);

/** Rounds of ten actions that are always allowed. The last rests everyone, so any number of rounds ends alike. */
export function* play(count) {
  for (let round = 0; round < count / 10; round++) {
    const who = WIZARDS[round % WIZARDS.length];
    yield* ["Shield", "Sleep", "Protection"].map((spell) => ({ type: "cast", who, spell }));
    yield { type: "use", who, item: "Staff of Healing" };
    yield { type: "save", who };
    yield { type: "pass", time: "1 turn" };
    yield { type: "cast", who, spell: "Web" };
    yield { type: "undo" };
    yield { type: "note", text: "The torches gutter." };
    yield { type: "pass", time: "1 day" };
  }
}

const POSITIONAL = ["who", "name", "spell", "item", "time", "text"];

export const wordsOf = ({ type, ...fields }) => [
  type,
  ...Object.entries(fields).flatMap(([field, value]) =>
    POSITIONAL.includes(field) ? [value] : [`--${field}`, String(value)],
  ),
];

export const spellFile = join(folder, "spells.json");
writeFileSync(spellFile, JSON.stringify(madeUpSpells));

function build(path, actions) {
  conjury(["new", "--example", "-c", path]);
  conjury(["import", spellFile, "-c", path]);
  const input = [...crowd, ...play(actions)]
    .map((action) =>
      wordsOf(action)
        .map((word) => `"${word}"`)
        .join(" "),
    )
    .join("\n");
  conjury(["run", "-", "--seed", "1", "-c", path], { input, stdio: ["pipe", "ignore", "pipe"] });
}

/** The long campaign takes minutes to play, so CONJURY_BENCH_CACHE may name a folder to keep it in. */
function master(name) {
  const store = process.env.CONJURY_BENCH_CACHE ?? folder;
  const path = join(store, `${name}.conjury`);
  mkdirSync(store, { recursive: true });
  if (!existsSync(path) && name === "small") conjury(["new", "--example", "-c", path]);
  else if (!existsSync(path)) build(path, name === "long" ? ACTIONS : 100);
  return path;
}

let copies = 0;

/** A copy of `small` (the example party), `short` (50 characters, 5,000 spells) or `long` (those and 100,000 actions). */
export function freshCopy(name) {
  const path = join(folder, `${name}-${copies++}.conjury`);
  copyFileSync(master(name), path);
  return path;
}

/** A copy that has been verified and has had its day's backup, as a campaign in play has. */
export function inPlay(name) {
  const path = freshCopy(name);
  conjury(["pass", "1 day", "-c", path]);
  return path;
}

/** Everyday actions on the example party, each of which can be undone and played again. */
export const ROUTINE = {
  "cast Wizardry": { type: "cast", who: "Zoot", spell: "Sleep" },
  "cast battle magic": { type: "cast", who: "Brokk", spell: "Protection" },
  "use an item": { type: "use", who: "Pip", item: "Wand of Magic Detection" },
  save: { type: "save", who: "Pip" },
  "give an item": { type: "give", who: "Pip", item: "Wand of Cold" },
  "learn a spell": { type: "learn", who: "Zoot", spell: "Haste" },
  "add a character": { type: "add", name: "Newcomer" },
  "pass a century": { type: "pass", time: "100 years" },
};

/** Times `work` alone, and then has `tidy` put things back. */
export const timedThen = (work, tidy) => async () => {
  const start = performance.now();
  await work();
  const ms = performance.now() - start;
  await tidy();
  return { ms };
};
