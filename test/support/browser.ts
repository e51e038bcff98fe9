import { mkdirSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { BROWSER, LAUNCH, NO_BROWSER } from "./find-browser.js";

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** A test that is given `visit(url, device)`, and fails if any page throws. With no browser it is skipped, except under CI. */
export function browserTest(name, body) {
  test(name, { timeout: 300_000 }, async ({ skip }) => {
    if (!BROWSER && process.env.CI) throw new Error(NO_BROWSER);
    if (!BROWSER) {
      console.warn(NO_BROWSER);
      skip(NO_BROWSER);
    }
    const browser = await chromium.launch(LAUNCH);
    onTestFinished(() => browser.close());
    const errors = [];
    await body(async (url, device = LAPTOP) => {
      const page = await (await browser.newContext(device)).newPage();
      page.setDefaultTimeout(20_000);
      page.context().on("weberror", (thrown) => errors.push(thrown.error().message));
      page.on("dialog", (dialog) => errors.push(`A script opened ${dialog.type()}`));
      await page.goto(url);
      return page;
    });
    expect(errors).toEqual([]);
  });
}

/** Waits until the locator's text holds all of these. */
export async function shows(locator, ...texts) {
  for (const text of texts)
    await expect.poll(async () => (await locator.innerText()).replace(/\s+/g, " ")).toMatch(text);
}

/** Waits until a screen reader would say each text there. */
export async function says(locator, ...texts) {
  for (const text of texts) await expect.poll(() => locator.ariaSnapshot()).toMatch(text);
}

export const tap = (within, name) => within.getByRole("button", { name, exact: typeof name === "string" }).click();

function smallTargets() {
  const within = document.querySelector("dialog[open]") ?? document;
  const underMouse = (element) => matchMedia("(pointer: fine)").matches && element.closest(".dense, dialog");
  const least = (element) => (underMouse(element) ? 31.5 : 43.5);
  return [...within.querySelectorAll("button, a[href], input, select, textarea, summary")]
    .map((element) => ({ element, box: element.getBoundingClientRect() }))
    .filter(({ element, box }) => element.checkVisibility() && Math.min(box.width, box.height) < least(element))
    .map(({ element }) => element.outerHTML.slice(0, 100));
}

const scrollsSideways = () =>
  [document.documentElement, ...document.querySelectorAll("dialog[open]")].some(
    (each) => each.scrollWidth > each.clientWidth,
  );

/** Holds the screen as it stands to the bar for every screen. Set CONJURY_SHOTS to a folder to keep pictures of it. */
export async function inspect(page, name) {
  const shoot = async (suffix) => {
    if (!process.env.CONJURY_SHOTS) return;
    mkdirSync(process.env.CONJURY_SHOTS, { recursive: true });
    await page.screenshot({ path: `${process.env.CONJURY_SHOTS}/${name}-${suffix}.png` });
  };
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const { violations, incomplete } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    // Axe allows that text in the colour of its background may be hidden on purpose. None here is.
    const blank = incomplete.flatMap(({ nodes }) =>
      nodes.filter(({ any }) => any[0]?.data?.messageKey === "equalRatio"),
    );
    expect
      .soft(
        blank.map(({ html }) => html),
        `${name}, ${colorScheme}: blank text`,
      )
      .toEqual([]);
    expect
      .soft(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)}`),
        `${name}, ${colorScheme}`,
      )
      .toEqual([]);
    await shoot(colorScheme);
  }
  expect.soft(await page.evaluate(smallTargets), `${name}: touch targets`).toEqual([]);
  const size = page.viewportSize();
  await page.setViewportSize({ width: 320, height: 700 });
  expect.soft(await page.evaluate(scrollsSideways), `${name}: scrolls sideways at 320 px`).toBe(false);
  await shoot("320");
  await page.setViewportSize(size);
}
