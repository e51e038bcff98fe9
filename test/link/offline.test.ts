import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { browserTest, inspect, shows, tap } from "../support/browser.ts";
import { scratch } from "../support/cli.ts";
import { fixturePath } from "../support/importing.ts";
import { downloaded, hostLink, windowBeside } from "../support/link.ts";

const turnTo = (page, name) => page.getByRole("link", { name, exact: true }).click();
const buildOf = (folder) => /^const BUILD = (.*);$/m.exec(readFileSync(join(folder, "sw.js"), "utf8"))[1];

test("the built files name no address from the root, and carry their policy and licences", () => {
  const { files, pages } = JSON.parse(buildOf("dist/app"));
  for (const name of [...files, ...Object.keys(pages)].filter((each) => /\.(html|css|js|json)$/.test(each)))
    expect(readFileSync(join("dist/app", name), "utf8"), name).not.toMatch(/["'`(]\/(assets|api|seat)\b/);
  for (const html of Object.values(pages)) expect(html).toMatch(/Content-Security-Policy.*<script/s);
  expect(readFileSync("dist/app/licences.md", "utf8")).toMatch(/## @sqlite.org\/sqlite-wasm.*## preact/s);
});

browserTest("after one visit everything works with the host gone", async (visit) => {
  const host = await hostLink();
  const first = await visit(host.url);
  await shows(first.locator("main"), "works here with no internet");
  await inspect(first, "link-welcome");
  const devtools = await first.context().newCDPSession(first);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  host.stop();

  const page = await windowBeside(first, host.url);
  const [main, dialog] = [page.locator("main"), page.getByRole("dialog")];
  await first.close();
  await page.reload();
  await tap(page, /Try the example party/);
  await tap(page, "+ Hour");
  await shows(page.locator(".clock"), "09:00");

  await turnTo(page, "Lists");
  await main.locator("input[type=file]").first().setInputFiles(fixturePath("libreoffice-grimoire.xlsx"));
  await tap(dialog, /^Import: 8 added/);
  await shows(page.locator("header .undo"), /import/i);

  await turnTo(page, "Rules");
  const rules = await downloaded(page, () => tap(page, /^Save.*(file|rules)/));
  writeFileSync(rules, "level-cap: yes");
  await main.locator("input[type=file]").setInputFiles(rules);
  await shows(page.locator("header .undo"), /level/i);

  await turnTo(page, "Paper");
  await shows(main, "Zoot");
  await turnTo(page, "Play-test");
  await tap(page, "Play it");
  await shows(page.locator(".findings"), "trials");

  await turnTo(page, "Players");
  await tap(page, "Add a shared screen");
  const [screen] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: /^Open Shared screen/ }).click(),
  ]);
  await shows(screen.locator(".clock"), "09:00");
  await shows(screen.locator("main"), "Zoot", "Maud");
  await screen.reload();
  await shows(screen.locator(".clock"), "09:00");
});

/** Publishes another version over the one in `folder`: each script has a new name, and the pages a mark. */
function publishNext(folder) {
  const renamed = (text) => text.replace(/(-[\w-]{8})\.js\b/g, "$1-next.js").replaceAll("<body>", "<body data-next>");
  for (const name of readdirSync(folder, { recursive: true }).filter((each) => /\.(html|js)$/.test(each))) {
    const text = renamed(readFileSync(join(folder, name), "utf8")).replace('BUILD = {"version":"', "$&next");
    rmSync(join(folder, name));
    writeFileSync(join(folder, renamed(name)), text);
  }
}

browserTest("an update waits for the GM, and no window mixes two versions", async (visit) => {
  const folder = join(scratch(), "app");
  cpSync("dist/app", folder, { recursive: true });
  const { url } = await hostLink({ folder });
  const page = await visit(url);
  const isNext = (window) => window.evaluate(() => "next" in document.body.dataset).catch(() => false);
  await shows(page.locator("main"), "works here with no internet");
  await tap(page, /Try the example party/);
  await tap(page, "+ Hour");

  publishNext(folder);
  const second = await windowBeside(page, url);
  await second.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await turnTo(second, "Campaigns");
  await shows(second.locator("main"), "A new version of Conjury is ready");
  await inspect(second, "link-update");

  // The host no longer has this version's files, and play goes on with nothing said.
  await tap(page, "+ Hour");
  await turnTo(page, "Paper");
  await shows(page.locator("main"), "Zoot");
  await page.reload();
  await shows(page.locator(".clock"), "10:00");
  expect(await page.locator("body").innerText()).not.toContain("new version");
  expect([await isNext(page), await isNext(second)]).toEqual([false, false]);

  // A window that goes round the kept version gets the new one, and must wait.
  const eager = await windowBeside(page, "manifest.json");
  const devtools = await eager.context().newCDPSession(eager);
  await devtools.send("Network.enable");
  await devtools.send("Network.setBypassServiceWorker", { bypass: true });
  await eager.goto(url);
  await shows(eager.locator("main"), "Conjury is open in another window");
  await inspect(eager, "link-elsewhere");
  await eager.close();

  await tap(second, "Update now");
  await expect.poll(async () => [await isNext(page), await isNext(second)]).toEqual([true, true]);
  await tap(page, "+ Hour");
  await shows(second.locator(".clock"), "11:00");
  expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining(" next")]);
});

browserTest("a browser that cannot keep a campaign says so before play", async (visit) => {
  const { url } = await hostLink();
  const insecure = await visit(url.replace("127.0.0.1", "conjury.test"));
  await shows(insecure.locator("main"), "This address cannot keep a campaign");

  const page = await visit(`${url}manifest.json`);
  const devtools = await page.context().newCDPSession(page);
  const setQuota = (quotaSize) =>
    devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(url).origin, quotaSize });
  await setQuota(1);
  await page.goto(url);
  await shows(page.locator("main"), "This browser cannot keep a campaign", "quota");
  expect(await page.getByRole("button").allInnerTexts()).toEqual(["Try again"]);
  await inspect(page, "link-refused");
  await setQuota(undefined);
  await tap(page, "Try again");
  await tap(page, /Try the example party/);
  await shows(page.locator(".clock"), "08:00");
});
