import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ConjuryError } from "../../src/basics/errors.ts";
import { preview } from "../../src/campaign/campaign.ts";
import { namesView } from "../../src/views/names.ts";
import { EXAMPLES } from "../../src/web/gm/command/examples.ts";
import { singular } from "../../src/web/gm/command/plurals.ts";
import { readCommand, whyNot } from "../../src/web/gm/command/reader.ts";
import { tableOf } from "../support/campaign.ts";

const PAGES = [{ path: "treasure", title: "Treasure" }];

const ALL_SIX = "Goblin 1, Goblin 2, Goblin 3, Goblin 4, Goblin 5 and Goblin 6";

function tableWithBox() {
  const table = tableOf();
  const ticked = [];
  const read = (text) =>
    readCommand(text, { ...namesView(table.ledger), pages: PAGES, ticked, markOf: () => undefined });
  const meant = (text) => {
    const { meanings, sure } = read(text);
    expect(sure, `${text} is sure`).toBe(true);
    return meanings[0];
  };
  const asked = (text) => {
    const { meanings, sure } = read(text);
    expect(sure, `${text} is sure`).toBe(false);
    return meanings.map(({ title }) => title);
  };
  const run = (...texts) =>
    texts.map((text) => {
      const { type, ...fields } = meant(text).step.action;
      return table.play(type, fields).event;
    });
  return { ...table, ticked, read, meant, asked, run };
}

function inAFight() {
  const table = tableWithBox();
  table.run("guardroom", "fight", "zoot sleep goblins 3-5", "land", "zoot fireball guardroom");
  table.play("land", { who: "Zoot", force: true });
  table.run("vex mirror image");
  return table;
}

describe("what words mean", () => {
  const { meant } = inAFight();
  test.each([
    ["zoot fireball guardroom", "Zoot casts Fire Ball on Guardroom"],
    ["  ZOOT casts Fire-Ball at the GUARD ", "Zoot casts Fire Ball on Guardroom"],
    ["z fi g1 g2", "Zoot casts Fire Ball on Goblin 1 and Goblin 2"],
    ["zoot mm gob 6", "Zoot casts Magic Missile on Goblin 6"],
    ["zoot web goblins 1-2 6, vex and g1", "Zoot casts Web on Goblin 1, Goblin 2, Goblin 6 and Vex"],
    ["zoot fly party", "Zoot casts Fly on Zoot, Ilvane, Pip, Brokk and Maud"],
    ['zoot web "the pit"', "Zoot casts Web on “the pit”"],
    ["web vex", "Zoot casts Web on Vex"],
    ["zoot casts knock", "Zoot casts Knock"],
    ["ilvane bladesharp 2 brokk", "Ilvane casts Bladesharp with 2 points on Brokk"],
    ["maud cure pip", "Maud casts Cure Light Wounds on Pip"],
    ["pip wand", "Pip uses Wand of Magic Detection"],
    ["brokk drinks fizzing", "Brokk uses Potion of Flying"],
    ["pip -4", "Pip takes 4 damage"],
    ["pip−4", "Pip takes 4 damage"],
    ["hurt pip 2d6+1", "Pip takes 2d6+1 damage"],
    ["pip + 3", "Pip is healed by 3"],
    ["goblin 1 -2", "Goblin 1 takes 2 damage"],
    ["goblins 1-2 -1d4", "Goblin 1 and Goblin 2 each take 1d4 damage"],
    ["guardroom -1", `${ALL_SIX} each take 1 damage`],
    ["pip brokk +2", "Pip and Brokk are each healed by 2"],
    ["party saves", "Zoot, Ilvane, Pip, Brokk and Maud each save against magic"],
    ["p -4", "Pip takes 4 damage"],
    ["pip saves", "Pip saves against magic"],
    ["land vex", "Vex’s Mirror Image lands"],
    ["interrupt", "Interrupt Vex’s Mirror Image"],
    ["resolve", `Resolve Zoot’s Fire Ball on ${ALL_SIX}`],
    ["find the chest", "The party finds Guardroom chest"],
    ["res zoot g1 g2 saved g2", "Resolve Zoot’s Fire Ball on Goblin 1 and Goblin 2; Goblin 2 saved"],
    ["wake g4", "End Sleep for Goblin 4"],
    ["pip is poisoned for 6 turns", "Start the effect “Poisoned” on Pip, for 6 turns"],
    ["3 turns", "Pass 3 turns"],
    ["3t", "Pass 3 turns"],
    ["1d6 turns", "Pass 1d6 turns"],
    ["next", "Pass 1 round"],
    ["until dawn", "Pass until dawn"],
    ["until 9:30", "Pass until 9:30"],
    ["2d6+1", "Roll 2d6+1"],
    ["secret d6 listening", "Roll d6 for listening, in secret"],
    ["2 goblins", "Add 2 × Goblin to Guardroom, on stage"],
    ["2 priests of the moon in den", "Add 2 × Priest of the Moon to Den, off stage"],
    ["3 dire wolves 4d8+1 in den", "Add 3 × Dire Wolf, with 4d8+1 hit points each, to Den, off stage"],
    ["torch", "Light a torch, for 6 turns"],
    ["end fight", "End the fight, and round up to the turn"],
    ["clear", "Take Guardroom off stage"],
    ["remind drums every 3 turns", "Remind of “Drums” every 3 turns"],
    ["note 2+2 = 5, he says", "Keep a private note: 2+2 = 5, he says"],
    ["give pip a wand of fear", "Give Pip “wand of fear”…"],
    ["tre", "Turn to Treasure"],
  ])("%s", (text, title) => {
    expect(meant(text).title).toBe(title);
  });
});

