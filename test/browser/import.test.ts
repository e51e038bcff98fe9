import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { browserTest, inspect, LAPTOP, PHONE, says, shows, tap } from "../support/browser.ts";
import { campaignOnDisk } from "../support/cli.ts";
import { fixture, fixturePath } from "../support/importing.ts";
import { startTable } from "../support/table.ts";

async function openTable(visit, device) {
  const campaign = campaignOnDisk("--example");
  const page = await visit((await startTable("--port", "0")).url, device);
  await shows(page.locator("main"), "Zoot");
  return { ...campaign, page, dialog: page.getByRole("dialog"), toast: page.locator(".toast") };
}

async function drop(page, name, text, ...more) {
  const dataTransfer = await page.evaluateHandle(
    (files) => {
      const transfer = new DataTransfer();
      for (const [name, text] of files) transfer.items.add(new File([text], name));
      return transfer;
    },
    [[name, text], ...more],
  );
  await page.dispatchEvent("main", "dragover", { dataTransfer });
  await shows(page.locator(".drop-veil"), "Drop it");
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

async function downloaded(page, within, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), tap(within, name)]);
  return download.path();
}

browserTest("a GM drops a file, corrects a column, casts an imported spell and undoes the import", async (visit) => {
  const { page, dialog, toast, json } = await openTable(visit);
  const before = json("spells").result.spells;
  await drop(
    page,
    "grimoire.csv",
    `Spell;Class;Level;Range;Endures
Moth Cloak;Magic-User;2;Touch;2 turns + 1 per level
Strength;MU;2;Touch;1 round/HD
<img src=x onerror=alert(1)>;Cleric;1;;
Fireball;MU;3;100 ft;
Broken;MU;lots;;`,
  );
  await shows(
    dialog,
    "split by semicolons",
    "3 to add",
    "1 to change",
    "1 to skip",
    "become Wizardry (B2): Strength",
    "<img src=x",
  );
  await expect(dialog.getByLabel("Endures").inputValue()).resolves.toBe("");
  await dialog.getByLabel("Endures").selectOption("Duration");
  await shows(dialog, "level 2; Touch; 2 turns + 1 per level", "cannot be counted");
  await inspect(page, "import");
  await tap(dialog, "1 to skip");
  await shows(dialog, /Broken wizard row 6.*Level must be .* not "lots"/);
  await dialog.getByLabel("How to import").selectOption("replace");
  await shows(dialog, /\d+ to remove/);
  await dialog.getByLabel("How to import").selectOption("update");
  expect(json("spells").result.spells).toEqual(before);
  await tap(dialog, "Import: 3 added and 1 updated");
  await shows(toast, "“grimoire.csv” is imported");

  const zoot = page.getByRole("article", { name: "Zoot" });
  await tap(zoot, "Cast…");
  await dialog.getByRole("searchbox").fill("moth");
  await tap(dialog, /Moth Cloak/);
  await tap(dialog, /^Cast/);
  await shows(page.locator(".recent .log > li").first(), /Zoot casts Moth Cloak for 40 Mana and 4 Magic, lasting/);

  await tap(page, /^Undo.*Moth Cloak/);
  await tap(page, /^Undo.*grimoire/);
  await shows(toast, "Undone: “grimoire.csv” is imported");
  expect(json("spells").result.spells).toEqual(before);
});

browserTest("a GM mends cells in the preview, answers for a row held back, and clears a blank", async (visit) => {
  const { page, dialog, toast, json } = await openTable(visit);
  json("add-spell", "Fog", "--level", "5");
  const file = "Spell,Class,Level,Range\nMist,MU,lots,#REF!\nFog,MU,2,0\nWeb,MU,3,\nHaze,MU,1,0";
  await drop(page, "notes.csv", file);
  const held = dialog.getByRole("region", { name: "Held back" });
  await shows(held, /Fog.*Level 5 → 2/);
  await inspect(page, "import-held");
  await tap(held, "Take the file’s Fog");
  await shows(dialog, "2 to change", "Range is blank");
  await tap(dialog, /^Clear: Range/);
  await shows(dialog, /Range 10’ → none/);

  await tap(dialog, "1 to skip");
  await tap(dialog, "Mend Mist");
  const form = dialog.getByRole("group", { name: /^As it will be stored/ });
  await form.getByLabel("Range").fill("30 ft");
  await form.getByLabel("Level").fill("4");
  await inspect(page, "import-mend");
  await form.getByLabel("Level").press("Enter");
  await shows(dialog, "level 4; 30 ft", "3 mended");
  await tap(dialog, "2 to add");
  await tap(dialog, "Mend Haze");
  await tap(dialog, "Leave this row out");
  await tap(dialog, "Import: 1 added and 2 updated");
  await shows(toast, "“notes.csv” is imported");
  const spells = json("spells").result.spells.filter(({ name }) => /^(Mist|Fog|Web|Haze)$/.test(name));
  expect(spells.map(({ name, level, range }) => `${name} ${level} ${range}`).sort()).toEqual([
    "Fog 2 0",
    "Mist 4 30 ft",
    "Web 3 ",
  ]);
});

