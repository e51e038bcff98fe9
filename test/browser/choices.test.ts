import { expect } from "vitest";
import { browserTest, PHONE, shows, tap } from "../support/browser.ts";
import { campaignOnDisk } from "../support/cli.ts";
import { startTable } from "../support/table.ts";

browserTest("the GM's choices reach a phone and paper, and the phone's reach the GM", async (visit) => {
  const campaign = campaignOnDisk("--example");
  campaign.script("set Zoot --meditation-owed 2h\ngive Zoot 'Potion of Healing'");
  const gm = await visit((await startTable("--port", "0")).url);
  const turnTo = (title) => gm.getByRole("navigation").getByRole("link", { name: title }).click();

  await turnTo("Players");
  await tap(gm, "Invite players");
  const [address] = await gm.getByLabel("This computer’s address").selectOption({ index: 0 });
  const link = () => gm.getByRole("link", { name: "Open Zoot’s link" }).getAttribute("href");
  await expect.poll(link).toContain(`//${address}:`);
  const byName = await gm.getByRole("option", { name: /by name/ }).getAttribute("value");
  await gm.getByLabel("This computer’s address").selectOption(byName);
  await expect.poll(link).toContain(`//${byName}:`);
  const phone = await visit(await link(), PHONE);

  await turnTo("Table");
  await shows(gm.locator("main"), "Coming up");
  await tap(phone, "Meditate");
  await shows(gm.locator(".toast"), "Zoot begins meditating");
  await tap(phone, /^Potion of Healing/);
  await phone.getByText("Hand it over").click();
  await tap(phone.locator("dialog details"), "Pip");
  await shows(gm.getByRole("article", { name: "Pip" }), "Potion of Healing");

  await tap(gm.getByRole("article", { name: "Vex" }), /^Hold Person/);
  await gm.getByLabel("Players see its effect").check();
  await tap(gm.getByRole("dialog"), "Zoot");
  await tap(gm.getByRole("dialog"), "Cast");
  await shows(phone.locator("main"), "Hold Person on Zoot");
  expect(await phone.content()).not.toContain("Vex");

  await turnTo("Rules");
  await gm.getByLabel("Item rules", { exact: true }).selectOption("quick");
  await turnTo("Table");
  await tap(gm.getByRole("article", { name: "Ilvane" }), /Wand of Illusion/);
  await shows(gm.getByRole("dialog"), "Always works");
  await tap(gm.getByRole("dialog"), "Use");
  await shows(phone.locator(".log"), "Ilvane uses Wand of Illusion: it works");
  await turnTo("Paper");
  const card = gm.getByRole("article", { name: "Rules card" });
  await shows(card, "Quick rules");
  expect(await card.innerText()).not.toContain("Check modifiers");
});

browserTest("dialogs mean the foes that the GM means, and say truly what players will see", async (visit) => {
  const campaign = campaignOnDisk("--example");
  campaign.script("add Goblin --count 2 --hp 5 --encounter Barracks");
  const gm = await visit((await startTable("--port", "0")).url);
  const dialog = gm.getByRole("dialog");
  const effectsOn = (who) => campaign.json("status", who).result.effects.map(({ spell }) => spell);

  for (const step of [/^Barracks/, /^Goblin 1/, "Start…"]) await tap(gm, step);
  await dialog.getByLabel("Effect", { exact: true }).fill("Fever");
  await tap(dialog, "Start");
  await expect.poll(() => effectsOn("Goblin 1 (Barracks)")).toEqual(["Fever"]);
  expect(effectsOn("Goblin 1 (Guardroom)")).toEqual([]);
  await shows(dialog, "Edit or correct");
  for (const _ of ["sheet", "encounter"]) await gm.keyboard.press("Escape");

  await tap(gm, "Bring on Guardroom");
  await tap(gm, "Prepare an encounter");
  await dialog.getByLabel("Foes", { exact: true }).fill("2 ogres");
  await dialog.getByLabel("The encounter’s name").fill("guardroom");
  await tap(dialog, "Prepare");
  await shows(dialog, "There is already an encounter called Guardroom");
  await gm.keyboard.press("Escape");

  await tap(gm, /^Fire Ball/);
  await dialog.getByLabel("Another target").fill("Guardroom");
  await tap(dialog, "Cast");
  await shows(gm.getByRole("list", { name: "Targets" }), "Goblin 1", "Goblin 6");
  await gm.getByLabel("Another target").fill("Barracks");
  await gm.keyboard.press("Enter");
  await expect.poll(() => gm.getByRole("list", { name: "Targets" }).getByRole("listitem").count()).toBe(8);

  await gm.getByRole("link", { name: "Invite players" }).click();
  await tap(gm, "Add a shared screen");
  await gm.getByRole("link", { name: "Open Shared screen’s link" }).waitFor();
  await gm.getByRole("link", { name: "Table" }).click();
  await tap(gm, "Start an effect");
  await dialog.getByLabel("Caused by").selectOption({ label: "Goblin 1" });
  expect(await dialog.getByLabel("Players can see it").isChecked()).toBe(false);
  await tap(dialog, "Pip");
  await expect.poll(() => dialog.getByLabel("Players can see it").isChecked()).toBe(true);
});

browserTest("a typed resolve goes by the ticks and marks on the Table, and by the names of now", async (visit) => {
  const campaign = campaignOnDisk("--example");
  campaign.script('cast Zoot "Fire Ball" --target Brokk');
  const gm = await visit((await startTable("--port", "0")).url);
  const [box, landing] = [gm.getByRole("combobox"), gm.getByRole("region", { name: "Landing" })];
  const offered = gm.locator(".command-panel");

  await gm.getByLabel("Aim at Brokk").uncheck();
  await box.fill("resolve");
  await shows(offered, "No spell with targets");
  await box.fill("");
  for (const name of ["Brokk", "Maud", "Pip"]) await gm.getByLabel(`Aim at ${name}`).check();
  campaign.json("set", "Maud", "--name", "Mother Maud");
  for (const name of ["Brokk saved", "Mother Maud saved", "Pip failed"]) await tap(landing, name);
  await box.fill("resolve failed brokk = 8");
  await shows(offered, "Mother Maud saved; Brokk and Pip failed");
  await box.press("Enter");
  await shows(gm.locator(".recent"), "Brokk fails to save and takes 8", "Maud saves and takes 4", "Pip fails to save");
});
