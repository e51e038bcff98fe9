import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { crc32 } from "node:zlib";
import { FileFault, messageOf } from "../../basics/errors.ts";
import { type Driver, isReusable, Sql, type SqlValue, USUAL_PATIENCE_MS } from "../../store/sql.ts";

/** What Node's own SQLite and libsql have in common. */
interface Statement {
  run(...values: SqlValue[]): unknown;
  all(...values: SqlValue[]): object[];
}
interface Database {
  exec(sql: string): void;
  prepare(sql: string): Statement;
  close(): void;
}
type DatabaseClass = new (path: string, options: { readOnly: boolean }) => Database;

/** Node has had SQLite since 22.13. Some versions print a warning when it is loaded, which a GM can do nothing about. */
function builtIn(): DatabaseClass | undefined {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return (process.getBuiltinModule("node:sqlite") as { DatabaseSync: DatabaseClass } | undefined)?.DatabaseSync;
  } finally {
    process.emitWarning = emitWarning;
  }
}

function libsql(): DatabaseClass {
  try {
    return createRequire(import.meta.url)("libsql");
  } catch (error) {
    const why = messageOf(error).split("\n")[0];
    throw new FileFault(
      "cannot-read",
      `Node ${process.versions.node} has no SQLite of its own, and libsql would not load in its place (${why}). Install a newer Node from https://nodejs.org. No campaign was touched.`,
    );
  }
}

/**
 * Files are attached and not opened, because libsql holds an opened file until its statements are garbage collected,
 * and Windows can neither rename nor delete a file that is held.
 */
function driverOf(database: Database): Driver {
  const statements = new Map<string, Statement>();
  const prepared = (sql: string): Statement => {
    if (!isReusable(sql)) return database.prepare(sql);
    const statement = statements.get(sql) ?? database.prepare(sql);
    statements.set(sql, statement);
    return statement;
  };
  return {
    exec: (sql) => database.exec(sql),
    run: (sql, values) => void prepared(sql).run(...values),
    value: (sql, values) => Object.values(prepared(sql).all(...values)[0] ?? {})[0],
    crc32,
    close() {
      for (const { name } of prepared("PRAGMA database_list").all() as { name: string }[])
        if (name === "campaign" || name === "source") database.exec(`DETACH ${name}`);
      database.close();
    },
  };
}

/** The only place that knows the drivers. Neither is loaded until a file is opened. */
export class Connection extends Sql {
  constructor(path: string, patienceMs = USUAL_PATIENCE_MS, readOnly = false) {
    const own = builtIn();
    super(driverOf(new (own ?? libsql())(":memory:", { readOnly })));
    this.waitForLocks(patienceMs);
    try {
      this.attach(readOnly && !own ? `${pathToFileURL(path)}?mode=ro` : path, "campaign");
    } catch (error) {
      this.close();
      throw error;
    }
  }
}
