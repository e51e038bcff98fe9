// The one way that suites time and print. A missed goal makes the run exit 1.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/**
 * @typedef {object} Side
 * @property {string} name
 * @property {() => unknown} run One timed go, which may be async. It may time itself, by returning `{ ms }`.
 * @property {number} [per] How many things a go does, if the time should be for one of them.
 */

export const BIN = fileURLToPath(new URL("../dist/cli/conjury.js", import.meta.url));

/** Runs a program to its end and returns what it printed. */
export function output(program, words, options = {}) {
  const ran = spawnSync(program, words, { encoding: "utf8", maxBuffer: 2 ** 28, ...options });
  if (ran.status !== 0) throw new Error(`${program} ${words.join(" ")} failed: ${ran.error ?? ran.stderr}`);
  return ran.stdout;
}

export const conjury = (words, options) => output(process.execPath, [BIN, ...words], options);

const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

export const peakMegabytes = (words) =>
  Number(
    output(process.execPath, ["--import", REPORT_MEMORY, BIN, ...words])
      .trim()
      .split("\n")
      .at(-1),
  ) / 1024;

/** The median time of each side, or another percentile. Sides take turns, so that a busy moment slows them alike. */
async function medians(sides, { rounds = 7, warmUps = 1, percentile = 50 }) {
  const times = sides.map(() => []);
  for (let round = -warmUps; round < rounds; round++) {
    for (const [index, { run, per = 1 }] of sides.entries()) {
      const start = performance.now();
      const ms = (await run())?.ms ?? performance.now() - start;
      if (round >= 0) times[index].push(ms / per);
    }
  }
  return times.map((each) => each.sort((one, other) => one - other)[Math.floor((each.length * percentile) / 100)]);
}

function duration(ms) {
  const [size, unit] = ms >= 1000 ? [1000, "s"] : ms >= 1 ? [1, "ms"] : ms >= 0.001 ? [0.001, "µs"] : [1e-6, "ns"];
  return `${Number((ms / size).toPrecision(3))} ${unit}`;
}

function print(title, figures, goal) {
  if (goal && !goal.met) process.exitCode = 1;
  console.log(`  ${title}\n    ${figures}${goal ? ` (goal ${goal.text}: ${goal.met ? "met" : "MISSED"})` : ""}`);
}

/**
 * Times two sides and prints their ratio. The goal is `timesFaster` (at least) or `timesAsLong` (at most).
 * @param {Side} ours
 * @param {Side} other
 */
export async function sideBySide(title, ours, other, { timesFaster, timesAsLong, ...options } = {}) {
  const [mine, theirs] = await medians([ours, other], options);
  const both = `${ours.name} ${duration(mine)}, ${other.name} ${duration(theirs)}`;
  if (timesAsLong) {
    const goal = { text: `at most ${timesAsLong}×`, met: mine / theirs <= timesAsLong };
    print(title, `${both}: ${(mine / theirs).toFixed(2)}× as long`, goal);
  } else {
    const goal = timesFaster && { text: `at least ${timesFaster}×`, met: theirs / mine >= timesFaster };
    print(title, `${both}: ${(theirs / mine).toFixed(1)}× as fast`, goal);
  }
}

/** Times one thing, against a goal of `withinMs` if it has one. */
export async function alone(title, run, { withinMs, per, ...options } = {}) {
  const [ms] = await medians([{ run, per }], options);
  print(title, duration(ms), withinMs && { text: `within ${duration(withinMs)}`, met: ms <= withinMs });
}

/** Prints a size, against a goal of `atMost` if it has one. */
export const sized = (title, size, unit, { atMost } = {}) =>
  print(
    title,
    `${Number(size.toPrecision(3))} ${unit}`,
    atMost && { text: `at most ${atMost} ${unit}`, met: size <= atMost },
  );

export const skipped = (title, reason) => print(title, `skipped: ${reason}`);
