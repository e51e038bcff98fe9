import { writeFileSync } from "node:fs";
import { expect } from "vitest";
import { browserTest, inspect, PHONE, shows, tap } from "../support/browser.ts";
import { campaignOnDisk } from "../support/cli.ts";
import { join, startTable } from "../support/table.ts";

const MARKUP = "<img src=x onerror=alert(1)>";
const LONG = "Archmagister Wolfeschlegelsteinhausenbergerdorffwelchevoralternwaren of the Seventeen Silent Towers";

/** Twelve characters: one named in markup, and wizards with a full page of spells and items and with far more. */
function crowdedCampaign() {
  const campaign = campaignOnDisk("--example");
  const spells = campaign.json("spells", "--list", "wizard").result.spells;
  const items = campaign.json("items").result.items;
  const laden = (name, spellCount, itemCount) => [
    `add "${name}" --class wizard --level 9 --int 18 --dex 12 --magic 24`,
    ...spells.slice(0, spellCount).map((spell) => `learn "${name}" "${spell.name}"`),
    ...items.slice(0, itemCount).map((item) => `give "${name}" "${item.name}" --charges 30`),
  ];
  const script = [
    `rename "${MARKUP}"`,
    `add "${MARKUP}" --class "${MARKUP}" --magic 60`,
    `give "${MARKUP}" "${MARKUP}" --item any --duration "2 turns"`,
    `use "${MARKUP}" "${MARKUP}" --target "<b>bold</b>"`,
    `note "${MARKUP}" --shared`,
    ...laden(LONG, 60, 21),
    ...laden("Roomy", 8, 3),
    ...laden("Close", 4, 13),
    ...laden("Bookish", 30, 0),
    ...laden("Crowded", 0, 21),
    `cast "${LONG}" Shield`,
  ];
  expect(campaign.script(script.join("\n")).code).toBe(0);
}

const pagesIn = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

browserTest("markup stays text, long names wrap, and each sheet is one page of A4 or Letter", async (visit) => {
  crowdedCampaign();
  const { url } = await startTable("--port", "0");
  const gm = await join(url);
  await gm.act({ type: "seat", name: MARKUP, characters: [MARKUP, LONG] });
  await expect.poll(() => gm.view.seats.length).toBe(1);
  for (let count = 1; count <= 45; count++) await gm.act({ type: "note", text: `${MARKUP} ${count}`, shared: true });
  const [page, phone] = [await visit(url), await visit(gm.view.seats[0].link, PHONE)];
  const isText = async (screen, name) => {
    await shows(screen.locator("main"), MARKUP);
    expect(await screen.locator("img").count()).toBe(0);
    await inspect(screen, name);
  };

  await isText(page, "crowded-table");
  expect(await page.getByRole("article").count()).toBe(12);
  await isText(phone, "crowded-phone");
  await tap(phone, "Earlier");
  await expect.poll(() => phone.locator(".log > li").count()).toBe(46);
  expect(await phone.getByRole("button", { name: "Earlier" }).count()).toBe(0);
  await tap(phone, LONG);
  await tap(phone, /^Shield/);
  await inspect(phone, "crowded-phone-cast");
  for (const title of ["Log", "Players", "Campaigns", "Paper"]) {
    await page.getByRole("navigation").getByRole("link", { name: title }).click();
    await page.getByRole("heading", { name: title, level: 1 }).waitFor();
    await isText(page, `crowded-${title.toLowerCase()}`);
  }

  expect(await page.getByRole("article", { name: "Brokk’s sheet" }).innerText()).not.toContain("Flying");
  await page.emulateMedia({ colorScheme: "dark" });
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    if (process.env.CONJURY_SHOTS) writeFileSync(`${process.env.CONJURY_SHOTS}/${format}.pdf`, pdf);
    expect(pagesIn(pdf), "the party of eleven, and the rules card").toBe(12);
  }
});
