import { expect } from "vitest";
import { inspect, says, shows, tap } from "../support/browser.ts";
import { versionsTest } from "../support/versions.ts";

versionsTest("a GM runs an evening from the first visit", async (open) => {
  const table = await open();
  const { page } = table;
  const dialog = page.getByRole("dialog");
  const latest = page.locator(".recent .log > li").first();
  const card = (name) => page.getByRole("article", { name });
  const key = async (...rolls) => {
    for (const [place, roll] of rolls.entries()) await dialog.locator(".roll input").nth(place).fill(roll);
    await tap(dialog, "Roll");
  };
  const wear = async (name, armour) => {
    await card(name).getByRole("heading").getByRole("button").click();
    await tap(dialog.getByRole("group", { name: "Armour" }), armour);
    await shows(dialog.locator(".notice"), "armour");
    await tap(dialog, "Close");
  };

  await shows(page.locator("main"), "Try the example party");
  expect(page.url()).not.toContain("key");
  await inspect(page, "welcome");
  await tap(page, /Try the example party/);
  await shows(card("Ilvane"), "4+", "7 charges");
  await inspect(page, "table");
  for (const each of await page.getByRole("article").all()) {
    const { y, height } = await each.boundingBox();
    expect(y + height, "six characters fit on the screen").toBeLessThanOrEqual(768);
  }

  // A wand works, fails and backfires, in two taps each.
  await tap(card("Ilvane"), /Wand of Illusion/);
  await shows(dialog, "Needs 4+", "spell level 2: −4", "elf: +2");
  await inspect(page, "use");
  await tap(dialog, "Real die 4");
  await shows(latest, "it works", "6 charges left");
  await tap(card("Ilvane"), /Wand of Illusion/);
  await tap(dialog, "Real die 3");
  await shows(latest, "it fails (6 charges left)");
  await tap(card("Ilvane"), /Wand of Illusion/);
  await tap(dialog, "Real die 1");
  await shows(latest, "Bad Mojo (5 charges left)");
  await latest.locator("summary").click();
  await shows(latest, "real dice", "Check against 5", "I5 Bad Mojo", "the author's own rule");
  await tap(latest, "Add a note");
  await dialog.getByLabel("Note", { exact: true }).fill("Her hair turns green");
  await page.keyboard.press("Escape");
  await tap(latest, "Add a note");
  await tap(dialog, "Keep the note");
  await shows(latest, "Her hair turns green (private)");

  // The worked example.
  await says(card("Zoot"), "Magic 18 of 18", "Mana 324 of 324, 180 usable");
  await tap(card("Zoot"), "Cast…");
  await inspect(page, "choose-spell");
  await tap(dialog, "A spell on no list…");
  await dialog.getByLabel("Spell", { exact: true }).fill("Meteor Swarm");
  for (let level = 1; level < 9; level++) await tap(dialog, "Level: more");
  await shows(dialog, "level 9 × 20");
  await inspect(page, "made-up-spell");
  await tap(dialog, "Cast");
  await says(card("Zoot"), "Magic 0 of 18", "Mana 144 of 324, 0 usable");
  await tap(card("Zoot"), /Fire Ball/);
  await shows(dialog, "needs 6 Magic, has 0; enough at Day 1 20:00");
  await inspect(page, "refused");
  await page.keyboard.press("Escape");
  await tap(page, "+ 6 hours");
  await says(card("Zoot"), "Magic 5 of 18", "Mana 144 of 324, 50 usable");
  await shows(latest, "Zoot regains 5 Magic (5 of 18)");

  // A night in irons, and the meditation after.
  await wear("Zoot", "heavy (plate)");
  await tap(page, "Until dawn");
  await shows(page.locator(".clock"), "Day 2 06:00");
  await shows(card("Zoot"), "Insulated by metal", "Fumble 50%: 4h of meditation owed");
  await wear("Zoot", "none");
  await tap(card("Zoot"), "Meditate");
  for (let hour = 0; hour < 3; hour++) await tap(page, "+ Hour");
  await shows(card("Zoot"), "Meditating, 1h to go", "Fumble 25%");
  await tap(card("Zoot"), /Fly/);
  await shows(dialog, "Fumble d100", "Duration d6");
  await inspect(page, "cast");
  await key("26", "4");
  await shows(latest, "Zoot casts Fly for 60 Mana and 6 Magic, lasting 7 turns", "This ends Zoot’s meditation");
  await tap(card("Zoot"), "Meditate");
  await tap(page, "+ Hour");
  await shows(latest, "finishes meditating");

  // A conjuring is interrupted, and the GM thinks better of it.
  await tap(page, "Fight");
  await tap(card("Vex"), /Cloudkill/);
  await tap(dialog, "Cast");
  await tap(page, "+ Round");
  await shows(card("Vex"), "Conjuring Cloudkill, lands in 2 rounds");
  await shows(page.locator(".clock"), "Round 2");
  await tap(card("Pip"), /Disruption/);
  await tap(dialog, "Vex");
  await shows(dialog, "85%");
  await inspect(page, "battle-spell");
  await key("85");
  await shows(latest, "Pip casts Disruption on Vex");
  await inspect(page, "fight");
  await tap(card("Vex"), "Interrupt");
  await shows(latest, "Vex is interrupted and fumbles Cloudkill");
  await tap(page, /^Undo Vex is interrupted/);
  await shows(card("Vex"), "Conjuring Cloudkill");

  // The table dies, and the evening goes on.
  await table.crash();
  await shows(page.locator("header"), "out of reach");
  expect(await page.getByRole("button", { name: "+ Round" }).isDisabled()).toBe(true);
  await table.restart();
  await page.getByRole("button", { name: "End with no rounding" }).dblclick({ delay: 90 });
  await shows(latest, "Vex completes Cloudkill");
  await page.reload();
  await shows(page.locator(".clock"), "Day 2 10:00:10");
  await shows(card("Ilvane"), "5 charges");

  // An earlier cast is taken back, and what came after it stands.
  const flight = page.locator(".recent .log > li", { hasText: "Zoot casts Fly" });
  await flight.locator("summary").click();
  await tap(flight, "Take back");
  await shows(latest, "60 Mana and 6 Magic returned, and it ends");
  await shows(page.locator(".coming"), "Vex’s Cloudkill ends 6 turns");
});
