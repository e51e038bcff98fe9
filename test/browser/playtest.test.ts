import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { SETTING_NAMES } from "../../src/rules/settings.ts";
import { browserTest, inspect, LAPTOP, PHONE, shows, tap } from "../support/browser.ts";
import { campaignOnDisk, conjury } from "../support/cli.ts";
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

browserTest("people and wands come from the campaign, and follow it until a field is typed in", async (visit) => {
  const { game, page, field, findings } = await openPlaytest(visit);
  const tries = (hero, charges) =>
    conjury(`odds wand ${hero} --spell-level 2 --charges ${charges}`.split(" ")).out.split("\n")[1];
  await tap(page, "Item odds");
  await tap(page, "Until empty");
  await field("Item").selectOption({ label: "Wand of Illusion" });
  const ilvane = "--race elf --level 3 --int 13 --armour light";
  await shows(findings, tries(ilvane, 7));
  await inspect(page, "playtest-from-campaign");
  game.script('use Ilvane "Wand of Illusion" --roll 6\nset Ilvane --level 4');
  await shows(findings, tries(`${ilvane} --level 4`, 6));
  await field("Level").fill("2");
  await shows(findings, tries(`${ilvane} --level 2`, 6));
  await tap(page, "Growth");
  await shows(findings, "Magic 18 after 20");
});

browserTest("a setting that is tried is named with the figures, and stays in its campaign", async (visit) => {
  const { page, field, saved, findings } = await openPlaytest(visit);
  await page.getByText("The campaign’s settings").click();
  await field("Try another setting").selectOption({ label: "Item check target" });
  await field("Item check target").fill("9");
  await tap(page, "Play it");
  await shows(findings.getByRole("heading"), "(Item check target: 9)");
  expect(await saved("Save as CSV")).toContain("item-target=9,Zoot,spells,a day");
  await tap(page, "Sweep");
  await field("Setting to sweep").selectOption({ label: "Mana returns" });
  await tap(page, "Play it");
  await shows(findings, "at each value of Mana returns", "after 24 hours (present)");
  const codeName = new RegExp([...SETTING_NAMES, "after-24h"].join("|"));
  expect(await page.locator("main").innerText()).not.toMatch(codeName);
  await tap(page, "Item odds");
  await shows(findings.getByRole("heading"), "10 uses (Item check target: 9)");
  await page.getByText("The campaign’s settings, 1 changed").click();
  await field("Item check target").fill("99");
  await shows(page.getByRole("alert"), "“Item check target” takes 3 to 20");

  await page.getByRole("link", { name: "Rules" }).click();
  await field("Highest spell level").selectOption("1/4");
  await page.getByText("Read rules W1").click();
  await shows(page.locator("main"), "A quarter of Intelligence, rounded up.");
  expect(await page.locator("main").innerText()).not.toMatch(codeName);
  await inspect(page, "rules-changed");

  await page.getByRole("link", { name: "Campaigns" }).click();
  await tap(page, "New example party");
  await page.getByRole("region", { name: "the party" }).waitFor();
  await page.getByRole("link", { name: "Play-test" }).click();
  await shows(findings.getByRole("heading"), /^10 uses$/);
});

browserTest("no table is cut off on a laptop, however large the party", async (visit) => {
  const { game, page, findings } = await openPlaytest(visit);
  game.script(["Ash", "Birch", "Cedar", "Damson", "Elder", "Fir", "Gorse"].map((name) => `add ${name}`).join("\n"));
  await shows(page.getByLabel("Who", { exact: true }), "Gorse");
  await tap(page, "Play it");
  await shows(findings.locator(".figures", { hasText: "Gorse" }), "Items tried");
  for (const width of [1920, 1366, 1024]) {
    await page.setViewportSize({ width, height: 768 });
    const cutOff = () =>
      page.locator(".figures").evaluateAll((all) => all.some((each) => each.scrollWidth > each.clientWidth));
    await expect.poll(cutOff).toBe(false);
  }
  await page.setViewportSize(LAPTOP.viewport);
  await findings.locator(".figures").first().scrollIntoViewIfNeeded();
  await inspect(page, "playtest-large-party");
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
    await field("Who").selectOption({ label: "as set below" });
    await field("Item").selectOption({ label: "as set below" });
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
    await field("Magic").fill("16");
    await look("growth", "7.14 (50/7)");
    await tap(page, "A wizard now");
    await look("wizard", "Zoot: Magic 18, Mana 324 of 324", "sustains 200 Mana");
    game.script("fight on\ncast Zoot Fly");
    await shows(findings, "Zoot: Magic 12", "Can cast nothing now", "in 20s");
  });
}