browserTest("a party and then its items, on a phone, and then a whole campaign", async (visit) => {
  const { page, dialog, toast, json, folder } = await openTable(visit, PHONE);
  const party = 'Name,Class,Level,INT,Magic,Items\nWren,Thief,5,13,10,"Wand of Fear (6), Moonblade, rope"';
  await drop(page, "party.csv", party);
  await shows(dialog, "Moonblade and rope");
  await tap(dialog, "Mend Wren");
  await dialog
    .getByRole("group", { name: /^As it will be stored/ })
    .getByLabel("Race", { exact: true })
    .fill("halfling");
  await inspect(page, "import-mend-character");
  await tap(dialog, "Use these values for Wren");
  await shows(dialog, "level 5 halfling rogue");
  await tap(dialog, "Import: 1 added");
  await shows(toast, "“party.csv” is imported");
  await drop(page, "items.csv", "Item,Usable by,Spell level\nWand of Fear,MU,1\nMoonblade,any,");
  await tap(dialog, "1 to follow the lists");
  await shows(dialog, "Wren", "+ Moonblade");
  await inspect(page, "import-follows");
  await tap(dialog, "Import: 1 added and 1 updated");
  await shows(toast, "“items.csv” is imported");
  expect(json("status", "Wren").result.items).toMatchObject([
    { name: "Wand of Fear", charges: 6 },
    { name: "Moonblade" },
  ]);

  json("export", join(folder, "all.json"));
  json("remove", "Wren");
  await drop(page, "all.json", readFileSync(join(folder, "all.json"), "utf8"));
  await inspect(page, "import-restore");
  await tap(dialog, "Restore");
  await shows(page.locator("main"), "Wren");
});

browserTest("files dropped together are previewed lists first, in whatever order they came", async (visit) => {
  const { page, dialog, toast, json } = await openTable(visit);
  await drop(
    page,
    "a.csv",
    'Name,Class,INT,Magic,Items\nWren,Thief,13,10,"Moonblade, Silken Rod (6)"',
    ["b.csv", "Item,Usable by,Spell\nSilken Rod,MU,Web\nMoonblade,any,"],
    ["c.csv", "Spell,Class,Level\nWeb,MU,4"],
  );
  await shows(dialog, "Import c.csv");
  await tap(dialog, "Import: 1 updated");
  await shows(dialog, "Import b.csv", "Web (level 4");
  await tap(dialog, "Import: 2 added");
  await shows(dialog, "Import a.csv", "Silken Rod (6): Web (level 4");
  await inspect(page, "import-together");
  await tap(dialog, "Import: 1 added");
  await shows(toast, "“a.csv” is imported");
  expect(json("status", "Wren").result.items).toMatchObject([{ name: "Moonblade" }, { name: "Silken Rod" }]);
});

browserTest("the editors take saves, damage and worn items, and say what a list or a name would do", async (visit) => {
  const { page, dialog, toast, json } = await openTable(visit);
  await page.getByRole("link", { name: "Lists" }).click();
  await tap(page, "Add a spell…");
  await dialog.getByLabel("Name").fill("Healing");
  await dialog.getByLabel("List", { exact: true }).fill("wizards");
  await shows(dialog, "That is the wizard list", "nobody as battle magic", "Add the spell, and make it Wizardry");
  await inspect(page, "spell-editor-clash");
  await dialog.getByLabel("Name").fill("Hail");
  await dialog.getByLabel("A save").selectOption("half");
  await dialog.getByLabel("Damage").fill("1d6 per level");
  await dialog.getByLabel("Reversed form of").fill("Fire Ball");
  await dialog.getByRole("button", { name: "Add the spell", exact: true }).click();
  await shows(toast, "Hail is added to the wizard list");
  expect(json("spells").result.spells.at(-1)).toMatchObject({
    save: "half",
    damage: "1d6 per level",
    reverses: "Fire Ball",
  });

  await tap(page, "Items");
  await tap(page, "Add an item…");
  await dialog.getByLabel("Name").fill("Ring of Moss");
  await dialog.getByLabel(/healing/i).fill("1d4");
  await dialog.getByLabel(/Only worn/).check();
  await inspect(page, "item-editor-laptop");
  await tap(dialog, "Add the item");
  await shows(toast, "Ring of Moss is added");
  await page.getByLabel("Search").fill("ring of moss");
  await tap(page.locator(".listed"), /Ring of Moss/);
  await dialog.getByLabel("Description").fill("Damp.");
  await tap(dialog, "Save");
  await shows(toast, "Ring of Moss is changed");
  expect(json("items").result.items.at(-1)).toMatchObject({ worn: true, powers: [{ healing: "1d4" }] });
});

