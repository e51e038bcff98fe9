import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { backupFolder, backupPath, backupsOf, surplus } from "./backup-names.ts";
import { connected } from "./sqlite.ts";
import { verify } from "./verify.ts";
import { PARTIAL, writeWhole } from "./whole-files.ts";

/** Copies a campaign to a new file, and keeps the copy only if it checks out. */
export function copyCampaign(from: string, to: string, overwrite = false): void {
  writeWhole(to, overwrite, (partial) => {
    connected(from, (source) => source.run("VACUUM campaign INTO ?", partial));
    connected(partial, verify);
  });
}

/** Makes a dated backup and then thins the old ones. The caller holds the write lock, and has yet to write. */
export function backUp(campaign: string, at: number): void {
  const folder = backupFolder(campaign);
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder)) if (name.includes(PARTIAL)) rmSync(join(folder, name), { force: true });

  const path = backupPath(campaign, at);
  // Under the lock nobody else can take the name, so the backup appears in one step and is never there half made.
  if (!existsSync(path)) copyCampaign(campaign, path, true);
  for (const old of surplus(backupsOf(campaign))) if (old.path !== path) rmSync(old.path, { force: true });
}
