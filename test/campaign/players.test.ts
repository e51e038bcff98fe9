import { expect, test } from "vitest";
import { findCharacter } from "../../src/campaign/find.ts";
import { lineOf } from "../../src/campaign/history/lines.ts";
import { names } from "../../src/campaign/phrases.ts";
import { Campaign } from "../../src/library/index.ts";
import { gmLine, publicLog } from "../../src/views/lines.ts";
import { seatPreview } from "../../src/views/preview.ts";
import { seatTable } from "../../src/views/seat.ts";
import { tableOf } from "../support/campaign.ts";

function seatedTable() {
  const table = tableOf();
  for (const name of ["Pip", "Zoot", "Ilvane", "Maud"]) table.play("seat", { name, characters: [name] });
  return {
    ...table,
    sheet: (name) => seatTable(table.ledger.state, table.seatOf(name)).sheets[0],
    told: () =>
      publicLog(table.ledger, 50)
        .map(({ text, summary }) => [text, ...summary].join(" "))
        .reverse(),
  };
}

test("what is undone leaves the players' log, and redo brings it back", () => {
  const { play, told } = seatedTable();
  play("give", { who: "Pip", item: "Potion of Poison" });
  play("undo");
  expect(told()).toEqual([]);
  play("redo");
  expect(told()).toEqual(["Pip gains Potion of Poison."]);
});

test("disguising a held item tells nobody, and cuts its tie to the item that they knew", () => {
  const { play, told, sheet } = seatedTable();
  const [known] = sheet("Ilvane").items;
  play("edit-item", { who: "Ilvane", item: "Wand of Illusion", looksLike: "twisted willow twig" });
  const [twig] = sheet("Ilvane").items;
  expect(told()).toEqual([]);
  expect(twig).toMatchObject({ name: "twisted willow twig", charges: null });
  expect(twig.ref).not.toBe(known.ref);
});

test("an outsider's effects stay hidden when he joins the party and takes a seat", () => {
  const { play, sheet } = seatedTable();
  play("cast", { who: "Vex", spell: "Mirror Image" });
  play("set", { who: "Vex", npc: false });
  play("seat", { name: "Vex", characters: ["Vex"] });
  expect(sheet("Vex").effects).toEqual([]);
});

test("neither the preview of a resisted spell nor its result shows another player's Magic", () => {
  const { ledger, seatOf, playAs } = seatedTable();
  const befuddle = { type: "cast", who: "Pip", spell: "Befuddle", targets: ["Zoot"] };
  expect(seatPreview(ledger, seatOf("Pip"), befuddle).sums.map(({ label }) => label)).toEqual(["Magic"]);
  const { told, sums } = playAs("Pip", befuddle);
  expect([sums.length, told.sums.filter(({ rule }) => rule === "B4"), told.event.chance]).toEqual([
    expect.any(Number),
    [],
    null,
  ]);
});

test("a player cannot end what the GM started by hand", () => {
  const { play, playAs, sheet } = seatedTable();
  play("start-effect", { name: "Poison", caster: "Pip", duration: "1 day" });
  expect(sheet("Pip").effects[0].ref).toBeNull();
  expect(() => playAs("Pip", { type: "end-effect", who: "Pip", effect: "Poison" })).toThrow("has no effect called");
});

test("a tap repeated after its effect has gone does not end the neighbour", () => {
  const { play, playAs, sheet, status } = seatedTable();
  for (const target of ["Pip", "Brokk"]) play("cast", { who: "Zoot", spell: "Fly", targets: [target] });
  const end = {
    type: "end-effect",
    who: sheet("Zoot").ref,
    effect: sheet("Zoot").effects.find(({ text }) => text.endsWith("Pip")).ref,
  };
  playAs("Zoot", end);
  expect(() => playAs("Zoot", end)).toThrow("no longer there");
  expect(status("Brokk").effects).toHaveLength(1);
});

test("a handle is never used twice, even after undo", () => {
  const { play, sheet } = seatedTable();
  const given = () => play("give", { who: "Zoot", item: "Staff of Striking" }) && sheet("Zoot").items.at(-1).ref;
  const first = given();
  play("undo");
  expect(given()).not.toBe(first);
});

test("a player can insist on words that are nearly a name", () => {
  const { playAs } = seatedTable();
  const web = (target) => playAs("Zoot", { type: "cast", who: "Zoot", spell: "Web", targets: [target] });
  expect(() => web("the pit")).toThrow("Did you mean Pip?");
  expect(web({ text: "the pit" }).event.targets).toEqual([{ id: null, name: "the pit" }]);
});

test("a clock line with a secret in it is not marked as read in full", () => {
  const { play, ledger } = seatedTable();
  const passing = () => gmLine(lineOf(ledger, play("pass", { time: "1h" }).number));
  expect(passing().toldInFull).toBe(true);
  play("start-effect", { name: "Slow poison", duration: "1 turn" });
  expect(passing()).toMatchObject({ toldInFull: false, told: "The clock moves 1h, to Day 1 10:00." });
});

