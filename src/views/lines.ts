import { mishapTableOf } from "../campaign/casting/mishaps.ts";
import type { ActionReport, Entry } from "../campaign/entry.ts";
import { canBringBack, canTakeBack, type LogLine, readLog } from "../campaign/history/lines.ts";
import { retold } from "../campaign/history/retelling.ts";
import type { Ledger } from "../campaign/ledger.ts";
import { gistOf, sentence, summary, type Tone, toneOf } from "../campaign/sentences.ts";
import type { RuleId } from "../rules/rulebook.ts";
import { formatClock } from "../rules/time.ts";
import { rollLines, rulesBehind, type SumText, sumText } from "../text/sums.ts";

/** A result in words, with its working. */
export interface ReportView {
  readonly text: string;
  readonly tone: Tone;
  readonly summary: readonly string[];
  /** A long summary in fewer lines. */
  readonly gist: readonly string[] | null;
  readonly dice: "real" | "app" | null;
  readonly rolls: readonly string[];
  readonly sums: readonly SumText[];
  readonly rules: readonly RuleId[];
  readonly forced: readonly string[];
}

export interface LineView extends ReportView {
  readonly clock: string;
  readonly isNote: boolean;
  /** Whether it is the clock moving, so that what came of that matters more than its sentence. */
  readonly isTime: boolean;
  readonly struck: "undone" | "taken back" | null;
}

export interface NoteView {
  readonly number: number;
  readonly text: string;
  readonly shared: boolean;
}

export interface GmLineView extends LineView {
  readonly number: number;
  readonly by: string | null;
  /** What the players read, if anything. */
  readonly told: string | null;
  /** Whether that is all that the GM reads. */
  readonly toldInFull: boolean;
  /** Whether a player's spell was resisted by the stand-in score, having been aimed at words and no sheet. */
  readonly aimedAtWords: boolean;
  /** Whether it is an undo or a redo, which shows on the line that it turned too. */
  readonly isTurning: boolean;
  readonly canTakeBack: boolean;
  readonly canBringBack: boolean;
  /** Whether it calls for a mishap, and none has been rolled. */
  readonly awaitsMishap: boolean;
  /** The reminders that fell due with it, and whose dice are still to be rolled. */
  readonly dueRolls: readonly { readonly name: string; readonly dice: string; readonly times: number }[];
  readonly notes: readonly NoteView[];
}

export function reportView({ event, rolls, sums, rules, forced, remarks }: ActionReport): ReportView {
  const details = summary(event);
  return {
    text: sentence(event),
    tone: toneOf(event),
    summary: [...details, ...remarks],
    gist: gistOf(event, details)?.concat(remarks) ?? null,
    dice: rolls.length === 0 ? null : rolls.some(({ real }) => real) ? "real" : "app",
    rolls: rollLines(rolls),
    sums: sums.map(sumText),
    rules: rulesBehind(sums, rules),
    forced,
  };
}

/** The whole of a result in words. */
export const textOf = ({ event, remarks }: Pick<ActionReport, "event" | "remarks">): string =>
  [sentence(event), ...summary(event), ...remarks].join(" ");

const lineView = ({ entry, undone, takenBack }: LogLine, report: ActionReport): LineView => ({
  ...reportView(report),
  clock: formatClock(entry.clock),
  isNote: report.event.type === "noted",
  isTime: report.event.type === "passed",
  struck: undone ? "undone" : takenBack ? "taken back" : null,
});

const aimedAtWords = ({ by, event }: Entry): boolean =>
  by !== null && event.type === "battleMagic" && event.chance !== null && event.target?.id === null;

/** A mishap is the only note that comes of a roll. */
const awaitsMishap = ({ entry, undone, takenBack, notes }: LogLine): boolean =>
  !undone && !takenBack && mishapTableOf(entry.event) !== null && notes.every(({ rolls }) => rolls.length === 0);

function dueRolls({ entry: { event }, undone, marks }: LogLine): GmLineView["dueRolls"] {
  if (undone || (event.type !== "passed" && event.type !== "fight")) return [];
  return event.reminders.flatMap(({ name, dice, times }) => {
    const rolled = marks.filter((mark) => mark.event.type === "rolled" && mark.event.purpose === name).length;
    return dice && rolled < times ? { name, dice, times: times - rolled } : [];
  });
}

/** Whether every earlier line reads the same after it. A resolution points to its spell, but shows only as itself. */
export const leavesOtherLines = ({ about, event }: Entry): boolean => about === null || event.type === "resolved";

export const gmLine = (line: LogLine): GmLineView => ({
  ...lineView(line, line.entry),
  number: line.entry.number,
  by: line.entry.by,
  told: line.entry.told && !line.undone ? textOf(line.entry.told) : null,
  toldInFull: line.entry.told !== null && !line.undone && textOf(line.entry.told) === textOf(line.entry),
  aimedAtWords: aimedAtWords(line.entry),
  isTurning: line.entry.event.type === "undone" || line.entry.event.type === "redone",
  canTakeBack: canTakeBack(line),
  canBringBack: canBringBack(line),
  awaitsMishap: awaitsMishap(line),
  dueRolls: dueRolls(line),
  notes: line.notes.map(({ number, event }) => ({ number, text: event.text, shared: event.shared })),
});

/**
 * A line of the public log, built only from what players were told.
 * It has no number, since a gap would show that something was kept from them. What is undone leaves it.
 */
export function publicLine(line: LogLine): LineView | null {
  const { told } = line.entry;
  return told && !line.undone ? lineView(line, told) : null;
}

/** What a program gets back for an action: the facts of its event, its sentence, and its working. */
export type Result<Event extends Entry["event"] = Entry["event"]> = Event &
  Omit<ActionReport, "event" | "remarks"> & { readonly entry: number; readonly clock: string; readonly text: string };

export const resultOf = ({ event, number, clock, rolls, sums, rules, forced, remarks }: Entry): Result => ({
  ...event,
  text: textOf({ event, remarks }),
  entry: number,
  clock: formatClock(clock, true),
  rolls,
  sums,
  rules: rulesBehind(sums, rules),
  forced,
});

/** The latest lines of the public log. What is struck or undone leaves no gap, so the page does not depend on when it is read. */
export function publicLog(ledger: Ledger, limit: number): LineView[] {
  const views: LineView[] = [];
  for (let before: number | undefined; views.length < limit; ) {
    const lines = readLog(ledger, { limit: limit - views.length, before, told: true });
    if (lines.length === 0) break;
    views.push(...lines.flatMap((line) => publicLine(line) ?? []));
    before = lines.at(-1)?.entry.number;
  }
  return views;
}

/** For each entry, newest first, the text that is safe to post to the party's players. Null where they learn nothing. */
export const playersTexts = (ledger: Ledger, entries: readonly Entry[]): (string | null)[] =>
  retold(ledger, entries).map((told) => told && textOf(told));
