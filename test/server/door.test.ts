import { once } from "node:events";
import { readdirSync, renameSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { campaignOnDisk, conjury, scratch } from "../support/cli.ts";
import { join, startTable } from "../support/table.ts";

async function statusOf(port, path, headers) {
  const asks = path.startsWith("/api/") && path !== "/api/stream";
  const sent = request({ host: "127.0.0.1", port, path, headers, method: asks ? "POST" : "GET", agent: false });
  const [response] = await once(sent.end(asks ? "{}" : undefined), "response");
  response.destroy();
  return response.statusCode;
}

/** Another loopback address, which a table bound to 127.0.0.1 alone does not hear. */
function hearsOthers(port) {
  const socket = connect(port, "127.0.0.2");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

async function exampleTable(...flags) {
  const campaign = campaignOnDisk("--example");
  const table = await startTable("--port", "0", ...flags);
  return { campaign, table, gm: await join(table.url) };
}

test("nothing of a campaign is served without the secret, or to a foreign host or page", async () => {
  const { table, gm } = await exampleTable();
  const { port } = table;
  for (const path of ["stream", "log", "campaigns", "campaigns/download", "paper", "spells"]) {
    expect(await statusOf(port, `/api/${path}`, {}), path).toBe(401);
    expect(await statusOf(port, `/api/${path}`, { authorization: `${gm.headers.authorization}x` }), path).toBe(401);
    expect(await statusOf(port, `/api/${path}`, gm.headers), path).toBe(200);
  }
  for (const foreign of [
    { host: `rebound.example:${port}` },
    { origin: "http://other.example" },
    { origin: "null" },
    { origin: "http://127.0.0.1:1" },
  ]) {
    for (const path of ["/", "/api/log"]) expect(await statusOf(port, path, { ...gm.headers, ...foreign })).toBe(403);
  }
  expect(await (await fetch(`http://127.0.0.1:${port}/`)).text()).not.toMatch(/example|Zoot/);
});

test.runIf(process.platform === "linux")(
  "the table listens on loopback until the GM opens it to the room",
  async () => {
    const { table, gm } = await exampleTable();
    const host = `${gm.view.room.address}:${table.port}`;
    expect([await hearsOthers(table.port), await statusOf(table.port, "/", { host })]).toEqual([false, 403]);
    await gm.send("room", { open: true });
    expect([await hearsOthers(table.port), await statusOf(table.port, "/", { host })]).toEqual([true, 200]);

    await table.stop();
    const again = await startTable();
    expect(await hearsOthers(table.port)).toBe(true);
    await (await join(again.url)).send("room", { open: false });
    expect(await hearsOthers(table.port)).toBe(false);

    await again.stop();
    const forOneRun = await startTable("--lan");
    expect(await hearsOthers(table.port)).toBe(true);
    await forOneRun.stop();
    await startTable();
    expect(await hearsOthers(table.port)).toBe(false);
  },
);

test("oversized and malformed requests are refused, and the table goes on", async () => {
  const { gm } = await exampleTable();
  const malformed = [
    "",
    "{",
    "null",
    "[]",
    `${"[".repeat(100_000)}${"]".repeat(100_000)}`,
    { action: {} },
    gm.tap(null),
    gm.tap({ type: "constructor" }),
    gm.tap({ type: "add", name: { a: 1 } }),
    gm.tap({ type: "add", name: "a\u0000b" }),
    gm.tap({ type: "save", who: "Pip" }, { faces: [0] }),
  ];
  for (const body of malformed)
    expect(await gm.send("act", body)).toMatchObject({ status: 400, body: { error: { code: "bad-input" } } });
  expect(await gm.send("act", gm.tap({ type: "note", text: "x".repeat(300_000) }))).toMatchObject({
    status: 413,
    body: { error: { message: expect.stringContaining("256 kB") } },
  });
  expect((await gm.send("campaigns/open", { path: "/somewhere/else.conjury" })).status).toBe(400);
  expect((await gm.upload("campaigns/upload", "not a campaign")).body.error.message).toMatch(
    /^That file cannot be restored/,
  );
  expect((await gm.act({ type: "save", who: "Pip" })).status).toBe(200);
});

test("a file that goes missing is reported, counts nothing, and is picked up again", async () => {
  const { campaign, gm } = await exampleTable();
  renameSync(campaign.path, `${campaign.path}.away`);
  const { status, body } = await gm.act({ type: "pass", time: "1h" });
  expect([status, body.error.message]).toEqual([503, expect.stringContaining("moved or deleted")]);
  await expect.poll(() => gm.view.fault).toContain("moved or deleted");

  renameSync(`${campaign.path}.away`, campaign.path);
  await expect.poll(() => gm.view.fault).toBeNull();
  await gm.act({ type: "pass", time: "2h" });
  expect(campaign.json("status").result.clock).toBe("Day 1 10:00:00");
});

test("a table whose last campaign is damaged still opens, and leads back to a backup", async () => {
  const campaign = campaignOnDisk("--example");
  campaign.json("pass", "1h");
  writeFileSync(campaign.path, "");
  const gm = await join((await startTable("--port", "0")).url);
  expect(gm.view).toMatchObject({ campaign: null, fault: expect.stringContaining("damaged") });

  const [{ path, backups }] = (await gm.send("campaigns")).body;
  await gm.send("campaigns/restore", { path, backup: backups[0].name });
  await expect.poll(() => gm.view.cards?.length).toBe(12);
});

test("a busy port is explained if it was asked for, and left behind if it was not", async () => {
  const { table } = await exampleTable();
  expect(conjury(["serve", "--no-open"])).toMatchObject({ code: 0, out: expect.stringContaining("already running") });
  expect(await table.stop("SIGINT")).toBe(0);

  const squatter = createServer((_, response) => response.end()).listen(table.port, "127.0.0.1");
  onTestFinished(() => squatter.close());
  await expect(startTable("--port", table.port)).rejects.toThrow("in use by another program");
  expect((await startTable()).port).not.toBe(table.port);
});

/** Makes `listen` succeed on a port that is taken, as it can on macOS and Windows. */
const LENIENT_LISTEN = `data:text/javascript,${encodeURIComponent(`
  import { Server } from "node:net";
  const { listen } = Server.prototype;
  Server.prototype.listen = function (_, ...rest) { return listen.call(this, 0, ...rest); };
`)}`;

test("a running table is found even where listening on its port would succeed", async () => {
  await exampleTable("--lan");
  const env = { ...process.env, NODE_OPTIONS: `--import ${LENIENT_LISTEN}` };
  expect(conjury(["serve", "--no-open"], { env, timeout: 15_000 }).out).toContain("already running");
});

test("a request that is cut off prints nothing and leaves nothing, and the table goes on", async () => {
  const temporary = scratch();
  vi.stubEnv("TMPDIR", temporary);
  onTestFinished(() => vi.unstubAllEnvs());
  const { table, gm } = await exampleTable();
  const named = encodeURIComponent('{"name":"list.csv"}');
  for (const name of [
    "campaigns/upload?input={}",
    `import/upload?input=${named}`,
    "house-rules/upload?input={}",
    "act",
  ]) {
    const headers = { ...gm.headers, "content-length": 50_000, expect: "100-continue" };
    const sending = request(gm.address(name), { method: "POST", headers, agent: false }).on("error", () => {});
    await once(sending, "continue");
    await new Promise((sent) => sending.write("name,level\n", sent));
    await gm.send("log");
    sending.destroy();
  }
  expect((await gm.act({ type: "save", who: "Pip" })).status).toBe(200);
  await expect.poll(() => readdirSync(temporary).filter((name) => name.startsWith("conjury-"))).toEqual([]);
  expect(await table.stop()).toBe(0);
  expect(table.errors).toEqual([]);
});

test("a data folder that cannot be written does not stop a campaign that is elsewhere", async () => {
  const campaign = campaignOnDisk("--example");
  process.env.CONJURY_HOME = `${campaign.path}/home`;
  const gm = await join((await startTable("-c", campaign.path, "--port", "0")).url);
  await gm.act({ type: "seat", name: "Left", characters: ["Pip"] });
  await expect.poll(() => gm.view.seats.length).toBe(1);
  const seat = await join(gm.view.seats[0].link);
  expect((await seat.act({ type: "save", who: "Pip" })).status).toBe(200);
  expect((await gm.send("revoke", { seat: gm.view.seats[0].id })).status).toBe(503);
  await expect.poll(() => seat.ended).toBe(true);
});
