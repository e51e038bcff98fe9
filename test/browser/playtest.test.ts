import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { browserTest, inspect, LAPTOP, PHONE, shows, tap } from "../support/browser.ts";
import { campaignOnDisk } from "../support/cli.ts";
import { startTable } from "../support/table.ts";

async function openPlaytest(visit, device = LAPTOP) {
  const game = campaignOnDisk("--example");
  const table = await startTable("--port", "0", "-c", game.path);
  const page = await visit(table.url, device);
  await page.getByRole("link", { name: "Play-test" }).click();
  const field = (label) => page.getByLabel(label, { exact: true });
  const saved = async (button) => {
    const [download] = await Promise.all([page.waitForEvent("download"), tap(page, button)]);
    return readFileSync(await download.path(), "utf8");
  };
  return { game, page, field, saved, findings: page.locator(".findings") };
}

browserTest("a GM compares two settings, and gets the command line's figures", async (visit) => {
  const { game, page, field, saved, findings } = await openPlaytest(visit);
  const before = game.json("log").out;
  await field("Who").selectOption({ label: "Zoot" });
  await field("Scenario").selectOption({ label: "Showdown" });
  await tap(page, "Compare");
  await tap(page, "Play it");
  await shows(page.getByRole("alert"), "Both sides have the same settings");

  await field("Setting to change").selectOption({ label: "Level cap" });
  await field("Seed").fill("7");
  await tap(page, "Play it");
  await shows(findings, "Showdown: 2,000 trials of 1 day, seed 7", /Down, beyond the noise: Mana spent/);
  await shows(findings.getByRole("row", { name: /Stopped by spell level/ }), /0 2 \+2 beyond noise/);
  await inspect(page, "playtest-compare");

  const { result } = game.json(..."playtest compare level-cap=yes --who Zoot --scenario showdown --seed 7".split(" "));
  expect({ ok: true, ...JSON.parse(await saved("Save as JSON")) }).toEqual(result);
  expect(await saved("Save as CSV")).toContain("level-cap=yes,Zoot,tooHigh,a day,2,2,2,2,0,true");
  expect(game.json("log").out).toBe(before);
});

browserTest("a long run leaves the table free, and can be stopped", async (visit) => {
  const { page, field, findings } = await openPlaytest(visit);
  await field("Scenario").selectOption({ label: "Siege" });
  await field("Trials").fill("1000000");
  await tap(page, "Play it");
  await shows(page.getByRole("alert"), "150,000,000 days to play");

  await field("Trials").fill("300000");
  await tap(page, "Play it");
  await shows(page.locator(".outcome"), /[\d,]{3,} of 300,000/);
  await inspect(page, "playtest-playing");
  await page.getByRole("link", { name: "Table" }).click();
  await tap(page, /6 hours/);
  await shows(page.locator(".clock-bar"), "14:00");
  await page.getByRole("link", { name: "Play-test" }).click();
  await tap(page, "Stop");
  await shows(findings, /Siege: stopped after [\d,]+ trials/, "Zoot casts 10.2 spell levels a day");
});

browserTest("a scenario goes from the form to a file and back", async (visit) => {
  const { page, field, saved, findings } = await openPlaytest(visit);
  const open = (buffer) =>
    page.locator("input[type=file]").setInputFiles({ name: "raid.yaml", mimeType: "text/plain", buffer });
  await page.getByText("Change the scenario").click();
  await field("Spell levels wanted").fill("2 2");
  await inspect(page, "playtest-scenario");
  const file = await saved("Save as a file");
  expect(file).toContain("spells: [2, 2]");

  await open(Buffer.from("encounter: 2"));
  await shows(page.getByRole("alert"), 'nothing called "encounter"');
  await open(Buffer.from(`\ufeff${file.replace(/name: .*/, "name: <b>Überfall</b>")}`, "utf16le"));
  await expect.poll(() => field("Name").inputValue()).toBe("<b>Überfall</b>");
  await tap(page, "Play it");
  await shows(findings, "<b>Überfall</b>: 2,000 trials of 3 days");
});

for (const [size, device] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  browserTest(`every question is answered on a ${size}`, async (visit) => {
    const { game, page, field, findings } = await openPlaytest(visit, device);
    const look = async (name, ...texts) => {
      await shows(findings, ...texts);
      await findings.locator(".chart, .heat-map").first().scrollIntoViewIfNeeded();
      await inspect(page, `playtest-${name}-${size}`);
    };
    await field("Seed").fill("1");
    await tap(page, "Play it");
    await tap(findings, "Zoot");
    await look("days", "a 1981 magic-user of that level casts 4", "Zoot through the day");
    await tap(page, "Compare");
    await field("Setting to change").selectOption({ label: "Item rules" });
    await tap(page, "Play it");
    await shows(findings, /Down, beyond the noise: .*Bad Mojo/);
    await findings.locator("table").scrollIntoViewIfNeeded();
    await inspect(page, `playtest-verdicts-${size}`);
    await tap(page, "Sweep");
    await field("Its values").fill("10, 30");
    await tap(page, "Play it");
    await look("sweep", "20 (present)", /Moved beyond the noise.*Spells cast/);
    await tap(page, "Levels");
    await tap(page, "Play it");
    await look("levels", "first casts more than this wizard at level 5");

    await tap(page, "Item odds");
    await look("uses", "Workings: 3.33 (10/3) on average");
    await field("Times").fill("251");
    await shows(page.getByRole("alert"), "from 0 to 250");
    await tap(page, "Until empty");
    await look("wand", "Tries to empty it: 24 on average");
    await page.getByText("The campaign’s settings").click();
    await field("Try another setting").selectOption({ label: "Failure spends a charge" });
    await shows(findings, "Tries to empty it: 12 on average");

    await tap(page, "Heat map");
    await look("map", /1 1 4 6 2 3 6 8/);
    await tap(page, "Who carries it");
    await field("Item").selectOption({ label: "Wand of Illusion" });
    await look("carriers", "Give it to Zoot", "Ilvane from 50.0% to 66.7%");
    await tap(page, "Quick or dice");
    await look("quick", "human +12.8");
    await tap(page, "Growth");
    await look("growth", "7.14 (50/7)");
    await tap(page, "A wizard now");
    await look("wizard", "Zoot: Magic 18, Mana 324 of 324", "sustains 200 Mana");
    game.script("fight on\ncast Zoot Fly");
    await shows(findings, "Zoot: Magic 12", "Can cast nothing now", "in 20s");
  });
}
