import { chromium } from "playwright-core";
import { BROWSER, LAUNCH, NO_BROWSER } from "../test/support/find-browser.js";
import { inPlay } from "./campaigns.js";
import { alone, sized, skipped } from "./measure.js";
import { screenAt, seatAll, serve } from "./screens.js";

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const TAP = { withinMs: 100, rounds: 15, warmUps: 2 };

/** In the page: `painted(ready)` gives the time of the first frame drawn once `ready()` holds. */
export function definePainted() {
  window.painted = (ready) =>
    new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error("The screen never answered")), 20_000);
      const look = () => (ready() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look));
      requestAnimationFrame(look);
    });
  window.usable = window.painted(() => document.querySelector(":is(button.thing, button.chip):enabled"));
}

/** Opens a link with nothing cached, on a processor slowed fourfold. */
export async function slowVisit(browser, url, device) {
  const page = await (await browser.newContext(device)).newPage();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(definePainted);
  await page.goto(url, { waitUntil: "commit" });
  await page.waitForFunction(() => window.usable);
  return { page, ms: await page.evaluate(() => window.usable) };
}

/** From a click on the first `target` that holds `text`, until a frame shows `answer` with new words in it. */
export const tap = (page, target, text, answer) =>
  page.evaluate(
    async ([target, text, answer]) => {
      const words = () => document.querySelector(answer)?.textContent;
      const find = () => [...document.querySelectorAll(target)].find((each) => each.textContent.includes(text));
      await window.painted(find);
      await new Promise((resolve) => setTimeout(resolve, 150));
      const [before, button] = [words(), find()];
      const start = performance.now();
      button.click();
      return { ms: (await window.painted(() => words() && words() !== before)) - start };
    },
    [target, text, answer],
  );

async function casting(title, page, gm) {
  const open = () => tap(page, "button.thing, button.chip", "Sleep", "dialog .big:enabled");
  const roll = () => tap(page, "dialog .big", "Roll", ".toast");
  const both = (timed) => async () => {
    await gm.act({ type: "pass", time: "1 day" });
    await page.waitForTimeout(200);
    return [await open(), await roll()][timed];
  };
  await alone(`${title}: tap a spell, until its sum shows`, both(0), TAP);
  await alone(`${title}: tap Roll, until the result shows`, both(1), TAP);
}

export default async function browserSuite() {
  if (!BROWSER) return skipped("the screens", NO_BROWSER);
  const browser = await chromium.launch(LAUNCH);
  for (const name of ["small", "long"]) {
    const table = await serve(inPlay(name));
    const [link] = await seatAll(table.url, ["Zoot"]);
    const gm = await screenAt(table.url);
    const loading = (url, device) => async () => {
      const { page, ms } = await slowVisit(browser, url, device);
      await page.context().close();
      return { ms };
    };

    await alone(`phone, ${name}: first load, until usable`, loading(link, PHONE), { withinMs: 1_000 });
    const { page: phone } = await slowVisit(browser, link, PHONE);
    await phone.evaluate(() => document.fonts.ready);
    const files = await phone.evaluate(() =>
      performance.getEntries().reduce((total, { transferSize = 0 }) => total + transferSize, 0),
    );
    const seat = await screenAt(link);
    seat.leave();
    sized(
      `phone, ${name}: first load, with its first view`,
      (files + Buffer.byteLength(JSON.stringify(seat.parts))) / 1000,
      "kB",
      { atMost: 80 },
    );
    await casting(`phone, ${name}`, phone, gm);
    await phone.context().close();

    await alone(`GM, ${name}: first load, until usable`, loading(table.url, LAPTOP), { rounds: 3 });
    const { page } = await slowVisit(browser, table.url, LAPTOP);
    await casting(`GM, ${name}`, page, gm);
    await alone(
      `GM, ${name}: tap + Turn, until the clock shows it`,
      () => tap(page, ".clock-bar button", "Turn", ".clock"),
      TAP,
    );
    await alone(`GM, ${name}: tap Undo, until the clock shows it`, () => tap(page, ".undo", "Undo", ".clock"), TAP);
    const turning = (title, answer) => async () => {
      const time = await tap(page, "nav a", title, answer);
      await tap(page, "nav a", "Rules", "main .chapter");
      return time;
    };
    await alone(`GM, ${name}: turn to the log`, turning("Log", ".page .log"), { rounds: 5 });
    await alone(`GM, ${name}: turn to the table`, turning("Table", ".character"), { rounds: 5 });
    await page.context().close();
    await table.stop();
  }
  return browser.close();
}
