import { defineAction } from "../definition.ts";
import type { Entry } from "../entry.ts";
import type { Ledger } from "../ledger.ts";
import { TAGS } from "../tags.ts";
import { type LogLine, linesOf } from "./lines.ts";

/** So long without an entry, in real time, ends an evening. */
export const IDLE_MS = 6 * 60 * 60 * 1000;

const PAGE = 200;

/** Founding, upgrading and naming a restored copy are no part of any evening's play. */
export const isPlay = ({ event }: Entry): boolean => !["began", "restocked", "renamed"].includes(event.type);

/** Whether an evening ends between two neighbouring lines. */
export const endsBetween = (earlier: LogLine, later: Entry): boolean =>
  (earlier.entry.event.type === "eveningEnded" && !earlier.undone) || later.at - earlier.entry.at >= IDLE_MS;

/** The lines of the latest evening before an entry, newest first. */
export function eveningBefore(ledger: Ledger, before = Number.MAX_SAFE_INTEGER): LogLine[] {
  const evening: LogLine[] = [];
  for (
    let page = ledger.find([TAGS.worded], before, PAGE);
    page.length > 0;
    page = ledger.find([TAGS.worded], page.at(-1)?.number ?? 0, PAGE)
  ) {
    for (const line of linesOf(ledger, page.filter(isPlay))) {
      const later = evening.at(-1);
      if (later && endsBetween(line, later.entry)) return evening;
      evening.push(line);
    }
  }
  return evening;
}

export const EVENING_ACTIONS = {
  "end-evening": defineAction({
    fields: () => ({}),
    seat: null,
    run: (): { type: "eveningEnded" } => ({ type: "eveningEnded" }),
    events: { eveningEnded: { topic: "table", sentence: () => "The evening ends.", told: ({ type }) => ({ type }) } },
  }),
};
