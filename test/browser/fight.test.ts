import { expect } from "vitest";
import { inspect, LAPTOP, PHONE, shows, TABLET, tap } from "../support/browser.ts";
import { campaignOnDisk } from "../support/cli.ts";
import { versionsTest } from "../support/versions.ts";

const GOBLINS = [1, 2, 3, 4, 5, 6].map((number) => `Goblin ${number}`);

/** The GM's screen, on a campaign that a script has set up. */
async function openTable(open, script, { device = LAPTOP, flags = ["--example"] } = {}) {
  const campaign = campaignOnDisk(...flags);
  const ran = campaign.script(script, "--seed", "1");
  expect(ran.code, ran.out).toBe(0);
  const table = await open({ path: campaign.path, device });
  const { page } = table;
  await page.locator(".table").waitFor();
  return {
    table,
    page,
    dialog: page.getByRole("dialog"),
    landing: page.getByRole("region", { name: "Landing" }),
    latest: page.locator(".recent .log > li").first(),
    row: (name) => page.getByRole("article", { name, exact: true }),
    tick: (name) => page.getByRole("checkbox", { name: `Aim at ${name}`, exact: true }).click(),
    sheet: async (name) => (await table.json("status", name)).result,
  };
}

/** How many presses reach the page during `steps`. Typing counts once, with its Enter. */
async function tapsIn(page, steps) {
  await page.evaluate(() => {
    if (window.taps === undefined) {
      addEventListener("pointerdown", () => window.taps++, true);
      addEventListener("keydown", ({ key }) => key === "Enter" && window.taps++, true);
    }
    window.taps = 0;
  });
  await steps();
  return page.evaluate(() => window.taps);
}

/** Buttons that are partly or wholly out of sight, and panes that would have to be scrolled. The log may run on. */
const clipped = () =>
  [...document.querySelectorAll("html, .side, .pressing, header button, .table button:not(.log *)")]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .filter((element) => {
      const { bottom, right } = element.getBoundingClientRect();
      const overflows =
        element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;
      return overflows || bottom > innerHeight || right > innerWidth;
    })
    .map((element) => element.outerHTML.slice(0, 120));

