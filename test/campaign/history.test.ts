import { expect, test } from "vitest";
import { roundOf } from "../../src/campaign/clock/counts.ts";
import { eveningBefore, IDLE_MS } from "../../src/campaign/history/evenings.ts";
import { lineOf, readLog } from "../../src/campaign/history/lines.ts";
import { sentence } from "../../src/campaign/sentences.ts";
import { Campaign } from "../../src/library/index.ts";
import { publicLog } from "../../src/views/lines.ts";
import { tableOf } from "../support/campaign.ts";

test("a removed character comes back with items and effects, and with clocks that ran meanwhile", () => {
  const { play, status } = tableOf();
  play("give", { who: "Zoot", item: "Wand of Cold", charges: 4 });
  for (const spell of ["Shield", "Web"]) play("cast", { who: "Zoot", spell });
  const { number: entry } = play("remove", { who: "Zoot" });
  play("pass", { time: "6h" });
  play("add", { name: "Zoot" });
  expect(() => play("bring-back", { entry })).toThrow("already the name");
  play("undo");
  play("bring-back", { entry });
  expect(status("Zoot")).toMatchObject({
    magic: { current: 17 },
    items: [{ charges: 4 }],
    effects: [{ spell: "Web" }],
  });
});

test("undo after striking a note restores the note, and leaves the cast beneath it", () => {
  const { play, status, ledger } = tableOf();
  play("cast", { who: "Zoot", spell: "Shield" });
  const { number: entry } = play("note", { text: "A door creaks" });
  play("strike-note", { entry });
  play("undo");
  expect([lineOf(ledger, entry).undone, status("Zoot").effects.length]).toEqual([false, 1]);
  play("strike-note", { entry });
  play("pass", { time: "1 turn" });
  play("restore-note", { entry });
  expect(lineOf(ledger, entry).undone).toBe(false);
});

test("an edited note keeps its place, reaches players only while shared, and is found by its new words", () => {
  const { play, ledger } = tableOf();
  const { number: entry } = play("note", { text: "The duke is a vampire" });
  play("light", { light: "torch" });
  play("edit-note", { entry, text: "The duke is pale", shared: true });
  expect(
    publicLog(ledger, 9)
      .map(({ text }) => text)
      .at(-1),
  ).toBe("The duke is pale");
  expect(readLog(ledger, { limit: 9, words: "PALE, duke" })).toHaveLength(1);
  play("undo");
  expect(publicLog(ledger, 9)).toHaveLength(1);
});

test("a mishap is a private note from the GM's own table", () => {
  const { play, ledger } = tableOf();
  play("set-mishaps", { table: "bad-mojo", mishaps: ["Smoke", "Frogs"] });
  const { number: entry } = play("use", { who: "Pip", item: "Wand of Magic Detection" }, { faces: [1] });
  expect(() => play("mishap", { entry: entry - 1 })).toThrow("neither Bad Mojo nor a fumble");
  play("mishap", { entry }, { faces: [2] });
  expect(lineOf(ledger, entry).notes.map(({ event }) => event)).toEqual([
    { type: "noted", text: "Mishap: Frogs", shared: false },
  ]);
});

test("an evening is ended by the GM, or by six idle hours", () => {
  const { play, ledger, options } = tableOf();
  const latest = () => eveningBefore(ledger).map(({ entry }) => sentence(entry.event));
  play("note", { text: "First" });
  play("note", { text: "Second" }, { at: options.at + IDLE_MS - 1 });
  expect(latest()).toEqual(["Second", "First"]);
  options.at += 2 * IDLE_MS;
  play("note", { text: "Third" });
  play("end-evening");
  expect(latest()).toEqual(["The evening ends.", "Third"]);
  play("note", { text: "Fourth" });
  expect(latest()).toEqual(["Fourth"]);
});

test("changing the length of a round leaves the fight's rounds as they were numbered", () => {
  const { play, ledger } = tableOf();
  play("fight", { on: true });
  play("pass", { time: "4 rounds" });
  play("rule", { settings: { "round-seconds": 60 } });
  expect(roundOf(ledger.state.info)).toBe(5);
  play("pass", { time: "1 round" });
  expect(roundOf(ledger.state.info)).toBe(6);
});

test("an action that throws uses up no seeded dice", () => {
  const [plain, stumbling] = [1, 2].map(() => new Campaign({ start: "example", seed: 5 }));
  expect(() => stumbling.act({ type: "start-effect", name: "Blink", duration: "1d4-4 turns" })).toThrow(
    "some time to last",
  );
  const roll = (campaign) => campaign.act({ type: "roll", dice: "20d100" }).total;
  expect(roll(stumbling)).toBe(roll(plain));
});

test("each real roll counts for its own purpose, whichever others the app rolls", () => {
  const { play } = tableOf();
  play("set", { who: "Zoot", dexPenalty: 2 });
  const { rolls } = play(
    "cast",
    { who: "Zoot", spell: "Sleep" },
    {
      thrown: [
        { purpose: "duration", total: 11 },
        { purpose: "fumble", total: 26 },
      ],
    },
  );
  expect(rolls).toEqual([
    { sides: 100, face: 26, purpose: "fumble", real: true },
    { sides: 4, count: 4, face: 11, purpose: "duration", real: true },
  ]);
  expect(() => play("cast", { who: "Pip", spell: "Sleep" }, { thrown: [{ total: 17 }] })).toThrow("4d4 cannot make 17");
});

