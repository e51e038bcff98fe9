import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { chromium } from "playwright-core";
import { BROWSER, LAUNCH, NO_BROWSER } from "../test/support/find-browser.js";
import { folder, inPlay, madeUpSpell } from "./campaigns.js";
import { alone, conjury, peakMegabytes, sized, skipped } from "./measure.js";
import { serve } from "./screens.js";

const FEW = { rounds: 3, warmUps: 0 };

async function timed(work) {
  const start = performance.now();
  await work();
  return { ms: performance.now() - start };
}

async function onTheCommandLine(title, file) {
  const importing = () => ["import", file, "-c", inPlay("small")];
  const run = () => {
    const words = importing();
    return timed(() => conjury(words));
  };
  await alone(`${title}: conjury import`, run, FEW);
  sized(`${title}: its peak memory`, peakMegabytes(importing()), "MB");
}

/** Imports through a new table, and returns what each step took. */
async function visit(browser, file) {
  const table = await serve(inPlay("small"));
  const page = await browser.newPage();
  await page.goto(table.url);
  await page.getByRole("link", { name: "Lists" }).click();
  const button = page.locator(".import-foot button:enabled");
  const shown = (selector, hasText) =>
    page.waitForFunction(
      ([selector, text]) => document.querySelector(selector)?.textContent.includes(text),
      [selector, hasText],
    );
  await shown(".listed", "Animate Dead");
  const steps = {
    "choose the file, until its preview shows": await timed(async () => {
      await page.locator("input[type=file]").setInputFiles(file);
      await shown(".import-foot", "added");
    }),
    "press Import, until it is done": await timed(async () => {
      await button.click();
      await shown("body > .toast", "is imported");
    }),
  };
  await shown(".listed", "Cantrap");
  steps["search the list"] = await timed(async () => {
    await page.getByLabel("Search").fill("trap 4321");
    await shown(".listed", "Cantrap 4321");
  });
  const status = process.platform === "linux" ? readFileSync(`/proc/${table.pid}/status`, "utf8") : "";
  await page.close();
  await table.stop();
  return { steps, kilobytes: /VmHWM:\s*(\d+)/.exec(status)?.[1] };
}

async function onTheScreen(title, file) {
  if (!BROWSER) return skipped(`${title}: the screen`, NO_BROWSER);
  const browser = await chromium.launch(LAUNCH);
  const visits = [];
  while (visits.length < FEW.rounds) visits.push(await visit(browser, file));
  await browser.close();
  const [{ steps, kilobytes }] = visits;
  for (const step of Object.keys(steps)) {
    const times = visits.map((each) => each.steps[step]);
    await alone(`${title}: ${step}`, () => times.pop(), FEW);
  }
  if (kilobytes) sized(`${title}: the table's peak memory`, kilobytes / 1024, "MB");
}

export default async function importing() {
  for (const rows of [5_000, 50_000]) {
    const file = join(folder, `${rows}.csv`);
    writeFileSync(file, Papa.unparse(Array.from({ length: rows }, (_, index) => madeUpSpell(index))));
    const title = `${rows.toLocaleString("en")} spells in CSV`;
    await onTheCommandLine(title, file);
    await onTheScreen(title, file);
  }
}