versionsTest("a fight with the GM and two phones is quicker than a pencil", async (open) => {
  const sturdy = GOBLINS.map((name) => `set "${name}" --hp 20`).join("\n");
  const { table, page, dialog, landing, latest, row, tick, sheet } = await openTable(open, sturdy);
  const gm = await table.join();
  for (const name of ["Zoot", "Pip"]) await gm.act({ type: "seat", name, characters: [name] });
  await expect.poll(() => gm.view.seats.length).toBe(2);
  const [zoot, pip] = await Promise.all(gm.view.seats.map(({ link }) => table.seat(link, PHONE)));
  const hitPoints = async (name) => (await sheet(name)).hp.current;
  await shows(pip.locator("main"), "Pip");
  expect(await pip.content()).not.toContain("Goblin");

  const bringOn = await tapsIn(page, async () => {
    await tap(page, "Bring on Guardroom");
    await shows(page.locator(".foes"), "Goblin 6", "AC 6, morale 7");
    await shows(pip.locator("main"), "Goblin");
  });
  await tap(page, "Fight");

  // Zoot's player casts without aiming, and the GM points at the band once it has landed.
  await shows(zoot.locator("body"), "Round 1");
  await tap(zoot, /^Fire Ball/);
  await tap(zoot.getByRole("dialog"), "Cast");
  await shows(row("Zoot"), "Conjuring Fire Ball, lands in 2 rounds");
  await tap(page, "+ Round");
  await tap(row("Zoot"), "Land");
  await shows(landing, "Zoot’s Fire Ball lands", "3d6 damage; a save halves it");
  const fireBall = await tapsIn(page, async () => {
    await tick("all of Guardroom");
    await tap(landing, "Roll damage and saves");
    await shows(latest, /Fire Ball does \d+ damage/, /Goblin 6 (saves|fails to save) and takes/);
  });
  const damage = Number(/does (\d+)/.exec(await latest.innerText())[1]);
  for (const name of GOBLINS) expect([damage, Math.floor(damage / 2)]).toContain(20 - (await hitPoints(name)));
  expect(await page.getByRole("checkbox", { checked: true }).count()).toBe(0);

  // A foe's spell lands on Pip, whose player rolls the save. The GM only applies it.
  await tap(page, /^Vex/);
  await dialog.getByLabel("Encounter").selectOption("Guardroom");
  await shows(pip.locator("main"), "Vex");
  await tap(dialog, "Close");
  await tick("Pip");
  await tap(row("Vex"), /^Hold Person/);
  await tap(dialog, "Cast");
  await shows(pip.locator("main"), /Vex[^.]{0,20}conjuring/i);
  await page.getByRole("button", { name: "+ Round" }).click({ clickCount: 2 });
  await shows(landing, "Vex’s Hold Person lands", "Pip saves on 13%");
  await tap(pip, "Roll save");
  await pip.getByRole("dialog").locator(".roll input").fill("90");
  await tap(pip.getByRole("dialog"), "Roll");
  await shows(landing, "Pip has rolled");
  await tap(landing, "Apply");
  await shows(latest, "Pip fails to save");
  await shows(row("Pip"), "Hold Person");

  await tap(row("Vex"), /^Mirror Image/);
  await dialog.getByLabel("Keep it from the players").check();
  await tap(dialog, "Cast");
  await shows(row("Vex"), "Conjuring Mirror Image");
  const hurt = await tapsIn(page, async () => {
    await tap(row("Vex"), /^Hurt or heal/);
    await page.keyboard.type("5\n");
    await shows(latest, "Vex takes 5 damage (19 left) and fumbles Mirror Image");
  });

  for (const name of GOBLINS.slice(0, 4)) await tick(name);
  await tap(row("Zoot"), /^Sleep/);
  await tap(dialog, "Roll");
  await tap(row("Zoot"), "Land");
  const wake = await tapsIn(page, async () => {
    await tap(row("Goblin 2"), /^Sleep/);
    await tap(dialog, "End for Goblin 2");
    await shows(latest, "Sleep ends for Goblin 2");
  });
  expect(await Promise.all(GOBLINS.map(async (name) => (await sheet(name)).effects.length))).toEqual([
    1, 0, 1, 1, 0, 0,
  ]);

  await tap(row("Pip"), /^Hurt or heal/);
  await page.keyboard.type("9\n");
  await shows(pip.locator("body"), "Pip takes 9 damage");
  expect(await pip.content(), "a hidden spell, and a foe's hit points").not.toMatch(/Mirror Image|fumbles|19 left/);
  const cure = await tapsIn(page, async () => {
    await tick("Pip");
    await tap(row("Maud"), /^Cure Light Wounds/);
    await tap(dialog, "Cast");
    await tap(landing, "Roll healing");
    await shows(latest, /Pip is healed by [2-7]/);
  });
  expect(await hitPoints("Pip")).toBeGreaterThanOrEqual(4);
  await shows(row("Maud"), "Cure Light Wounds spent");

  const clear = await tapsIn(page, async () => {
    await tap(page, "Take off");
    await expect.poll(() => row("Goblin 1").count()).toBe(0);
  });
  expect({ bringOn, clear, fireBall, hurt, wake, cure }).toEqual({
    bringOn: 1,
    clear: 1,
    fireBall: 2,
    hurt: 2,
    wake: 2,
    cure: 4,
  });
  await tap(page, "End fight");
  await shows(page.locator(".clock"), "Turn 2 Day 1 08:10");
});