test("players follow a fight by names, falls and what lands on them, and roll their own dice once", () => {
  const { play, playAs, told, status } = seatedTable();
  play("set", { who: "Vex", encounter: "Guardroom" });
  play("encounter", { encounter: "Guardroom", onStage: true });
  play("fight", { on: true });
  play("cast", { who: "Vex", spell: "Lightning Bolt", targets: ["Pip"] });
  playAs("Zoot", { type: "cast", who: "Zoot", spell: "Fire Ball", targets: ["Goblin 1"] });
  play("pass", { time: "2 rounds" });
  const save = { type: "roll-save", who: "Pip", spell: "Lightning Bolt" };
  playAs("Pip", save, { faces: [13] });
  expect(() => playAs("Pip", save)).toThrow("has rolled that already");
  expect(() => playAs("Pip", { type: "roll-amount", who: "Pip", spell: "Fire Ball" })).toThrow("no dice to roll");
  expect(() => playAs("Zoot", { type: "resolve", who: "Zoot" })).toThrow("Only the GM");
  playAs(
    "Zoot",
    { type: "roll-amount", who: "Zoot", spell: "Fire Ball" },
    { thrown: [{ purpose: "damage", total: 17 }] },
  );
  expect(status("Pip").hp.current).toBe(11);
  play("resolve", { who: "Vex" }, { thrown: [{ total: 15 }] });
  play("resolve", { who: "Zoot" }, { faces: [99] });

  expect(told()).toEqual([
    "Vex and Goblin 1 to 6 appear.",
    "A fight begins.",
    "Vex begins conjuring.",
    "Zoot begins conjuring Fire Ball on Goblin 1 for 60 Mana and 6 Magic: it lands in 2 rounds.",
    "The clock moves 2 rounds, to Day 1 08:00:20. Vex completes Lightning Bolt on Pip. Zoot completes Fire Ball on Goblin 1.",
    "Pip saves against Lightning Bolt, at 13%.",
    "Zoot rolls 17 damage for Fire Ball.",
    "Vex’s Lightning Bolt takes effect. Pip saves and takes 7 damage.",
    "Zoot’s Fire Ball does 17 damage. Goblin 1 fails to save and is down.",
  ]);
});

test("a player swaps prepared spells only before casting any", () => {
  const { play, playAs } = seatedTable();
  const swap = () => playAs("Maud", { type: "unprepare", who: "Maud", spell: "Protection from Evil" });
  playAs("Maud", { type: "cast", who: "Maud", spell: "Cure Light Wounds" });
  expect(swap).toThrow("after praying");
  play("pray", { who: "Maud" });
  expect(swap().event.prepared).toBe(false);
});

test("the library gives a text that is safe to post, with or without seats", () => {
  const campaign = new Campaign({ start: "example", seed: 1 });
  const drunk = campaign.act({ type: "use", who: "Brokk", item: "Potion of Flying" });
  expect(drunk.text).toContain("Potion of Flying");
  expect(drunk.playersText).toBe("Brokk tries Fizzing blue flask: something happens.");
  expect(campaign.act({ type: "cast", who: "Vex", spell: "Mirror Image" }).playersText).toBeNull();
  expect(campaign.log(2).map(({ playersText }) => playersText)).toEqual([drunk.playersText, null]);
});

test("aiming at foes who are off stage does not count them", () => {
  const { play, told } = seatedTable();
  play("cast", { who: "Zoot", spell: "Web", targets: ["Guardroom", "Pip"] });
  expect(told()[0]).toContain("casts Web on Pip and someone for");
});

test.each([true, false])("a foe's spell is seen as it lands only if the foe is then on stage: %s", (onStage) => {
  const { play, told, sheet } = seatedTable();
  play("set", { who: "Vex", encounter: "Guardroom" });
  play("encounter", { encounter: "Guardroom", onStage: !onStage });
  play("fight", { on: true });
  play("cast", { who: "Vex", spell: "Hold Person", targets: ["Pip"] });
  play("encounter", { encounter: "Guardroom", onStage });
  play("pass", { time: "2 rounds" });
  expect(sheet("Pip").effects.map(({ text }) => text)).toEqual(onStage ? ["Vex’s Hold Person on Pip"] : []);
  expect(told().at(-1).includes("Hold Person")).toBe(onStage);
});

test("a foe's wand is not named to the player whom it strikes", () => {
  const { play, told, ledger, seatOf } = seatedTable();
  play("encounter", { encounter: "Guardroom", onStage: true });
  play("set", { who: "Goblin 1", class: "wizard" });
  play("give", { who: "Goblin 1", item: "Wand of Cold" });
  play("use", { who: "Goblin 1", item: "Wand of Cold", targets: ["Pip"] });
  const waiting = JSON.stringify(seatTable(ledger.state, seatOf("Pip")));
  play("resolve", { who: "Goblin 1" });
  expect(waiting).toContain("Cone of Cold");
  expect(waiting + told()).not.toContain("Wand of Cold");
});

