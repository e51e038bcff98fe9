import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { split } from "shlex";
import ts from "typescript";
import { expect, test } from "vitest";
import { conjury, scratch } from "./support/cli.ts";
import { rulesTables } from "./support/rules-tables.ts";

const PAGES = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

// An `sh` block holds commands, a `ts` block a program, and a block marked `file=NAME` a file that they use.
const blocksOf = (page) =>
  [...readFileSync(page, "utf8").matchAll(/^```(\w+)(?: file=(\S+))?\n(.*?)^```/gms)]
    .map(([, language, file, body]) => ({ language, file, body }))
    .filter(({ language, file }) => file || language === "sh" || language === "ts");

function runProgram(folder, source) {
  const path = join(folder, "example.mts");
  writeFileSync(path, source);
  const program = ts.createProgram([path], {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2023,
    skipLibCheck: true,
    types: ["node"],
    typeRoots: [resolve("node_modules/@types")],
  });
  const faults = [...program.getSemanticDiagnostics(program.getSourceFile(path)), ...program.emit().diagnostics];
  expect(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"))).toEqual([]);
  expect(spawnSync(process.execPath, ["example.mjs"], { cwd: folder, encoding: "utf8" })).toMatchObject({
    stderr: "",
    status: 0,
  });
}

test.each(PAGES.filter((page) => blocksOf(page).length > 0))("the examples in %s run", (page) => {
  const folder = scratch();
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(resolve("."), join(folder, "node_modules/conjury"), "junction");
  for (const { language, file, body } of blocksOf(page)) {
    if (file) writeFileSync(join(folder, file), body);
    else if (language === "ts") runProgram(folder, body);
    else {
      for (const line of body.trim().split("\n")) {
        const [name, ...words] = split(line.replace(/\s+# .*/, ""));
        const { code, err } = conjury(words, { cwd: folder });
        expect({ name, code }, `${line}\n${err}`).toEqual({ name: "conjury", code: 0 });
      }
    }
  }
});

test("the rules page gives every rule and setting as the product does", () => {
  expect(readFileSync("docs/rules.md", "utf8")).toContain(rulesTables());
});

test("every link between pages leads somewhere", () => {
  const broken = PAGES.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)]
      .filter(([, target, heading]) => {
        const path = target ? join(dirname(page), target) : page;
        return (
          !existsSync(path) ||
          (heading && !new RegExp(`^#+ ${heading.replaceAll("-", ".")}$`, "im").test(readFileSync(path, "utf8")))
        );
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});
