import { execFileSync } from "node:child_process";
import { renameSync } from "node:fs";
import { expect } from "vitest";
import { browserTest, inspect, shows, tap } from "../support/browser.ts";
import { campaignOnDisk, conjury, scratch } from "../support/cli.ts";
import { join, startTable } from "../support/table.ts";

const partsOf = (page) => ({
  dialog: page.getByRole("dialog"),
  said: page.locator(".toast > *"),
  field: (label) => page.getByLabel(label, { exact: true }),
  turnTo: (title) => page.getByRole("navigation").getByRole("link", { name: title }).click(),
});

browserTest("a GM sets up and keeps a campaign with no terminal", async (visit) => {
  const page = await visit((await startTable("--port", "0")).url);
  const { dialog, said, field, turnTo } = partsOf(page);

  await tap(page, /Start a new campaign/);
  await field("Name").fill("The Sunken Keep");
  await field("Level cap").selectOption("yes");
  await field("Starting day").fill("12");
  await inspect(page, "new-campaign");
  await tap(dialog, "Begin");
  await shows(page.locator("header"), "The Sunken Keep", "Day 12 08:00");
  await inspect(page, "empty");

  await tap(page, "Add a character");
  await field("Name").fill("Mira");
  await field("Class").selectOption("wizard");
  await field("Magic score").fill("17");
  await tap(dialog, "Add");
  await shows(dialog, "needs Intelligence 12 (has 10) and Dexterity 11 (has 10)");
  await inspect(page, "add-character");
  await tap(dialog, "Overrule that");
  await tap(page, "Add a character");
  await field("Name").fill("Hob");
  await field("Race").selectOption("another…");
  await field("Which race").pressSequentially("elfling");
  await tap(dialog, "Roll them up");
  await shows(dialog, "real dice");
  for (const [place, total] of ["18", "3", "9"].entries()) await dialog.locator(".roll input").nth(place).fill(total);
  await page.keyboard.press("Enter");
  await shows(said, "Hob is rolled up: level 1 elfling warrior, Intelligence 18, Dexterity 3, Magic 9");

  await tap(page, /^Mira/);
  await tap(dialog, "Learn…");
  await field("Find a spell").fill("fireb");
  await tap(dialog, /^Fire Ball/);
  await shows(said, "Mira learns Fire Ball");
  await inspect(page, "learn");
  await field("Find a spell").fill("protection");
  await tap(dialog, /^Protection Battle/);
  await tap(dialog, "Points: more");
  await tap(dialog, "Learn");
  await tap(dialog, "Done");

  await tap(dialog, "Give…");
  await field("An item, or a wand, staff or scroll of any spell").fill("staff");
  await inspect(page, "choose-item");
  await tap(dialog, /^Staff of Power/);
  await tap(dialog, "No, unidentified");
  await field("What it looks like").fill("Black staff");
  await shows(dialog, /charges 3d10/i);
  await inspect(page, "give");
  await tap(dialog, "Roll");
  await tap(dialog, "Give…");
  await field("An item, or a wand, staff or scroll of any spell").fill("Whistle of Fog");
  await tap(dialog, "An item on no list…");
  await field("Or a modifier").pressSequentially("-3");
  await tap(dialog, "Yes, it is known");
  await inspect(page, "give-made-up");
  await tap(dialog, "Give");
  await shows(dialog, "Protection 2 Magic", "Whistle of Fog", "known as “Black staff”");
  await inspect(page, "sheet");

  await tap(dialog, "Edit Staff of Power");
  await inspect(page, "edit-item");
  await tap(dialog, "Reveal its name");
  await field("Charges").fill("4");
  await tap(dialog, "Save");
  await shows(dialog, "4 charges");
  await tap(dialog, "Edit Staff of Power");
  await tap(dialog, "Hob");
  await shows(said, "Mira hands Staff of Power to Hob");
  await tap(dialog, "Edit Whistle of Fog");
  await tap(dialog, "Remove");
  await shows(said, "no longer has Whistle of Fog");

  await tap(dialog, "Edit or correct…");
  await field("Current Magic").fill("9");
  await field("Dexterity").fill("14");
  await inspect(page, "edit-character");
  await tap(dialog, "Save");
  await shows(said, "Dexterity 10 → 14", "Magic 17 → 9");
  await tap(dialog, "Start…");
  await field("Effect").fill("Bless");
  await expect.poll(() => field("Lasts").inputValue()).toBe("6 turns");
  await inspect(page, "start-effect");
  await tap(dialog, "Start");
  await tap(dialog, "End Bless on Mira");
  await tap(dialog, /^Fire Ball/);
  await shows(dialog, "can cast up to level 1, not 3");
  await tap(dialog, "Overrule that");
  await tap(dialog, "Cast");
  await shows(page.locator(".recent"), "Mira casts Fire Ball", "forced");

  await tap(page, /^Hob/);
  await tap(dialog, "Improve");
  await dialog.locator(".roll input").fill("21");
  await tap(dialog, "Roll");
  await shows(said, "rises to 10");
  await tap(page, /^Staff of Power/);
  await tap(dialog, /^Cone of Cold/);
  await inspect(page, "powers");
  await tap(dialog, "Real die 1");
  await shows(said, "Bad Mojo (3 charges left)");
  await tap(page, /^Hob/);
  for (const step of ["Copy", "Retire", "Close", /^Hob 2/]) await tap(page, step);
  expect(await dialog.getByRole("button", { name: /^Remove/ }).count(), "no slip from Retire").toBe(0);
  await dialog.getByText("Remove from the campaign…").click();
  await tap(dialog, "Remove Hob 2");
  await shows(page.locator(".party"), "Retired (1)");
  await tap(page, "Other…");
  await field("How long").fill("1h 30m");
  await inspect(page, "pass-time");
  await tap(dialog, "Pass");
  await shows(page.locator(".clock"), "09:30");

  await turnTo("Rules");
  await field("Mana a spell level").fill("25");
  await page.keyboard.press("Enter");
  await shows(said, "Mana a spell level 20 → 25");
  await inspect(page, "rules");
  await turnTo("Log");
  await field("Topic").selectOption("items");
  await field("Character").selectOption("Hob");
  await expect.poll(() => page.locator(".log > li").count()).toBe(2);
  await inspect(page, "log");

  await turnTo("Campaigns");
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, "Download a backup")]);
  const saved = `${scratch()}/${download.suggestedFilename()}`;
  await download.saveAs(saved);
  await tap(page, "+ Hour");
  await shows(page.locator(".clock"), "10:30");
  await page.locator("input[type=file]").setInputFiles(saved);
  await shows(page.locator(".clock"), "09:30");
  await turnTo("Campaigns");
  await page.getByText("2 backups").last().click();
  await inspect(page, "campaigns");
  await tap(page, /^Open /);
  await shows(page.locator(".clock"), "10:30");
  expect(conjury(["status", "Mira", "--json"]).result.magic.current).toBe(3);
});

