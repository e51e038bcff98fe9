import { expect } from "vitest";
import { browserTest, inspect, says, shows, tap } from "../support/browser.ts";
import { campaignOnDisk } from "../support/cli.ts";
import { startTable } from "../support/table.ts";

browserTest("a dialog holds the keyboard, and a horde's names wait until they are asked for", async (visit) => {
  campaignOnDisk("--example").script("add Orc --count 20 --hp 30 --encounter Cave\nencounter Cave on");
  const page = await visit((await startTable("--port", "0")).url);
  const dialog = page.getByRole("dialog");
  const fireBall = page.getByRole("button", { name: /^Fire Ball/ });
  await fireBall.click();
  await dialog.getByRole("button", { name: "Cast", exact: true }).waitFor();

  const focused = new Set();
  for (const key of [...Array(25).fill("Tab"), ...Array(25).fill("Shift+Tab")]) {
    await page.keyboard.press(key);
    focused.add(
      await page.evaluate(() => document.activeElement.closest("dialog") && document.activeElement.outerHTML),
    );
  }
  expect([focused.has(null), focused.size > 10]).toEqual([false, true]);
  await page.keyboard.press("Escape");
  await expect.poll(() => fireBall.evaluate((button) => button === document.activeElement)).toBe(true);

  await fireBall.click();
  expect(await dialog.getByRole("button", { name: "Orc 7" }).count()).toBe(0);
  await tap(dialog, /^\d+ foes…$/);
  for (let number = 1; number <= 12; number++) await tap(dialog, `Orc ${number}`);
  await tap(dialog, "Cast");
  const landing = page.getByRole("region", { name: "Landing" });
  await tap(landing, "And 6 more…");
  for (const number of [4, 12]) await tap(landing, `Orc ${number} saved`);
  for (const number of [1, 2, 3, 5, 6, 7, 8, 9, 10, 11]) await tap(landing, `Orc ${number} failed`);
  for (const title of ["Lists", "Table"]) await page.getByRole("link", { name: title }).click();
  await inspect(page, "marked-saves");
  await landing.getByLabel(/^Real dice/).fill("11");
  await page.keyboard.press("Enter");
  const line = page.locator(".recent .log > li").first();
  const gist =
    "Each saves and takes 5 damage: Orc 4 and Orc 12. Each fails to save and takes 11 damage: Orc 1 to 3 and Orc 5 to 11.";
  await shows(line, gist);
  await says(page.locator(".toast"), gist);
  await line.locator("summary").click();
  await shows(line, "Orc 12 saves and takes 5 damage (25 left).");
});

browserTest("every row of a horde follows one spell, its undo and its redo", async (visit) => {
  campaignOnDisk("--example").script(
    'add Orc --count 20 --hp 9 --encounter Cave\nencounter Cave on\ncast Zoot "Fire Ball" --target Cave',
  );
  const page = await visit((await startTable("--port", "0")).url);
  const cave = page.getByRole("region", { name: "Cave" });
  const rows = async () => [
    await cave.getByRole("button", { name: /9 of 9 hit points$/ }).count(),
    await cave.getByRole("checkbox", { name: /^Aim at Orc/, checked: true }).count(),
  ];
  await expect.poll(rows).toEqual([20, 20]);
  const listed = page.getByRole("list", { name: "Targets" }).getByRole("listitem");
  await page.getByLabel("Aim at Brokk").check();
  await shows(listed.first(), "Brokk");
  await page.getByLabel("Aim at Brokk").uncheck();
  await tap(page, "And 14 more…");
  await listed.last().scrollIntoViewIfNeeded();
  const topOf = async (locator) => (await locator.boundingBox()).y;
  expect(await topOf(page.locator(".resolve button"))).toBeGreaterThanOrEqual(await topOf(page.locator(".pressing")));
  await page.getByLabel(/^Real dice/).fill("18");
  await tap(page, "Roll saves");
  await shows(cave, "0 of 20 up");
  expect(await rows()).toEqual([0, 0]);
  await page.keyboard.press("u");
  await expect.poll(rows).toEqual([20, 20]);
  for (const key of ["U", "u", "U"]) await page.keyboard.press(key);
  await page.keyboard.press("w");
  await page.getByLabel("Note", { exact: true }).fill("Ashes");
  await tap(page, "Keep the note");
  await shows(page.locator(".recent .log"), /^Ashes private Zoot’s Fire Ball does 18/);
  await expect.poll(rows).toEqual([0, 0]);
  await tap(cave, "0 of 20 up");
  await expect.poll(() => cave.getByRole("article").count()).toBe(0);
});
