import { isLine } from "../campaign/entry.ts";
import type { Ledger } from "../campaign/ledger.ts";
import { type Line, readLog } from "../campaign/log.ts";
import { LOG_PAGE } from "../views/wire.ts";

/** The latest lines of the GM's log or the public one, newest first. Most actions only add one at the top. */
export class RecentLog<View> {
  private lines: readonly View[] = [];
  private readTo = 0;

  constructor(
    private readonly ledger: Ledger,
    private readonly told: boolean,
    private readonly viewOf: (line: Line) => View | null,
  ) {}

  latest(): readonly View[] {
    const entry = this.ledger.last;
    if (!entry || entry.number === this.readTo) return this.lines;
    if (entry.number !== this.readTo + 1 || entry.about !== null) {
      this.lines = this.viewsOf(readLog(this.ledger, { limit: LOG_PAGE, told: this.told }));
    } else if (this.told ? entry.told : isLine(entry)) {
      this.lines = [...this.viewsOf([{ entry, undone: false, takenBack: false, notes: [] }]), ...this.lines].slice(
        0,
        LOG_PAGE,
      );
    }
    this.readTo = entry.number;
    return this.lines;
  }

  private viewsOf(lines: readonly Line[]): View[] {
    return lines.flatMap((line) => this.viewOf(line) ?? []);
  }
}
