import { existsSync, renameSync } from "node:fs";
import type { Surroundings } from "../campaign/campaign.ts";
import type { Deed, Entry } from "../campaign/entry.ts";
import { type Founding, found } from "../campaign/founding.ts";
import { MemoryLedger } from "../campaign/ledger.ts";
import { KINDS } from "../campaign/records.ts";
import { Replay } from "../campaign/state.ts";
import { backupFolder } from "./backup-names.ts";
import { guarded } from "./faults.ts";
import { SCHEMA, writeEntry, writeRecords } from "./format.ts";
import { newCampaignPath } from "./home.ts";
import { seal, standingOf } from "./seals.ts";
import { type Connection, connected } from "./sqlite.ts";
import { writeWhole } from "./whole-files.ts";

function fill(connection: Connection, log: Iterable<readonly [Entry, Deed]>): void {
  connection.exec(SCHEMA);
  const replay = new Replay();
  for (const [entry, deed] of log) {
    writeEntry(connection, entry, deed);
    replay.add(deed.changes);
  }
  const { state } = replay;
  const records = KINDS.flatMap((kind) => state.all(kind).map(({ id }) => ({ kind, id })));
  writeRecords(connection, state, records);
}

function setAside(leftover: string): void {
  if (existsSync(leftover)) renameSync(leftover, `${leftover}.before-${Date.now()}`);
}

/** Writes a log as a new campaign file. Never overwrites, and leaves no file unless it is whole. */
export function writeCampaign(path: string, log: Iterable<readonly [Entry, Deed]>, keepBackups = false): void {
  guarded(path, "write", () => {
    writeWhole(path, false, (partial) => {
      connected(partial, (connection) => connection.transaction("IMMEDIATE", () => fill(connection, log)));
      // A campaign once at this path may have left a journal, which SQLite would roll back into the new one, and
      // backups, which would pass for the new one's and be thinned with them.
      setAside(`${path}-journal`);
      if (!keepBackups) setAside(backupFolder(path));
    });
    seal(standingOf(path));
  });
}

/** Makes a campaign at `path`, or in the data folder under its own name, and returns where it is. */
export function createCampaign(path: string | undefined, founding: Founding, surroundings: Surroundings): string {
  const ledger = new MemoryLedger();
  found(ledger, founding, surroundings);
  const place = path ?? newCampaignPath(ledger.state.table.name);
  writeCampaign(place, [[ledger.last as Entry, ledger.deed(1)]]);
  return place;
}