browserTest("a spell is cast by keyboard alone, and focus comes back", async (visit) => {
  campaignOnDisk("--example");
  const page = await visit((await startTable("--port", "0")).url);
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  const tabTo = async (text) => {
    for (let presses = 0; presses < 60 && !(await focused()).startsWith(text); presses++)
      await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  };
  await shows(page.locator("main"), "Zoot");
  await tabTo("Sleep");
  await shows(page.getByRole("dialog"), "Roll");
  await page.keyboard.type("10\n");
  await shows(page.locator(".toast"), "Zoot casts Sleep", "lasting 10 turns");
  expect(await focused()).toMatch(/^Sleep/);
});

browserTest(
  "a failed write is on the screen, and undo spares a player's action that has only just come in",
  async (visit) => {
    const campaign = campaignOnDisk("--example");
    const { url, pid } = await startTable("--port", "0");
    const [page, gm] = [await visit(url), await join(url)];
    await gm.act({ type: "seat", name: "Pip", characters: ["Pip"] });
    await expect.poll(() => gm.view.seats.length).toBe(1);
    const player = await join(gm.view.seats[0].link);
    await shows(page.locator(".undo"), "The seat");
    // The click lands in the very frame that the button changes in.
    await page.evaluate(() => {
      const undo = document.querySelector(".undo");
      new MutationObserver(() => undo.click()).observe(undo, { attributeFilter: ["title"] });
    });
    await player.act({ type: "save", who: "Pip" });
    await shows(page.locator(".toast"), "A player has just acted, so nothing was undone");
    expect(campaign.json("log").result.entries.at(-1)).toMatchObject({ type: "saved", undone: false });

    if (process.platform === "linux") {
      const limitFiles = (bytes) => execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${bytes}:`]);
      limitFiles(1_000);
      await tap(page, "+ Hour");
      await shows(page.locator(".toast"), "may be full. Nothing was changed");
      limitFiles("unlimited");
    }
    renameSync(campaign.path, `${campaign.path}.away`);
    await tap(page, "+ Hour");
    await shows(page.locator(".toast"), "moved or deleted");
    await shows(page.locator("header"), "moved or deleted", "Day 1 08:00");
    await inspect(page, "file-gone");
  },
);
