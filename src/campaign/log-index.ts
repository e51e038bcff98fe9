import { searchKey } from "../basics/words.ts";
import type { Entry, EntryChanges } from "./entry.ts";
import { type Event, rulesOf } from "./events.ts";
import { LIST_KINDS, type Who } from "./records.ts";
import { sentence, summary } from "./sentences.ts";
import { TAGS } from "./tags.ts";

/** Raise it whenever `tagsOf` or `searchTextOf` would give an old entry something else. Stores then rebuild. */
export const INDEX_VERSION = 4;

function peopleIn(event: Event): (Who | null)[] {
  if (event.type === "undone" || event.type === "redone") return peopleIn(event.what);
  if ("effect" in event) return [event.effect.caster, ...event.effect.targets];
  return [
    "who" in event ? event.who : null,
    "target" in event ? event.target : "to" in event ? event.to : null,
    ...("targets" in event ? event.targets : []),
  ];
}

/** Whether it is a line of the GM's log. A note on an entry shows under that entry instead. */
const isLine = ({ event, about }: Entry): boolean =>
  event.type === "noted"
    ? about === null
    : event.type !== "noteEdited" && event.type !== "noteStruck" && event.type !== "noteRestored";

/** Whether it changes much at once, which calls for a backup first. */
export const isBulk = ({ event }: Entry): boolean =>
  (event.type === "undone" || event.type === "redone" ? event.what : event).type === "imported";

export function tagsOf(entry: Entry, { changes }: EntryChanges): string[] {
  const tags = new Set([TAGS.topic(rulesOf(entry.event).topic)]);
  if (isLine(entry)) tags.add(TAGS.line);
  if (isLine(entry) || entry.event.type === "noted" || entry.event.type === "noteEdited") tags.add(TAGS.worded);
  // A private note may be shared later.
  if (entry.told || entry.event.type === "noted") tags.add(TAGS.told);
  if (entry.event.type === "eveningEnded") tags.add(TAGS.eveningEnd);
  if (entry.about !== null) tags.add(TAGS.about(entry.about));
  if (entry.request !== null) tags.add(TAGS.request(entry.request));
  if (changes.some(({ kind }) => LIST_KINDS.includes(kind))) tags.add(TAGS.lists);
  for (const { kind, id, after } of changes) if (kind === "items" && !after) tags.add(TAGS.departed(id));
  for (const who of peopleIn(entry.event)) if (who && who.id !== null) tags.add(TAGS.character(who.id));
  return [...tags];
}

/** The words that a search of the log looks in. */
export const searchTextOf = ({ event }: Entry): string => searchKey([sentence(event), ...summary(event)].join(" "));