const WHOLE_FIGHT = `
${["Light", "Read Magic", "Knock", "Mirror Image", "Haste", "Invisibility", "Lightning Bolt"].map((spell) => `learn Zoot "${spell}"`).join("\n")}
add Tam --hp 4
add Wolf --count 5 --hp 2d8+2 --encounter Guardroom
set Vex --encounter Guardroom
add Skeleton --count 6 --hp 1d8 --encounter Ossuary
encounter Guardroom on
light torch
cast Zoot Sleep --target "Wolf 4" --target "Wolf 5"
cast Zoot "Fire Ball" ${GOBLINS.map((name) => `--target "${name}"`).join(" ")}
fight on
cast Ilvane Bladesharp
cast Brokk Protection --target Vex
cast Vex "Hold Person" --target Brokk`;

versionsTest("six heroes, twelve foes and a landing spell fit a laptop, and work on a tablet", async (open) => {
  const { table, page, landing, row } = await openTable(open, WHOLE_FIGHT);
  await shows(landing, "Goblin 6");
  await shows(row("Vex"), "Protection 2");
  expect(await page.getByRole("article").count()).toBe(18);
  expect(await row("Zoot").locator(".chip").count()).toBe(13);
  await page.evaluate(() => document.fonts.ready);
  expect(await page.evaluate(clipped)).toEqual([]);
  await inspect(page, "whole-fight");

  const tablet = await table.again(TABLET);
  for (const [name, viewport] of Object.entries({ across: TABLET.viewport, upright: { width: 768, height: 1024 } })) {
    await tablet.setViewportSize(viewport);
    const { y, height } = await tablet.getByRole("button", { name: "Roll damage and saves" }).boundingBox();
    expect(y + height).toBeLessThan(viewport.height);
    await inspect(tablet, `tablet-${name}`);
  }
  await tablet.getByRole("button", { name: /^Hurt or heal Wolf 1/ }).tap();
  await inspect(tablet, "tablet-hurt");
  await tablet.getByRole("button", { name: /^Magic Missile/ }).tap();
  await shows(tablet.getByRole("dialog"), "Rounds to conjure");
  await inspect(tablet, "tablet-cast");
});

versionsTest("Undo and Redo never move, at any width", async (open) => {
  const { page } = await openTable(open, "pass 1h");
  const places = () => Promise.all([".undo", ".redo"].map((button) => page.locator(button).boundingBox()));
  for (const width of [320, 600, 768, 1024, 1280, 1366, 1920]) {
    await page.setViewportSize({ width, height: 800 });
    const before = await places();
    await tap(page, "Fight");
    await shows(page.locator(".clock"), "Round 1");
    expect(await places(), `in a fight at ${width} px`).toEqual(before);
    await tap(page, /^Undo/);
    await shows(page.locator(".clock"), "Turn");
    expect(await places(), `after undo at ${width} px`).toEqual(before);
  }
});

versionsTest("real totals, stated saves and shared-out missiles all count", async (open) => {
  const script = `set Zoot --level 6
add Ogre --count 2 --hp 40 --encounter Cave
encounter Cave on
cast Zoot "Fire Ball" --target Cave
cast Zoot "Magic Missile" --target Cave
cast Zoot "Fire Ball"`;
  const { page, landing, latest, row, sheet } = await openTable(open, script);
  const left = () => Promise.all(["Ogre 1", "Ogre 2"].map(async (name) => (await sheet(name)).hp.current));

  await landing.getByLabel(/^Real dice/).fill("99");
  await page.keyboard.press("Enter");
  await landing.getByRole("alert").waitFor();
  await landing.getByLabel(/^Real dice/).fill("11");
  await tap(landing, "Ogre 1 saved");
  await tap(landing, "Ogre 2 failed");
  await landing.getByRole("button", { name: "Apply" }).dblclick({ delay: 150 });
  await shows(landing, "Magic Missile lands", "Ogre 1 2 missiles");
  expect(await left()).toEqual([35, 29]);

  await tap(landing, "1 missile");
  for (const [place, face] of ["1", "2", "3"].entries())
    await landing.getByLabel(`Real dice for missile ${place + 1}`).fill(face);
  await page.keyboard.press("Enter");
  await shows(latest, "Magic Missile does 9 damage");
  expect(await left()).toEqual([33, 22]);

  await landing.getByLabel("Another target").fill("the door");
  await page.keyboard.press("Enter");
  await shows(landing, "the door saves on 10%");
  await tap(landing, "Skip");
  await shows(latest, "left to the GM");
  await tap(row("Ogre 2"), /^Hurt or heal/);
  await page.keyboard.type("+4\n");
  await row("Ogre 2").getByRole("button", { name: "Hurt or heal Ogre 2: 26 of 40 hit points" }).waitFor();
});

