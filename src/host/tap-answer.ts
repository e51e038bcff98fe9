import type { ActionReport, Entry } from "../campaign/entry.ts";
import { lineOf } from "../campaign/history/lines.ts";
import type { Ledger } from "../campaign/ledger.ts";
import type { Seat } from "../campaign/records.ts";
import { type ReportView, reportView } from "../views/lines.ts";

export interface TapAnswer extends ReportView {
  /** The entry's number, which only the GM may learn. */
  readonly entry?: number;
}

/** Whether the entry began an effect or a conjuring, and nothing of that is left. */
function hasEnded(ledger: Ledger, { number }: Entry): boolean {
  const { state } = ledger;
  const began = ledger
    .changesOf(number)
    .changes.some(({ kind, before, after }) =>
      kind === "effects" ? !before : before && after && "conjuring" in after && after.conjuring,
    );
  const running = [
    ...state.all("effects"),
    ...state.all("characters").flatMap(({ conjuring }) => conjuring ?? []),
  ].some(({ entry }) => entry === number);
  return began && !running;
}

function whatSince(ledger: Ledger, entry: Entry, seat: Seat | null): string | null {
  const { undone, takenBack } = lineOf(ledger, entry.number);
  if (undone) return "That has since been undone.";
  if (takenBack) return "That has since been taken back.";
  // What an item set going may be a secret from its user.
  const mayKnow = !seat || entry.event.type !== "used";
  return mayKnow && hasEnded(ledger, entry) ? "It is no longer running." : null;
}

/** What the screen that tapped is told. A retry may find its entry far back in the log, and is told what is true now. */
export function answerFor(ledger: Ledger, entry: Entry, seat: Seat | null): TapAnswer | null {
  const report: ActionReport | null = seat ? entry.told : entry;
  if (!report) return null;
  const view = { ...reportView(report), ...(!seat && { entry: entry.number }) };
  const since = entry.number === ledger.last?.number ? null : whatSince(ledger, entry, seat);
  return since ? { ...view, text: `${view.text} ${since}`, summary: [], gist: null } : view;
}
