import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "./support/cli.ts";

// A check that finds no files passes, so each is shown a fault.

function check(tool, words, files) {
  const folder = scratch();
  for (const name of [".dependency-cruiser.cjs", "biome.json", ".gitignore", "tsconfig.json", "scripts"])
    cpSync(name, join(folder, name), { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const { status, stdout, stderr } = spawnSync(process.execPath, [resolve("node_modules", tool), ...words], {
    cwd: folder,
    encoding: "utf8",
  });
  return { status, said: stdout + stderr };
}

test("the import check catches an upward import, and Node in the rules", () => {
  const { status, said } = check("dependency-cruiser/bin/dependency-cruise.mjs", ["src"], {
    "src/store/file.ts": "export const file = 1;",
    "src/rules/bad.ts": 'import "../store/file.ts";\nimport "node:fs";',
  });
  expect(status).toBe(2);
  expect(said).toMatch(/rules-imports-upward/);
  expect(said).toMatch(/runs-in-a-browser/);
});

test("the linter catches the wall clock and entropy in the rules", () => {
  const { status, said } = check("@biomejs/biome/bin/biome", ["lint", "src"], {
    "src/rules/bad.ts": "export const luck = Date.now() + Math.random();",
  });
  expect(status).toBe(1);
  expect(said).toContain("given the time");
  expect(said).toContain("given its dice");
});
