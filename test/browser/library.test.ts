import { resolve } from "node:path";
import { build } from "vite";
import { expect } from "vitest";
import { browserTest } from "../support/browser.ts";

browserTest("the built library plays in a browser", async (visit) => {
  const lib = { entry: resolve("dist/library/index.js"), name: "conjury", formats: ["iife"] };
  const [{ output }] = await build({ configFile: false, logLevel: "error", build: { write: false, lib } });
  const page = await visit("about:blank");
  await page.addScriptTag({ content: output[0].code });

  const text = await page.evaluate(
    () => new window.conjury.Campaign({ start: "example" }).act({ type: "cast", who: "Zoot", spell: "Fly" }, [4]).text,
  );
  expect(text).toBe("Zoot casts Fly for 60 Mana and 6 Magic, lasting 7 turns (1h 10m).");
});