test("whoever is put in an encounter leaves the party, and its secrets are kept", () => {
  const campaign = new Campaign({ start: "example" });
  campaign.act({ type: "add", name: "Ogre", hp: 19 });
  campaign.act({ type: "set", who: "Ogre", encounter: "Guardroom" });
  expect(campaign.act({ type: "hurt", who: "Ogre", amount: 5 }).playersText).toBeNull();
  expect(campaign.recap()).not.toContain("Ogre");
  campaign.act({ type: "set", who: "Ogre", encounter: null });
  expect(campaign.act({ type: "hurt", who: "Ogre", amount: 5 }).playersText).toBe("Ogre takes 5 damage.");
});

test("how long a foe's spell lasts stays secret when it is shown, and when the foe is gone", () => {
  const { play, sheet, told } = seatedTable();
  const curse = { name: "Curse", duration: "1 turn per level", targets: ["Pip"], shown: true };
  const ends = () => sheet("Pip").effects.map((effect) => effect.ends?.in ?? null);
  play("start-effect", { ...curse, caster: "Vex" });
  expect(ends()).toEqual([expect.stringContaining("9 turns")]);
  play("undo");

  play("set", { who: "Vex", encounter: "Guardroom" });
  play("encounter", { encounter: "Guardroom", onStage: true });
  play("start-effect", { ...curse, caster: "Vex" });
  expect([told().at(-1), ends()]).toEqual(["Vex’s Curse on Pip starts.", [null]]);
  for (const shown of [false, true]) play("show-effect", { effect: "Curse", shown });
  expect(ends()).toEqual([null]);
  play("remove", { who: "Vex" });
  expect(ends()).toEqual([null]);
});

test("a horde's fate is told in groups, and players' groups tell no damage", () => {
  const { ledger, play } = seatedTable();
  play("add", { name: "Orc", count: 8, hp: 20, encounter: "Cave" });
  play("add", { name: "Rat", count: 3, hp: 2, encounter: "Cave" });
  play("encounter", { encounter: "Cave", onStage: true });
  play("cast", { who: "Zoot", spell: "Fire Ball", targets: ["Cave"] });
  const failed = ["Orc 1", "Orc 2", "Orc 4", "Orc 5", "Orc 6", "Orc 7", "Orc 8", "Rat 1", "Rat 2", "Rat 3"];
  const { number } = play("resolve", { who: "Zoot", saved: ["Orc 3"], failed }, { faces: [3, 3, 4] });
  expect(gmLine(lineOf(ledger, number)).gist).toEqual([
    "Each fails to save, takes 10 damage and is down: Rat 1 to 3.",
    "Orc 3 saves and takes 5 damage (15 left).",
    "Each fails to save and takes 10 damage: Orc 1, Orc 2 and Orc 4 to 8.",
  ]);
  expect(publicLog(ledger, 1)[0].gist).toEqual([
    "Each fails to save and is down: Rat 1 to 3.",
    "Orc 3 saves.",
    "Each fails to save: Orc 1, Orc 2 and Orc 4 to 8.",
  ]);
});

test("a long list of names says each kind once", () => {
  const listOf = (...each) => names(each.map((name) => ({ id: null, name })));
  expect(listOf("Orc", "Orc 1", "Orc 3", "Orc 5", "Orc 6", "Orc 7", "Rat 2", "Rat 3", "Vex", "Vex")).toBe(
    "Orc, Orc 1, 3, 5 to 7, Rat 2, 3, Vex and Vex",
  );
});

test("reinforcements are numbered on, so that a foe has one name for the GM and the players", () => {
  const { ledger, play, seatOf, told } = seatedTable();
  const foes = () =>
    seatTable(ledger.state, seatOf("Pip")).people.flatMap(({ name, side }) => (side === "foe" ? name : []));
  play("add", { name: "Goblin", count: 2, encounter: "Barracks" });
  play("add", { name: "Goblin", count: 9, encounter: "Deeps" });
  for (const encounter of ["Barracks", "Guardroom"]) play("add", { name: "Ogre", encounter });
  play("set", { who: "Goblin 2 (Guardroom)", retired: true });
  for (const encounter of ["Barracks", "Guardroom"]) play("encounter", { encounter, onStage: true, numberOn: true });
  expect(told()).toEqual(["Goblin 1, Goblin 2 and Ogre appear.", "Goblin 3 to 7 and Ogre 2 appear."]);
  play("add", { name: "Goblin", count: 1, encounter: "Barracks", numberOn: true });
  expect(told().at(-1)).toBe("Goblin 8 appears.");
  expect(foes().toSorted()).toEqual([..."12345678"].map((number) => `Goblin ${number}`).concat("Ogre", "Ogre 2"));
  for (const _ of ["the eighth", "the Guardroom"]) play("undo");
  expect(findCharacter(ledger.state, "Goblin 1 (Guardroom)").name).toBe("Goblin 1");
});