test("it asks where it is unsure", () => {
  const { asked, play, run } = inAFight();
  expect(asked("zoot f")).toEqual(["Zoot casts Fire Ball", "Zoot casts Fly"]);
  expect(asked("zoto fireball")).toEqual(["Zoot casts Fire Ball"]);
  expect(asked("3 tunrs")).toEqual(["Pass 3 turns", "Add 3 × Tunr to Tunrs, on stage"]);
  expect(asked("pip 4")).toEqual(["Pip takes 4 damage", "Pip is healed by 4"]);
  expect(asked("zoot web the pit")).toEqual(["Zoot casts Web on Pip", "Zoot casts Web on “the pit”"]);
  expect(asked("goblin -1")).toHaveLength(6);
  expect(asked("pip -4 4")).toEqual([]);
  expect(asked("goblin 9 -3")).toEqual([]);

  run("maud cure pip");
  expect(asked("resolve")).toEqual([
    `Resolve Zoot’s Fire Ball on ${ALL_SIX}`,
    "Resolve Maud’s Cure Light Wounds on Pip",
  ]);
  play("add", { name: "Goblin", count: 1, encounter: "Lair", onStage: true });
  expect(asked("goblin 1 -3")).toEqual(["Goblin 1 (Guardroom) takes 3 damage", "Goblin 1 (Lair) takes 3 damage"]);
});

test("a secret is never dropped from a step that cannot keep one", () => {
  const { read, meant } = inAFight();
  expect(read("secret pip -4").meanings).toEqual([]);
  expect(meant("zoot shield in secret").step.action).toMatchObject({ type: "cast", secret: true });
});

test("a number names the whole number, and foes on stage come first", () => {
  const { meant, run, play } = tableWithBox();
  run("12 orcs 1d8");
  play("add", { name: "Orc", count: 2, encounter: "Lair" });
  expect(meant("orc 1 -1").title).toBe("Orc 1 takes 1 damage");
  expect(meant("o12 -1").title).toBe("Orc 12 takes 1 damage");
  expect(meant("orc 1 lair -1").title).toBe("Orc 1 (Lair) takes 1 damage");
});

test("a new band never brings on one that waits off stage", () => {
  const { run, play, ledger } = tableWithBox();
  play("add", { name: "Orc", count: 2, encounter: "Orcs" });
  const [added] = run("6 orcs 1d8-1");
  expect(added).toMatchObject({ type: "bandAdded", encounter: "Orcs 2" });
  expect(added.targets.map(({ hp }) => hp >= 1 && hp <= 7)).toEqual(Array(6).fill(true));
  expect(ledger.state.all("encounters").filter(({ onStage }) => onStage)).toMatchObject([{ name: "Orcs 2" }]);
});

test("a fight is played by words alone", () => {
  const { run, status } = tableWithBox();
  const events = run("guardroom", "fight", "zoot fireball goblins", "pip -4", "next", "next", "resolve", "end fight");
  expect(events[6].targets.map(({ name }) => name)).toEqual([1, 2, 3, 4, 5, 6].map((each) => `Goblin ${each}`));
  expect(status("Pip").hp.current).toBe(7);
  expect(events[7]).toMatchObject({ on: false, roundedTo: 8 * 3600 + 600 });
});

