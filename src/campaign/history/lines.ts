import { BadInput } from "../../basics/errors.ts";
import { grouped } from "../../basics/values.ts";
import { searchKey } from "../../basics/words.ts";
import type { Tags } from "../../log/ledger.ts";
import { type Entry, NO_WORKING, type Topic } from "../entry.ts";
import type { Event, EventOf } from "../events.ts";
import type { Ledger } from "../ledger.ts";
import { TAGS } from "../tags.ts";

/** An entry with what later entries have made of it. A note's event is as last edited. */
export interface LogLine {
  readonly entry: Entry;
  /** Undone or, for a note, struck out. */
  readonly undone: boolean;
  readonly takenBack: boolean;
  readonly notes: readonly NoteEntry[];
  /** The entries about it that still stand, oldest first. */
  readonly marks: readonly Entry[];
}

export type NoteEntry = Entry & { readonly event: EventOf<"noted"> };

export interface LogQuery {
  /** Only entries numbered below this. */
  readonly before?: number;
  readonly limit: number;
  readonly character?: number;
  readonly topic?: Topic;
  /** Only what players were told, and notes, which may have been shared since. */
  readonly told?: boolean;
  /** Only entries that hold each of these words, or a word that holds it. */
  readonly words?: string;
}

export function findEntry(ledger: Ledger, number: number): Entry {
  const entry = ledger.entry(number);
  if (!entry) throw new BadInput(`There is no log entry ${number}. The last is ${ledger.last?.number}.`);
  return entry;
}

/** Newest first. */
export function readLog(ledger: Ledger, { before, limit, character, topic, told, words = "" }: LogQuery): LogLine[] {
  const sought = searchKey(words).split(" ").filter(Boolean);
  // A note under another entry is no line of its own, except among the notes or in a search.
  const kind = told ? TAGS.told : topic === "notes" || sought.length > 0 ? TAGS.worded : TAGS.line;
  const narrowing = [character === undefined ? [] : TAGS.character(character), topic ? TAGS.topic(topic) : []].flat();
  const tags = [...narrowing, kind] as unknown as Tags;
  return linesOf(ledger, ledger.find(tags, before ?? Number.MAX_SAFE_INTEGER, limit, sought));
}

/** An entry about which nothing has been said. */
export const plainLine = (entry: Entry): LogLine => ({ entry, undone: false, takenBack: false, notes: [], marks: [] });

function withEdits(entry: Entry, marks: readonly Entry[]): Entry {
  const edit = marks.findLast(({ event }) => event.type === "noteEdited")?.event;
  if (edit?.type !== "noteEdited" || entry.event.type !== "noted") return entry;
  const event = { type: "noted", text: edit.text, shared: edit.shared } as const;
  return { ...entry, event, told: event.shared ? { event, ...NO_WORKING } : null };
}

export function linesOf(ledger: Ledger, entries: readonly Entry[]): LogLine[] {
  const spellOf = ({ event, about }: Entry): number | null => (event.type === "resolved" ? about : null);
  const spells = entries.flatMap((entry) => spellOf(entry) ?? []);
  const takeBacks = marksOn(ledger, spells).filter(({ event }) => event.type === "takenBack");
  const takenBack = new Set(standing(ledger, takeBacks).map(({ about }) => about));
  // A spell that was taken back takes its resolving with it.
  return markedLines(ledger, entries).map((line) =>
    takenBack.has(spellOf(line.entry)) ? { ...line, takenBack: true } : line,
  );
}

const marksOn = (ledger: Ledger, numbers: readonly number[]): Entry[] =>
  numbers.length > 0 ? ledger.about(numbers) : [];

/** A note or a take-back can itself have been struck or undone, so marks are read as lines too. */
const standing = (ledger: Ledger, marks: readonly Entry[]): Entry[] =>
  marks.length > 0 ? markedLines(ledger, marks).flatMap(({ entry, undone }) => (undone ? [] : entry)) : [];

function markedLines(ledger: Ledger, entries: readonly Entry[]): LogLine[] {
  const numbers = entries.map(({ number }) => number);
  const marksAbout = grouped(standing(ledger, marksOn(ledger, numbers)), ({ about }) => about);
  return entries.map((entry) => {
    const marks = marksAbout.get(entry.number) ?? [];
    const verdict = marks.findLast(({ event }) =>
      ["undone", "redone", "noteStruck", "noteRestored"].includes(event.type),
    )?.event.type;
    return {
      entry: withEdits(entry, marks),
      undone: verdict === "undone" || verdict === "noteStruck",
      takenBack: marks.some(({ event }) => event.type === "takenBack"),
      notes: marks.filter((mark): mark is NoteEntry => mark.event.type === "noted"),
      marks,
    };
  });
}

export const lineOf = (ledger: Ledger, number: number): LogLine =>
  linesOf(ledger, [findEntry(ledger, number)])[0] as LogLine;

export const isCastOrUse = (event: Event): event is EventOf<"wizardry" | "battleMagic" | "priestSpell" | "used"> =>
  ["wizardry", "battleMagic", "priestSpell", "used"].includes(event.type);

export const canTakeBack = ({ entry, undone, takenBack }: LogLine): boolean =>
  isCastOrUse(entry.event) && !undone && !takenBack;

export const canBringBack = ({ entry, undone, marks }: LogLine): boolean =>
  ["removed", "encounterRemoved", "hoardRemoved"].includes(entry.event.type) &&
  !undone &&
  !marks.some(({ event }) => event.type === "broughtBack");
