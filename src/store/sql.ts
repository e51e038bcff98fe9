export type SqlValue = string | number;

/** All that the store needs of a platform's SQLite. Its main database is in memory, and files are attached to it. */
export interface Driver {
  exec(sql: string): void;
  run(sql: string, values: SqlValue[]): void;
  /** The first column of the first row, with the statement run to its end so that it holds no lock. */
  value(sql: string, values: SqlValue[]): unknown;
  /** The unsigned CRC-32 of a text's UTF-8. Every row read goes through it, so the platform gives its quickest. */
  crc32(text: string): number;
  close(): void;
}

/** One line of text for each row, as SQL. */
export interface Lines {
  readonly line: string;
  readonly from: string;
  readonly order: string;
}

export const USUAL_PATIENCE_MS = 15_000;

const utf8 = new TextDecoder();

/** A connection on which a campaign is attached as the schema `campaign`. */
export class Sql {
  inTransaction = false;

  constructor(protected readonly driver: Driver) {}

  exec(sql: string): void {
    this.driver.exec(sql);
  }

  run(sql: string, ...values: SqlValue[]): void {
    this.driver.run(sql, values);
  }

  attach(path: string, schema: "campaign" | "source"): void {
    this.run(`ATTACH ? AS ${schema}`, path);
  }

  waitForLocks(ms: number): void {
    this.exec(`PRAGMA busy_timeout = ${ms}`);
  }

  /** Zero if the query finds nothing. */
  number(query: string, ...values: SqlValue[]): number {
    return Number(this.driver.value(query, values) ?? 0);
  }

  /** Joined inside SQLite and read as bytes: many times quicker than rows, and safe if damage has broken the UTF-8. */
  lines({ line, from, order }: Lines, ...values: SqlValue[]): string[] {
    const query = `SELECT CAST(group_concat(${line}, char(10) ORDER BY ${order}) AS BLOB) FROM ${from}`;
    const bytes = this.driver.value(query, values) as Uint8Array | null;
    return bytes ? utf8.decode(bytes).split("\n") : [];
  }

  crc32(text: string): number {
    return this.driver.crc32(text);
  }

  /** `IMMEDIATE` shuts other writers out at once; `DEFERRED` only holds one view steady. One within another joins it. */
  transaction<Result>(mode: "IMMEDIATE" | "DEFERRED", work: () => Result): Result {
    if (this.inTransaction) return work();
    this.exec(`BEGIN ${mode}`);
    this.inTransaction = true;
    try {
      const result = work();
      this.exec("COMMIT");
      return result;
    } catch (error) {
      try {
        this.exec("ROLLBACK");
      } catch {
        // After a full disk SQLite has already rolled back.
      }
      throw error;
    } finally {
      this.inTransaction = false;
    }
  }

  close(): void {
    this.driver.close();
  }
}

/** Whether a driver may prepare it once and keep it. A pragma may take its answer as it is prepared. */
export const isReusable = (sql: string): boolean => !sql.startsWith("PRAGMA") || sql.endsWith("data_version");