test("ticked rows aim a spell that names no target", () => {
  const { meant, ticked, ledger } = inAFight();
  ticked.push(ledger.state.all("characters").find(({ name }) => name === "Goblin 2"));
  expect(meant("zoot web").title).toBe("Zoot casts Web on Goblin 2");
  expect(meant("zoot web vex").title).toBe("Zoot casts Web on Vex");
});

test("a bare amount is for the ticked rows", () => {
  const { meant, asked, ticked, ledger } = inAFight();
  expect(asked("-3")).toEqual([]);
  ticked.push(...ledger.state.all("characters").filter(({ name }) => ["Pip", "Goblin 2"].includes(name)));
  expect(meant("-3").step.actions).toEqual(ticked.map(({ id }) => ({ type: "hurt", who: id, amount: "3" })));
  expect(meant("brokk -3").title).toBe("Brokk takes 3 damage");
});

test("an item that has been found is given from its hoard, and no second one is made", () => {
  const { meant, run, play, ledger } = tableWithBox();
  play("give", { who: "Guardroom chest", item: "Staff of Striking" });
  expect(meant("give pip staff").step).toMatchObject({ dialog: "give" });
  run("find chest");
  const items = ledger.state.all("items").length;
  for (const text of ["give pip staff", "pip takes the staff of striking"])
    expect(meant(text).title).toBe("Pip takes Staff of Striking from Guardroom chest");
  run("give pip staff");
  expect(ledger.state.all("items")).toHaveLength(items);
});

test("a spell says what it does", () => {
  expect(inAFight().meant("secret maud cure pip").does.impact).toBe("heals 1d6+1");
});

test("where nobody has a Magic score, no save is rolled", () => {
  const { run, play, meant, ledger } = inAFight();
  for (const { id, magic } of ledger.state.all("characters")) if (magic) play("set", { who: id, magic: null });
  expect(meant("resolve guardroom saved g2").title).toBe(
    "Resolve Zoot’s Fire Ball on Guardroom; Goblin 2 saved; the rest failed",
  );
  const [{ targets }] = run("resolve guardroom saved g2");
  expect(targets.map(({ saved, chance }) => chance ?? saved)).toEqual([false, true, false, false, false, false]);
});

test("real dice are parted from the command", () => {
  const { read } = inAFight();
  expect(read("resolve = 11, 05 ?")).toMatchObject({ sure: true, dice: ["11", "05", "?"] });
});

test("it says why a sound command has nothing to act on", () => {
  expect(tableWithBox().read("resolve").meanings).toEqual([]);
  expect(whyNot(" Resolve ")).toBe("No spell with targets is waiting to be resolved.");
  expect(whyNot("constructor")).toBe("That is no command yet.");
});

test("every example in the help is understood", () => {
  const tables = [inAFight(), tableWithBox()];
  const unread = EXAMPLES.flatMap(([commands]) => commands).filter(
    (text) => !tables.some(({ read }) => read(text).sure),
  );
  expect(unread).toEqual([]);
});

test("plurals of a bestiary", () => {
  const pairs =
    "orcs orc,wolves wolf,zombies zombie,harpies harpy,lizardmen lizardman,witches witch,ogres ogre,horses horse,cyclops cyclops,octopus octopus";
  for (const [plural, one] of pairs.split(",").map((pair) => pair.split(" "))) expect(singular(plural)).toBe(one);
});

test("whatever is typed, each meaning is an action that the rules can judge, and its completion means it again", () => {
  const { read, ledger } = inAFight();
  const vocabulary = [...new Set(EXAMPLES.flatMap(([commands]) => commands.flatMap((text) => text.split(" "))))];
  const word = fc.oneof(
    { weight: 5, arbitrary: fc.constantFrom(...vocabulary, "99999999", "0", "years", "every") },
    fc.constantFrom(...vocabulary).map((each) => each.slice(0, 2)),
    fc.string({ maxLength: 4 }),
  );
  let judged = 0;
  fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 3 }), (words) => {
      for (const { step, completion } of read(words.join(" ")).meanings.slice(0, 4)) {
        if (!step.action) continue;
        try {
          preview(ledger, step.action);
        } catch (error) {
          if (!(error instanceof ConjuryError)) throw error;
          continue;
        }
        judged++;
        expect(
          read(completion).meanings.map((each) => each.step),
          completion,
        ).toContainEqual(step);
      }
    }),
    { seed: 1, numRuns: 800 },
  );
  expect(judged).toBeGreaterThan(100);
});
