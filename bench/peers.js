// Other people's dice libraries are no dependency of Conjury. CONJURY_PEERS names the folder that holds them.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { delimiter, join, resolve } from "node:path";

const FOLDER = resolve(process.env.CONJURY_PEERS ?? ".");

export const missing = (name) => `${name} is not installed in $CONJURY_PEERS`;

/** An npm package in the peers' node_modules, or null. */
export function npmPeer(name) {
  const require = createRequire(join(FOLDER, "peers.js"));
  try {
    require.resolve(name);
  } catch {
    return null;
  }
  return require(name);
}

/** How to run a Python that can import that package, or null. */
export function pythonWith(name) {
  const program = process.env.PYTHON ?? "python3";
  const env = { ...process.env, PYTHONPATH: [FOLDER, process.env.PYTHONPATH].filter(Boolean).join(delimiter) };
  return spawnSync(program, ["-c", `import ${name}`], { env }).status === 0 ? { program, env } : null;
}
