import { expect, test } from "vitest";
import { REQUESTS } from "../../src/host/requests/index.ts";
import { screenOn, startHost } from "../support/host.ts";

const codeOf = async (reply) => (await reply).error?.code;

test("a stranger may ask nothing, and a seat only to play and to read the public log", async () => {
  const { host, seat } = await startHost();
  const [pip, stranger] = [await seat("Pip"), screenOn(host, "guess")];
  expect([stranger.refusal.error.code, stranger.view]).toEqual(["bad-link", null]);
  const open = [];
  for (const name of Object.keys(REQUESTS)) {
    expect(await codeOf(stranger.ask(name)), name).toBe("bad-link");
    if ((await codeOf(pip.ask(name))) !== "gm-only") open.push(name);
  }
  expect(open).toEqual(["preview", "act", "log/public"]);
});

test("every request refuses input of the wrong shape, and no other name is a request", async () => {
  const { gm } = await startHost();
  for (const name of Object.keys(REQUESTS)) {
    for (const input of [null, 7, { unheardOf: true }])
      expect(await codeOf(gm.ask(name, input)), name).toBe("bad-input");
  }
  expect(await codeOf(gm.ask("constructor"))).toBe("not-found");
  expect(await codeOf(gm.ask("room", { open: true }))).toBe("bad-input");
});

test("files go out and come back in as Blobs", async () => {
  const { gm } = await startHost();
  const rules = (await gm.ask("house-rules/download")).answer;
  await gm.act({ type: "rule", settings: { "level-cap": "yes" } });
  expect(gm.view.settings["level-cap"]).toBe("yes");
  await gm.ask("house-rules/upload", { file: rules });
  expect(gm.view.settings["level-cap"]).toBe("no");
  expect(await (await gm.ask("csv", { subject: "characters" })).answer.text()).toContain("Zoot");

  await gm.act({ type: "pass", time: "1h" });
  const { campaign } = gm.view;
  const file = (await gm.ask("campaigns/download")).answer;
  await gm.act({ type: "pass", time: "1h" });
  await gm.ask("campaigns/upload", { file });
  expect([gm.view.campaign === campaign, gm.view.clock.time]).toEqual([false, "09:00"]);

  const { error } = await gm.ask("house-rules/upload", { file: new Blob([new Uint8Array(300_000)]) });
  expect(error).toMatchObject({ code: "too-large", message: expect.stringContaining("64 kB") });
});

test("revoking a link ends its subscription and its requests at once", async () => {
  const { gm, seat } = await startHost();
  const pip = await seat("Pip");
  expect(gm.view.seats[0].connected).toBe(1);
  await gm.ask("revoke", { seat: gm.view.seats[0].id });
  expect([pip.ended, gm.view.seats[0].connected]).toEqual([true, 0]);
  expect(await codeOf(pip.act({ type: "save", who: "Pip" }))).toBe("bad-link");
});

test("the log is searched by its words", async () => {
  const { gm } = await startHost();
  for (const text of ["A troll under the bridge", "The bridge is out"]) await gm.act({ type: "note", text });
  const found = async (words) => (await gm.ask("log", { words })).answer.map(({ number }) => number);
  expect([await found("bridge"), await found("Bridge TROLL"), await found("ogre")]).toEqual([[3, 2], [2], []]);
});
