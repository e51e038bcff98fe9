import initSqlite, { type Database, type PreparedStatement, type Sqlite3Static } from "@sqlite.org/sqlite-wasm";
import { buf as crcOfBytes } from "crc-32";
import { PAGE_BYTES } from "../store/format.ts";
import { type Driver, isReusable, Sql, type SqlValue } from "../store/sql.ts";
import { POOL, slotName } from "./pool.ts";

/** Paths under this are files in memory, so that a campaign can be copied out of a storage that is full. */
export const IN_MEMORY = "/scratch/";

export let sqlite: Sqlite3Static;

export async function loadSqlite(): Promise<void> {
  // The other ways to keep files need special headers, and would complain of their absence.
  const vfs = { opfs: true, "opfs-vfs": true, "opfs-wl": true, kvvfs: true };
  Object.assign(globalThis, { sqlite3ApiConfig: { disable: { vfs } } });
  sqlite = await initSqlite();
}

export const uriOf = (path: string): string =>
  `file:${encodeURI(slotName(path))}?vfs=${path.startsWith(IN_MEMORY) ? "memdb" : POOL}`;

/** SQLITE_IOERR, SQLITE_FULL and SQLITE_CANTOPEN. The pool reports a full quota as any of them. */
const NO_ROOM = [10, 13, 14];

/** Gives a refusal by the browser the `code` and words that the GM's message is made from. */
export function explained<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const { resultCode = 0, name } = error as Error & { resultCode?: number };
    if (!NO_ROOM.includes(resultCode & 0xff) && name !== "QuotaExceededError") throw error;
    const why = "this browser’s storage is full or failing. Save a copy, and free some space on this device";
    throw Object.assign(new Error(why), { code: "browser" });
  }
}

const utf8 = new TextEncoder();
const reused = new Uint8Array(2 ** 16);

function crc32(text: string): number {
  const { read, written } = utf8.encodeInto(text, reused);
  return crcOfBytes(read === text.length ? reused.subarray(0, written) : utf8.encode(text)) >>> 0;
}

/** This build garbles half of a surrogate pair, where every encoder, and so the checksum, replaces it. */
const wellFormed = (value: SqlValue): SqlValue =>
  typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;

function driverOf(database: Database): Driver {
  const statements = new Map<string, PreparedStatement>();
  const value = (sql: string, values: SqlValue[]): unknown =>
    explained(() => {
      if (!isReusable(sql)) return database.selectValue(sql);
      const statement = statements.get(sql) ?? database.prepare(sql);
      statements.set(sql, statement);
      try {
        if (values.length > 0) statement.bind(values.map(wellFormed));
        return statement.step() ? statement.get(0) : undefined;
      } finally {
        statement.reset(true);
      }
    });
  return {
    exec: (sql) => explained(() => database.exec(sql)),
    run: value,
    value,
    crc32,
    close: () => database.close(),
  };
}

export class Connection extends Sql {
  constructor(path: string) {
    super(driverOf(new sqlite.oo1.DB(":memory:")));
    try {
      this.attach(path, "campaign");
      // This build would make larger pages, and recovering a damaged file relies on their size.
      this.exec(`PRAGMA campaign.page_size = ${PAGE_BYTES}`);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  override attach(path: string, schema: "campaign" | "source"): void {
    super.attach(uriOf(path), schema);
  }
}
