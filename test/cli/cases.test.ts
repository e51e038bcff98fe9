import { readdirSync, readFileSync } from "node:fs";
import { split } from "shlex";
import { expect, test } from "vitest";
import { campaignOnDisk } from "../support/cli.ts";

// A case is a script in which a line `#= path=value …` says what the command above it must answer.
const FOLDER = "test/fixtures/cases";

function stepsOf(script) {
  const steps = [];
  for (const line of script.split("\n")) {
    if (line.startsWith("#=")) steps.at(-1).wanted.push(...split(line.slice(2)).map((pair) => pair.split(/=(.*)/, 2)));
    else if (line.trim() && !line.startsWith("#")) steps.push({ line, wanted: [] });
  }
  return steps;
}

test.each(readdirSync(FOLDER))("%s", (name) => {
  const script = readFileSync(`${FOLDER}/${name}`, "utf8");
  const steps = stepsOf(script);
  const { results } = campaignOnDisk().script(script);

  expect(results).toHaveLength(steps.length);
  for (const [index, { line, wanted }] of steps.entries()) {
    const result = results[index];
    const refused = wanted.some(([path]) => path === "error.code");
    expect.soft(result.ok, `${line}: ${result.error?.message}`).toBe(!refused);
    for (const [path, value] of wanted) {
      const found = path.split(".").reduce((within, key) => within?.[key], result);
      expect.soft(String(found), `${line}: ${path}`).toBe(value);
    }
  }
});