versionsTest("a table with no Magic scores or hit points is asked only who saved", async (open) => {
  const script = `add Ash --class wizard\ngive Ash "Wand of Fire Balls" --charges 5\nadd Rat --count 2 --npc`;
  const { page, dialog, landing, latest, tick } = await openTable(open, script, { flags: [] });
  await tick("all of the others");
  await tap(page, /^Wand of Fire Balls/);
  await tap(dialog, "Use");
  await shows(landing, "Saved or failed?", "Rat 2");
  expect(await page.locator("main").innerText()).not.toMatch(/%|d100|hit points/);
  await tap(landing, "Rat 2 saved");
  await tap(landing, "Roll damage");
  await shows(latest, "Rat 1 fails to save", "Rat 2 saves");
  await latest.locator("summary").click();
  await shows(latest, "Rolled");
  expect(await latest.locator("p", { hasText: /^Rolled.*d100/ }).count()).toBe(0);
});

versionsTest("a fight is run from the keyboard alone", async (open) => {
  const { page, dialog, landing, latest, row, sheet } = await openTable(open, "");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const command = async (words, meaning) => {
    await page.keyboard.type(`/${words}`);
    await shows(page.getByRole("option", { selected: true }), meaning);
    await press("Enter", "Escape");
  };

  await press("e");
  await page.keyboard.type("2 wolves, 2d8+8\n");
  await shows(latest, "are added to Wolves, with hit points");
  await command("wolves on", "Wolves");
  await row("Wolf 2").waitFor();
  await press("f");
  await shows(page.locator(".clock"), "Round 1");
  await command("zoot fireball", "Zoot casts Fire Ball");
  await shows(row("Zoot"), "Conjuring");
  await press("n", "n");
  await landing.waitFor();
  // From the last row: Vex, his heading, and then the wolves.
  await press("k", "k", "k", " ", "k", " ", "r");
  await page.keyboard.type("6\n");
  await shows(latest, "does 6 damage", "Wolf 1", "Wolf 2");
  await press("j", "j", "h");
  await page.keyboard.type("2\n");
  await shows(latest, "Zoot takes 2 damage");
  await press("u");
  await expect.poll(async () => (await sheet("Zoot")).hp.current).toBe(9);
  await press("d");
  await page.keyboard.type("2d6");
  await press("Tab");
  await page.keyboard.type("Morale\n");
  await shows(latest, /Morale: 2d6 comes to \d+/);
  await press("f");
  await shows(page.locator(".clock"), "Turn 2");
  await press("?");
  await shows(dialog, "Next turn", "Hurt or heal");
});