test("sheets follow a listed spell's new name and level, and so do scrolls that the GM has not edited", () => {
  const { play, ledger, status } = tableOf();
  play("give", { who: "Pip", item: "Scroll of Web" });
  play("give", { who: "Brokk", item: "Scroll of Web", modifier: -1 });
  const { id, edited: _, ...web } = ledger.state.book.on("wizard", "Web");
  play("put-spell", { id, spell: { ...web, name: "Tangle", level: 4 } });
  expect(play("cast", { who: "Zoot", spell: "Tangle" }).event.mana).toBe(80);
  expect(status("Zoot").spells.map(({ name }) => name)).toContain("Tangle");
  expect(() => play("cast", { who: "Zoot", spell: "Web" })).toThrow("no wizard or battle spell");
  expect([status("Pip"), status("Brokk")].map(({ items }) => items.at(-1).name)).toEqual([
    "Scroll of Tangle",
    "Scroll of Web",
  ]);
});

test("what leaves a hoard is unidentified unless the GM says otherwise", () => {
  const { play, status } = tableOf();
  play("give", { who: "Guardroom chest", item: "Wand of Cold" });
  play("hand-over", { who: "Guardroom chest", item: "Wand of Cold", to: "Zoot" });
  play("hand-over", { who: "Guardroom chest", item: "Red vial", to: "Zoot", identify: true });
  expect(status("Zoot").items.map(({ name, looksLike }) => [name, looksLike])).toEqual([
    ["Potion of Poison", null],
    ["Wand of Cold", "Unknown wand"],
  ]);
});

test("a campaign holds 1,000 characters, however they have come and gone", () => {
  const { play } = tableOf("bare");
  for (const name of "ABCDEFGHIJ") play("add", { name, count: 100 });
  expect(() => play("add", { name: "Late" })).toThrow("up to 1000 characters");
  play("remove", { who: "E 50" });
  expect(() => play("add", { name: "Late", count: 2 })).toThrow("up to 1000 characters");
  expect(play("add", { name: "Late" }).event.type).toBe("added");
});

test("an effect ends when the last of its targets is removed, one by one", () => {
  const { ledger, play } = tableOf();
  play("start-effect", { name: "Slumber", targets: ["Goblin 1", "Goblin 2"] });
  const running = ["Goblin 1", "Goblin 2"].map((who) => play("remove", { who }) && ledger.state.count("effects"));
  expect(running).toEqual([1, 0]);
});

test("a spell does not land on someone who has been removed, nor heal its caster in their place", () => {
  const { play } = tableOf();
  play("cast", { who: "Zoot", spell: "Fire Ball", targets: ["Goblin 1", "Goblin 2"] });
  play("cast", { who: "Maud", spell: "Cure Light Wounds", targets: ["Goblin 1"] });
  play("remove", { who: "Goblin 1" });
  expect(play("resolve", { who: "Zoot" }).event.targets.map(({ name }) => name)).toEqual(["Goblin 2"]);
  expect(() => play("resolve", { who: "Maud" })).toThrow("needs its targets");
});

test("a conjuring broken by a correction calls for a mishap", () => {
  const { play } = tableOf();
  play("fight", { on: true });
  play("cast", { who: "Zoot", spell: "Fire Ball" });
  expect(() => play("mishap", { entry: play("set", { who: "Zoot", hpLeft: 1 }).number })).toThrow("nor a fumble");
  expect(play("mishap", { entry: play("set", { who: "Zoot", hpLeft: 0 }).number }).event.text).toMatch(/^Mishap: /);
});

test("taking a spell back strikes its damage from the log too, until that is undone", () => {
  const campaign = new Campaign({ start: "example" });
  const { entry } = campaign.act({ type: "cast", who: "Zoot", spell: "Fire Ball", targets: ["Brokk"] });
  campaign.act({ type: "resolve", who: "Zoot" });
  const struck = () => campaign.log().flatMap(({ type, takenBack }) => (takenBack ? type : []));
  campaign.act({ type: "take-back", entry });
  expect(struck()).toEqual(["wizardry", "resolved"]);
  campaign.act({ type: "undo" });
  expect(struck()).toEqual([]);
});

test("missiles that have struck leave no effect behind", () => {
  const { play, status } = tableOf();
  play("cast", { who: "Zoot", spell: "Magic Missile", targets: ["Brokk"] });
  expect(status("Brokk").effects).toHaveLength(1);
  play("resolve", { who: "Zoot" });
  expect(status("Brokk").effects).toEqual([]);
});

test("d% is a d100", () => {
  expect(sentence(tableOf().play("roll", { dice: "d%" }, { faces: [73] }).event)).toBe("1d100 comes to 73.");
});

test("a spell lands and ends under the name that its target has by then", () => {
  const campaign = new Campaign({ start: "example" });
  const rename = (who, name) => campaign.act({ type: "set", who, name });
  campaign.act({ type: "fight", on: true });
  campaign.act({ type: "cast", who: "Zoot", spell: "Web", targets: ["Pip", "Brokk"] });
  rename("Pip", "Pippin");
  expect(campaign.act({ type: "pass", time: "1 round" }).text).toContain("completes Web on Pippin and Brokk");
  rename("Brokk", "Brock");
  expect(campaign.act({ type: "end-effect", effect: "Web", targets: ["Brock"] }).text).toContain("ends for Brock");
  expect(campaign.act({ type: "pass", time: "1 day" }).text).toContain("Web on Pippin.");
});