browserTest("pasted cells, characters and a file that is refused", async (visit) => {
  const { page, dialog, toast, json } = await openTable(visit);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "Name\tLvl\nMist\t1\n");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await shows(dialog, "names no class");
  await inspect(page, "import-no-list");
  await dialog.getByLabel("Their list").fill("druid");
  await shows(dialog, "Mist druid");
  await tap(dialog, "Import: 1 added");
  await shows(toast, "“Pasted cells” is imported");

  await drop(page, "sael.json", fixture("ose-elf.json").toString());
  await dialog.getByLabel("Sael’s class").selectOption("wizard");
  await dialog.getByLabel("Sael’s Magic").selectOption("typed");
  await dialog.getByLabel("Sael’s Magic score").fill("12");
  await shows(dialog, "needs Magic 16 (has 12)", "Overrule");
  await dialog.getByLabel("Sael’s Magic score").fill("17");
  await shows(dialog, "level 2 elf wizard", "Magic 17");
  await inspect(page, "import-character");
  await tap(dialog, "Import: 1 added");
  await says(page.getByRole("article", { name: "Sael" }), "Magic 17 of 17", "Wand of Fear");
  expect(json("spells", "--list", "druid").result.spells).toMatchObject([{ name: "Mist" }]);

  await drop(page, "bad.json", '[{"name":');
  await shows(dialog, "cannot be read as JSON");
  await inspect(page, "import-refused");
});

browserTest("lists are searched, edited and exported, and house rules saved and loaded", async (visit) => {
  const { page, dialog, toast, json } = await openTable(visit, PHONE);
  const list = page.locator(".listed");
  await page.getByRole("link", { name: "Lists" }).click();
  await shows(list, "Animate Dead");
  await inspect(page, "lists");
  await tap(page, "Next");
  await shows(page.locator("main"), "51 to 100 of");

  await tap(page, "Add a spell…");
  await dialog.getByLabel("Name").fill("=Zap");
  await dialog.getByLabel("List", { exact: true }).fill("battle");
  await dialog.getByLabel("Points", { exact: true }).fill("2");
  await inspect(page, "spell-editor");
  await tap(dialog, "Add the spell");
  await shows(toast, "=Zap is added to the battle list");
  await page.getByLabel("Search").fill("zap");
  await tap(list, /=Zap.*battle, 2 points/);
  await dialog.getByLabel("Duration").fill("3 rounds");
  await tap(dialog, "Save");
  await shows(list, "3 rounds");
  await tap(page, "Export…");
  await inspect(page, "export");
  expect(readFileSync(await downloaded(page, dialog, "Spells"), "utf8")).toContain(`"'=Zap",battle,,,3 rounds,2`);
  await tap(dialog, "Close");
  await tap(list, /=Zap/);
  await tap(dialog, "Remove");
  await shows(list, "Nothing has that name");

  await page.locator("input[type=file]").setInputFiles(fixturePath("items.csv"));
  await tap(dialog, /^Import: \d+ added/);
  await shows(toast, "“items.csv” is imported");
  await tap(page, "Items");
  await page.getByLabel("Search").fill("wand of h");
  await shows(list, "Wand of Healing needs your word");
  await inspect(page, "lists-items");
  await tap(list, /Wand of Healing/);
  await dialog.getByLabel("Meant for").selectOption("priest");
  await dialog.getByLabel("Spell level").fill("1");
  await inspect(page, "item-editor");
  await tap(dialog, "Save");
  await shows(list, "Wand of Healing yours for priests");
  await tap(page, "Add an item…");
  await dialog.getByLabel("Name").fill("Wand of Hail");
  await tap(dialog, "Add the item");
  await shows(list, "Wand of Hail needs your word yours for whom, not yet said; 2d10 charges");

  await tap(page, "Paste cells…");
  await dialog.getByLabel("Cells").fill("Item\nPotion of Hiccups");
  await inspect(page, "paste");
  await tap(dialog, "Preview");
  await tap(dialog, "Import: 1 added");

  await shows(toast, "“Pasted cells” is imported");
  await page.setViewportSize(LAPTOP.viewport);
  await page.getByLabel("Search").fill("");
  await shows(list, "Crook of Dawn");
  await inspect(page, "lists-laptop");

  await page.getByRole("link", { name: "Rules" }).click();
  const rules = await downloaded(page, page, "Save to a file");
  json("rule", "item-target", "9");
  await page.locator("input[type=file]").setInputFiles(rules);
  await shows(toast, "Item check target 9 → 5");
});
