// Exact odds beside Icepool. A ratio counts only if both sides gave the same answer.
import { deepStrictEqual } from "node:assert";
import { fileURLToPath } from "node:url";
import { odds } from "../dist/library/index.js";
import { conjury, output, sideBySide, skipped } from "./measure.js";
import { missing, pythonWith } from "./peers.js";

const SCRIPT = fileURLToPath(new URL("odds_in_icepool.py", import.meta.url));

function uses() {
  const { outcomes } = JSON.parse(conjury("odds uses --level 2 --spell-level 1 --times 120 --json".split(" ")));
  return Object.fromEntries(outcomes.map(({ works, badMojo, chance }) => [`${works},${badMojo}`, chance]));
}

function checks() {
  const all = [];
  for (let level = 1; level <= 14; level++)
    for (let spellLevel = 1; spellLevel <= 9; spellLevel++)
      for (const int of [3, 4, 6, 9, 13, 16, 18])
        for (const race of ["human", "elf", "dwarf", "halfling"])
          for (const armour of ["none", "light", "medium", "heavy"])
            all.push(odds.check({ level, int, race, armour }, { spellLevel }));
  const total = (outcome) => all.map((each) => each[outcome]).reduce((sum, chance) => sum.plus(chance));
  return [total("works"), total("badMojo")].map((sum) => String(sum.dividedBy(all.length)));
}

const growth = () => String(odds.growth({ magic: 16, rolls: 200 }).mean);

const QUESTIONS = [
  { ask: uses, title: "Workings and Bad Mojo over 120 uses, whole process", timesFaster: 20, rounds: 3, warmUps: 0 },
  { ask: checks, title: "14,112 checks, start-up excluded", timesFaster: 5 },
  { ask: growth, title: "200 improvement rolls, start-up excluded", timesFaster: 5 },
];

export default async function () {
  const python = pythonWith("icepool");
  for (const { ask, title, ...options } of QUESTIONS) {
    if (!python) {
      skipped(title, missing("icepool"));
      continue;
    }
    let ourAnswer;
    const ours = () => {
      ourAnswer = ask();
    };
    const theirs = () => {
      const { ms, answer } = JSON.parse(output(python.program, [SCRIPT, ask.name], { env: python.env }));
      deepStrictEqual(ourAnswer, answer);
      return ask === uses ? undefined : { ms };
    };
    await sideBySide(title, { name: "Conjury", run: ours }, { name: "Icepool", run: theirs }, options);
  }
}