versionsTest("an encounter with its caster waits off stage, and crowds no list", async (open) => {
  const { page, dialog, row, table } = await openTable(open, "");
  const field = (label) => dialog.getByLabel(label, { exact: true });
  await tap(page, "Prepare an encounter");
  await field("Foes").fill("6 goblins");
  await field("Hit points each").fill("1d8−1");
  await field("Magic score").fill("7");
  await field("Notes").fill("AC 7");
  await dialog.getByText("With a caster").click();
  await field("Caster’s name").fill("Zoot");
  await inspect(page, "new-encounter");
  await tap(dialog, "Prepare");
  await shows(dialog, "already the name");
  await field("Caster’s name").fill("Grish");
  await tap(dialog, "Prepare");
  await shows(dialog, "level 3 human wizard", "Learn…");
  await tap(dialog, "Close");
  expect((await table.json("status")).result.encounters.at(-1)).toEqual({
    name: "Goblins",
    onStage: false,
    note: "AC 7",
    foes: [...GOBLINS, "Grish"],
  });

  await tap(row("Zoot"), /^Web/);
  await shows(dialog, "Vex");
  expect(await dialog.innerText()).not.toMatch(/Goblin|Grish/);
  await tap(dialog, "Close");
  for (const name of ["Guardroom", "Goblins"]) await tap(page, `Bring on ${name}`);
  await page.getByRole("region", { name: "Goblins" }).getByLabel("Aim at Goblin 7").click();
  await tap(row("Zoot"), /^Web/);
  await tap(dialog, "Cast");
  await shows(page.getByRole("region", { name: "Goblins" }), "Goblin 7 Web");
  expect(await page.getByRole("region", { name: "Guardroom" }).innerText()).not.toContain("Web");
});

versionsTest("between fights: turns, lights, reminders, prayers and leather", async (open) => {
  const { page, dialog, latest, row, sheet, table } = await openTable(
    open,
    `give Brokk "Ring of Fire Resistance"\ncast Maud "Protection from Evil"`,
  );
  const field = (label) => dialog.getByLabel(label, { exact: true });
  const centre = page.locator(".pressing");
  await shows(row("Brokk"), "Ring of Fire Resistance");
  expect(await page.getByRole("button", { name: /^Ring/ }).count()).toBe(0);

  await tap(page, "Light a torch");
  await tap(page, "Wandering monsters");
  await shows(page.locator(".coming"), "Wandering monsters 2 turns", "Torch goes out 6 turns");
  await tap(page, "+ Hour");
  await shows(page.locator(".clock"), "Turn 7");
  await shows(centre, "The torch goes out");
  expect(await centre.innerText(), "she cast it this morning").not.toContain("pray");
  await inspect(page, "torch-out");
  await tap(page, "Light another torch");
  await shows(page.locator(".exploring"), "6 turns left");

  await tap(page, "Other…");
  await tap(dialog, "dawn");
  await tap(centre, "Do without");
  await tap(centre, /^Pray/);
  await shows(latest, "Maud prays, and has 1 spell ready again");
  await tap(page, /^Maud/);
  await tap(dialog, "Give up Protection from Evil");
  await tap(dialog, "Prepare…");
  await field("Find a spell").fill("cure light");
  await page.keyboard.press("Enter");
  await shows(dialog, "Level 1: 2 of 2");
  await tap(dialog, "Done");
  await tap(dialog, "Notes…");
  await field("Private").fill("Owes the temple");
  await tap(dialog, "Save");
  await shows(dialog, "Owes the temple (private)");
  await inspect(page, "cleric");
  await tap(dialog, "Close");
  await shows(row("Maud"), "Cure Light Wounds 2 of 2", "Cause Light Wounds reversed");

  await tap(page, "Add a character");
  await field("Name").fill("Nim");
  await field("Class").selectOption("another…");
  await field("Which class").fill("illusionist");
  expect(await field("Class ruled as").inputValue()).toBe("wizard");
  await field("Armour").selectOption("light");
  for (const [label, score] of [
    ["Intelligence", "14"],
    ["Dexterity", "11"],
    ["Magic score", "16"],
    ["Hit points", "3"],
  ])
    await field(label).fill(score);
  await tap(dialog, "Add");
  await shows(centre, "Nim is in leather");
  await tap(centre, "−2");
  await shows(row("Nim"), "Fumble 25%");
  expect(await sheet("Nim")).toMatchObject({ classAs: "wizard", hp: { max: 3 } });

  await tap(page, /^Nim/);
  await tap(dialog, "Start…");
  await field("Effect").fill("Poison");
  await tap(dialog, "Start");
  await shows(dialog, "Poison on Nim");
  expect((await table.json("status")).result.effects).toMatchObject([{ caster: null, targets: ["Nim"] }]);
});
