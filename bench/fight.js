import { chromium } from "playwright-core";
import { BROWSER, LAUNCH, NO_BROWSER } from "../test/support/find-browser.js";
import { LAPTOP, slowVisit, tap } from "./browser.js";
import { inPlay } from "./campaigns.js";
import { alone, conjury, skipped } from "./measure.js";
import { screenAt, serve } from "./screens.js";

/** Six heroes and thirty foes, with a Fire Ball landing on them all. The goblins will fall to it. */
const FIGHT = `add Tam --hp 4
add Goblin --count 6 --hp 1 --encounter Cave
add Orc --count 23 --hp 30 --magic 9 --encounter Cave
set Vex --encounter Cave --hp 30
encounter Cave on
cast Zoot "Fire Ball" --target Cave
fight on`;

export default async function fightSuite() {
  if (!BROWSER) return skipped("a fight", NO_BROWSER);
  const browser = await chromium.launch(LAUNCH);
  const campaign = inPlay("small");
  conjury(["run", "-", "-c", campaign], { input: FIGHT });
  const table = await serve(campaign);
  const gm = await screenAt(table.url);
  const { page } = await slowVisit(browser, table.url, LAPTOP);
  const undo = () => gm.act({ type: "undo" });
  const timed = (title, step, { tidy = undo, withinMs = 50 } = {}) =>
    alone(
      `GM, 6 heroes and 30 foes: ${title}`,
      async () => {
        const time = await step();
        await tidy();
        return time;
      },
      { rounds: 15, warmUps: 2, withinMs },
    );
  const leaving = { tidy: () => page.keyboard.press("Escape") };
  const tick = () => tap(page, ".foes .character .tick", "", ".targets");
  const resolve = (answer) => () => tap(page, ".resolve button", "Roll", answer);
  const openHitPoints = () => tap(page, ".foes .hit-points", "", ".hurt-or-heal");

  await timed("tick a row, until the spell is aimed anew", tick, { tidy: tick });
  await timed("resolve it, until the centre shows what befell whom", resolve(".recent .log"));
  await timed("resolve it, until every row shows it too", resolve(".foes"), { withinMs: 100 });
  await gm.act({ type: "resolve", who: "Zoot", skip: true });
  await timed("tap hit points, until they take a number", openHitPoints, leaving);
  await timed("hurt a foe, until its row shows it", async () => {
    await openHitPoints();
    await page.keyboard.type("3");
    return tap(page, ".hurt-or-heal button", "Hurt", ".foes .hit-points");
  });
  await timed("tap + Round, until the clock shows it", () => tap(page, ".clock-bar button", "Round", ".clock"));
  await timed("tap a spell, until its dialog shows", () => tap(page, ".chip", "Sleep", "dialog"), leaving);
  await timed("tap a spell, until its sum shows", () => tap(page, ".chip", "Sleep", "dialog .big"), leaving);
  await timed("tap Cast, until the log shows it", async () => {
    await tap(page, ".chip", "Shield", "dialog .big");
    return tap(page, "dialog .big", "Cast", ".recent .log");
  });
  await timed("take them all off, until they have gone", () => tap(page, ".foes button", "Take off", ".foes"));
  await gm.act({ type: "encounter", encounter: "Cave", onStage: false });
  await timed("bring them all on, until their rows show", () => tap(page, ".foes button", "Bring on", ".foes"));
  await browser.close();
  return table.stop();
}
