import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, beforeEach } from "vitest";

// Every test gets a data folder of its own, so that none can touch the user's.
const root = mkdtempSync(join(tmpdir(), "conjury-test-"));
process.env.CONJURY_TEST_ROOT = root;
process.env.CONJURY_HOME = join(root, "home");
delete process.env.CONJURY_CAMPAIGN;

beforeEach(() => {
  process.env.CONJURY_HOME = mkdtempSync(join(root, "home-"));
});
afterAll(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));

fc.configureGlobal({ seed: 1981 });
