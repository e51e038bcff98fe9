import { spawnSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { join, resolve } from "node:path";

export const BIN = resolve("dist/cli/conjury.js");

export const scratch = () => mkdtempSync(join(process.env.CONJURY_TEST_ROOT, "scratch-"));

/** Runs the built command line. `results` holds each line of output that is JSON. */
export function conjury(words, options = {}) {
  const ran = spawnSync(process.execPath, [BIN, ...words], { encoding: "utf8", maxBuffer: 2 ** 28, ...options });
  const results = words.includes("--json")
    ? ran.stdout
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line))
    : [];
  return { code: ran.status, out: ran.stdout, err: ran.stderr, results, result: results[0] };
}

/** A new campaign file, with ways to run one command or a script on it. */
export function campaignOnDisk(...flags) {
  const folder = scratch();
  const path = join(folder, "test.conjury");
  const made = conjury(["new", ...flags, "-c", path]);
  if (made.code !== 0) throw new Error(made.err);
  return {
    folder,
    path,
    plain: (...words) => conjury([...words, "-c", path]),
    json: (...words) => conjury([...words, "-c", path, "--json"]),
    script: (input, ...words) => conjury(["run", "-", "--keep-going", "-c", path, "--json", ...words], { input }),
  };
}
