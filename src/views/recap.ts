import { listed } from "../basics/words.ts";
import type { Event } from "../campaign/events.ts";
import { eveningBefore } from "../campaign/history/evenings.ts";
import type { LogLine } from "../campaign/history/lines.ts";
import { retold } from "../campaign/history/retelling.ts";
import type { Ledger } from "../campaign/ledger.ts";
import { isInParty } from "../campaign/players.ts";
import type { Character } from "../campaign/records.ts";
import { dayOf, formatTimeOfDay, MINUTE } from "../rules/time.ts";
import { storyOf, withLessonsJoined, withoutRunUps } from "./story.ts";

export interface RecapOptions {
  /** The ids of party members whose deeds are to be left out. */
  readonly without?: readonly number[];
  /** The recap is of the latest evening before this entry. */
  readonly before?: number;
}

export interface Recap {
  /** In Markdown. */
  readonly text: string;
  /** Everyone whom it could cover. */
  readonly party: readonly { readonly id: number; readonly name: string; readonly covered: boolean }[];
}

/** Users' text stays text: nothing in it can become a link, a heading, a list or HTML. */
const escaped = (text: string): string =>
  text
    .replace(/[\\`*_[\]<>|~]|&(?=#?\w+;)|:(?=\/\/)|(?<=www)\.|@|#(?=#*\s*$)/gi, "\\$&")
    .split(/\n+/)
    .map((line) =>
      line
        .trim()
        .replace(/^[#+=-]/, "\\$&")
        .replace(/^(\d+)([.)])/, "$1\\$2"),
    )
    .join("\n  ");

const standing = (evening: readonly LogLine[]): LogLine[] =>
  evening.filter(({ undone, takenBack }) => !undone && !takenBack);

const minuteOf = (clock: number): string => `Day ${dayOf(clock)}, ${formatTimeOfDay(clock - (clock % MINUTE))}`;

/** A scene is a fight, or what lies between fights within one day. */
function scenesOf(told: readonly { readonly clock: number; readonly event: Event }[]): string[] {
  const scenes: { heading: string; day: number; lines: string[] }[] = [];
  let fighting = false;
  let ended = true;
  for (const { clock, event } of told) {
    if (event.type === "fight" && event.on && !fighting) [fighting, ended] = [true, true];
    const lines = storyOf(event).map((line) => `- ${escaped(line)}`);
    const current = scenes.at(-1);
    if (current && !ended && (fighting || current.day === dayOf(clock))) current.lines.push(...lines);
    else if (lines.length > 0 || fighting) {
      scenes.push({ heading: fighting ? `A fight: ${minuteOf(clock)}` : minuteOf(clock), day: dayOf(clock), lines });
      ended = false;
    }
    if (event.type === "fight" && !event.on && fighting) [fighting, ended] = [false, true];
  }
  return scenes.map(({ heading, lines }) => [`## ${heading}`, lines.join("\n")].filter(Boolean).join("\n\n"));
}

/** An evening as the party's players know it. It rests on the same allow-lists as their phones do. */
export function recapOf(ledger: Ledger, { without = [], before }: RecapOptions = {}): Recap {
  const { state } = ledger;
  // Someone who is an outsider now, or was one then, is not covered.
  const covers = (character: Character): boolean =>
    isInParty(character) &&
    isInParty(state.get("characters", character.id) ?? character) &&
    !without.includes(character.id);
  const evening = eveningBefore(ledger, before);
  const entries = standing(evening).map(({ entry }) => entry);
  const told = retold(ledger, entries, covers).flatMap((report, place) =>
    report ? { clock: entries[place]?.clock ?? 0, event: report.event } : [],
  );
  const party = state
    .all("characters")
    .flatMap((character) =>
      isInParty(character) && !character.retired
        ? { id: character.id, name: character.name, covered: covers(character) }
        : [],
    );

  const covered = party.flatMap(({ name, covered }) => (covered ? name : []));
  const until = evening[0] && `The story runs to ${minuteOf(evening[0].entry.clock)}.`;
  const opening = [covered.length > 0 && `With ${listed(covered)}.`, until].filter(Boolean).join(" ");
  const scenes = scenesOf(withLessonsJoined(withoutRunUps(told.reverse())));
  const parts = [
    `# ${escaped(state.info.name)}`,
    escaped(opening),
    ...(scenes.length > 0 ? scenes : ["There is nothing to tell yet."]),
  ];
  return { text: `${parts.filter(Boolean).join("\n\n")}\n`, party };
}
