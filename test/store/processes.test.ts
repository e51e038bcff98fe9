import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { statSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BIN, campaignOnDisk } from "../support/cli.ts";
import { join, startTable } from "../support/table.ts";

const KILLS = Number(process.env.CONJURY_KILLS ?? 20);

/** A real process that passes a second at a time, and counts the actions that it reports done. */
function writer({ path, folder }, seconds) {
  writeFileSync(`${folder}/script`, "pass 1s\n".repeat(seconds));
  const child = spawn(process.execPath, [BIN, "run", `${folder}/script`, "-c", path, "--json"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  let output = "";
  child.stdout.on("data", (chunk) => {
    output += chunk;
  });
  return { child, done: once(child, "close").then(() => output.match(/"ok":true/g)?.length ?? 0) };
}

/** The seconds passed, by the clock and by the length of the log. */
function passed(campaign) {
  const [status, log] = campaign.script("status\nlog --last 1").results;
  expect(status.ok, status.error?.message).toBe(true);
  const [day, hours, minutes, seconds] = status.clock.match(/\d+/g).map(Number);
  const byClock = (day - 1) * 86_400 + (hours - 8) * 3_600 + minutes * 60 + seconds;
  expect(log.entries[0].entry - 1).toBe(byClock);
  return byClock;
}

test(`${KILLS} kills of a writer lose no action that was reported done`, { timeout: 10_000 * KILLS }, async () => {
  const campaign = campaignOnDisk("--example");
  let total = 0;
  for (const delay of fc.sample(fc.noBias(fc.nat(60)), KILLS)) {
    const { child, done } = writer(campaign, 5_000);
    await once(child.stdout, "data");
    await sleep(delay);
    child.kill("SIGKILL");
    const reported = await done;
    const now = passed(campaign);
    // The one action in hand may have reached the disk without being reported.
    expect(now - total - reported).toBeOneOf([0, 1]);
    total = now;
  }
});

test("the server and two command lines writing at once lose and double nothing", async () => {
  const campaign = campaignOnDisk("--example");
  const gm = await join((await startTable("-c", campaign.path, "--port", "0")).url);
  const writers = [writer(campaign, 300), writer(campaign, 300)];
  let writing = true;
  const finished = Promise.all(writers.map(({ done }) => done)).finally(() => {
    writing = false;
  });
  let saves = 0;
  for (let tries = 0; tries < 5_000 && (writing || saves < 100); tries++) {
    const { status, body } = await gm.act({ type: "save", who: "Pip" });
    if (status === 200) saves++;
    // On a slow disk the scripts can keep the file for longer than a tap may wait. Such a tap must not count.
    else expect(body.error.message).toContain("another program is holding it");
  }

  expect(await finished).toEqual([300, 300]);
  const types = campaign.json("log", "--last", "9999").result.entries.map(({ type }) => type);
  expect(types.toSorted()).toEqual(["began", ...Array(600).fill("passed"), ...Array(saves).fill("saved")]);
  expect(types.indexOf("passed")).toBeLessThan(types.lastIndexOf("saved"));
  expect(types.indexOf("saved")).toBeLessThan(types.lastIndexOf("passed"));
  await expect.poll(() => gm.view.clock.time).toBe("08:10");
});

test("screens follow a change that the server first meets while refusing a tap", async () => {
  const campaign = campaignOnDisk("--example");
  const gm = await join((await startTable("-c", campaign.path, "--port", "0")).url);
  const { done } = writer(campaign, 50);
  for (let tries = 0; tries < 300; tries++) await gm.act({ type: "redo" });
  await done;
  await expect.poll(() => gm.view.clock.time).toBe("08:00:50");
});

test.runIf(process.platform === "linux")(
  "a write that the disk refuses is reported, and the last good state stands",
  () => {
    const campaign = campaignOnDisk("--example");
    campaign.json("pass", "1s");
    const limit = `--fsize=${statSync(campaign.path).size + 20_000}`;
    const words = [limit, process.execPath, BIN, "run", "-", "--keep-going", "--json", "-c", campaign.path];
    const { stdout, status } = spawnSync("prlimit", words, {
      input: `${"pass 1s\n".repeat(120)}status`,
      encoding: "utf8",
    });
    const results = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const standing = results.pop();
    const done = results.filter(({ ok }) => ok).length;

    expect(status).toBe(3);
    expect(results.at(-1).error).toMatchObject({
      code: "cannot-write",
      message: expect.stringMatching(/full.*Nothing was changed/),
    });
    expect(done).toBeGreaterThan(0);
    expect(passed(campaign)).toBe(1 + done);
    expect(standing.clock).toBe(campaign.json("status").result.clock);
  },
);
