// npm run bench [-- SUITE…]. A suite is a module whose default export measures with bench/measure.js.
import { cpus, loadavg } from "node:os";

const SUITES = {
  odds: () => import("./odds.js"),
  simulation: () => import("./simulation.js"),
  seats: () => import("./seats.js"),
  library: () => import("./library.js"),
  cli: () => import("./cli.js"),
  http: () => import("./http.js"),
  stalls: () => import("./stalls.js"),
  backups: () => import("./backups.js"),
  browser: () => import("./browser.js"),
  fight: () => import("./fight.js"),
  link: () => import("./link.js"),
  importing: () => import("./importing.js"),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) {
  console.error(`There is no suite "${unknown}". The suites are ${Object.keys(SUITES).join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0].toFixed(2)}`);
for (const name of asked.length > 0 ? asked : Object.keys(SUITES)) {
  console.log(`\n${name}`);
  await (await SUITES[name]()).default();
}
