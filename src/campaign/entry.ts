import type { Roll } from "../dice/table-dice.ts";
import type { RuleId } from "../rules/rulebook.ts";
import type { Sum } from "../rules/sum.ts";
import type { Event, EventType } from "./events.ts";
import { LIST_KINDS, type Who } from "./records.ts";
import type { Change } from "./state.ts";

export interface Report {
  readonly event: Event;
  readonly rolls: readonly Roll[];
  readonly sums: readonly Sum[];
  /** The rules behind the result, besides those of its sums. */
  readonly rules: readonly RuleId[];
  /** The reasons of the refusals that the GM forced past. */
  readonly forced: readonly string[];
  /** What else it does to the character who acts. */
  readonly remarks: readonly string[];
}

/** The entries that undo and redo would act on next. Every entry carries both, so neither needs a search. */
export interface Cursor {
  readonly undo: number | null;
  readonly redo: number | null;
}

export interface Entry extends Report {
  /** Counts from 1, with no gaps. */
  readonly number: number;
  /** Real time, in milliseconds since 1970. */
  readonly at: number;
  /** Game time once it was done. */
  readonly clock: number;
  /** The seat that asked, or null for the GM. */
  readonly by: string | null;
  readonly request: string | null;
  /** The earlier entry that this one undoes, redoes, takes back or notes. */
  readonly about: number | null;
  /** What players were told, settled as it happened, so that no later revelation publishes it. */
  readonly told: Report | null;
  readonly cursor: Cursor;
  /** It is kept here and not in the state, so that no undo lets an id be used twice. */
  readonly nextId: number;
}

/** The bulky half of an entry, which reading the log does not need. */
export interface Deed {
  readonly action: object;
  readonly changes: readonly Change[];
}

export const TOPICS = ["spells", "items", "time", "characters", "notes", "table"] as const;
export type Topic = (typeof TOPICS)[number];

const EVENTS_BY_TOPIC: Partial<Record<Topic, readonly EventType[]>> = {
  spells: [
    "wizardry",
    "battleMagic",
    "interrupted",
    "learned",
    "forgot",
    "effectStarted",
    "effectEnded",
    "effectShown",
  ],
  items: ["given", "itemEdited", "handedOver", "dropped", "used"],
  time: ["passed", "fight"],
  characters: ["added", "corrected", "removed", "meditated", "saved", "improved"],
  notes: ["noted"],
};

const topicOf = ({ type }: Event): Topic => TOPICS.find((topic) => EVENTS_BY_TOPIC[topic]?.includes(type)) ?? "table";

function peopleIn(event: Event): (Who | null)[] {
  if ("what" in event && typeof event.what === "object") return peopleIn(event.what);
  if ("effect" in event) return [event.effect.caster, ...event.effect.targets];
  if (!("who" in event)) return [];
  if ("targets" in event) return [event.who, ...event.targets];
  return [event.who, "target" in event ? event.target : "to" in event ? event.to : null];
}

/** The log's index: an entry is found by its tags. */
export const TAGS = {
  line: "line",
  told: "told",
  lists: "lists",
  topic: (topic: Topic): string => `topic:${topic}`,
  character: (id: number): string => `who:${id}`,
  about: (entry: number): string => `about:${entry}`,
  departed: (item: number): string => `gone:${item}`,
  request: (request: string): string => `request:${request}`,
};

/** Whether it is a line of the GM's log. A note on an entry shows under that entry instead. */
const isLine = ({ event, about }: Entry): boolean =>
  event.type !== "noteStruck" && !(event.type === "noted" && about !== null);

/** Whether it changes much at once, which calls for a backup first. */
export const isBulk = ({ event }: Entry): boolean =>
  (event.type === "undone" || event.type === "redone" ? event.what : event).type === "imported";

export function tagsOf(entry: Entry, { changes }: Deed): string[] {
  const tags = new Set([TAGS.topic(topicOf(entry.event))]);
  if (isLine(entry)) tags.add(TAGS.line);
  if (entry.told) tags.add(TAGS.told);
  if (entry.about !== null) tags.add(TAGS.about(entry.about));
  if (entry.request !== null) tags.add(TAGS.request(entry.request));
  if (changes.some(({ kind }) => LIST_KINDS.includes(kind))) tags.add(TAGS.lists);
  for (const { kind, id, after } of changes) if (kind === "items" && !after) tags.add(TAGS.departed(id));
  for (const who of peopleIn(entry.event)) if (who && who.id !== null) tags.add(TAGS.character(who.id));
  return [...tags];
}
