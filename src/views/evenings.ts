import type { Entry } from "../campaign/entry.ts";
import { endsBetween, eveningBefore, IDLE_MS, isPlay } from "../campaign/history/evenings.ts";
import { findEntry, type LogLine, linesOf } from "../campaign/history/lines.ts";
import type { Ledger } from "../campaign/ledger.ts";
import { heroText } from "../campaign/phrases.ts";
import { isInParty } from "../campaign/players.ts";
import type { Character } from "../campaign/records.ts";
import { sentence } from "../campaign/sentences.ts";
import { TAGS } from "../campaign/tags.ts";
import { planImprovement } from "../rules/magic/rolls.ts";
import { type SumText, sumText } from "../text/sums.ts";
import { type GmLineView, gmLine } from "./lines.ts";

/** An evening is known by its first entry. */
export interface EveningStart {
  readonly entry: number;
  /** Real time. */
  readonly at: number;
}

const startAt = ({ number, at }: Entry): EveningStart => ({ entry: number, at });

/** The entry after the last idle spell between two. A stretch too short to hold one is never read. */
function afterLastPause(ledger: Ledger, first: Entry, last: Entry): Entry | null {
  if (last.at - first.at < IDLE_MS) return null;
  if (last.number === first.number + 1) return last;
  const middle = findEntry(ledger, Math.floor((first.number + last.number) / 2));
  return afterLastPause(ledger, middle, last) ?? afterLastPause(ledger, first, middle);
}

/** The entries before that one by which the GM ended an evening, newest first. */
function endingsBefore(ledger: Ledger, before: number): number[] {
  const endings = ledger.find([TAGS.eveningEnd], before, before);
  return linesOf(ledger, endings).flatMap(({ entry, undone }) => (undone ? [] : entry.number));
}

/** Lines, newest first, each with the evening that it belongs to. They need not be neighbours. */
export function inEvenings(ledger: Ledger, lines: readonly LogLine[]): (GmLineView & { evening: EveningStart })[] {
  const endings = endingsBefore(ledger, lines[0]?.entry.number ?? 0);
  let start: Entry | undefined;
  return lines.map((line) => {
    const { entry } = line;
    if (!start || entry.number < start.number) {
      const earliest = findEntry(ledger, (endings.find((ending) => ending < entry.number) ?? 0) + 1);
      start = afterLastPause(ledger, earliest, entry) ?? earliest;
    }
    return { ...gmLine(line), evening: startAt(start) };
  });
}

/** One of the party at the end of an evening. */
export interface Advancing extends Pick<Character, "id" | "name" | "level" | "hp"> {
  readonly summary: string;
  /** The chance to improve, for one who has a Magic score. */
  readonly chance: SumText | null;
  /** Whether the evening has brought a level already, and what came of its improvement roll. */
  readonly levelled: boolean;
  readonly improvement: string | null;
}

export interface EveningView {
  /** Null before anything has been played. */
  readonly start: EveningStart | null;
  /** Whether it has been ended, by the GM or by idle hours. */
  readonly over: boolean;
  readonly hasEarlier: boolean;
  readonly party: readonly Advancing[];
}

/** The latest evening before an entry. `now` is real time. */
export function eveningView(ledger: Ledger, now: number, before?: number): EveningView {
  const { state } = ledger;
  const lines = eveningBefore(ledger, before);
  const [latest, first] = [lines[0], lines.at(-1)?.entry];
  const events = lines.flatMap(({ entry, undone }) => (undone ? [] : entry.event));
  const advancing = (character: Character): Advancing => {
    const { id, name, level, hp, magic } = character;
    const improvement = events.find((event) => event.type === "improved" && event.who.id === id);
    return {
      id,
      name,
      level,
      hp,
      summary: heroText(character),
      chance: magic === null ? null : sumText(planImprovement(state.info.settings, magic)),
      levelled: events.some(
        (event) =>
          event.type === "corrected" &&
          event.who.id === id &&
          event.corrections.some(({ field, from, to }) => field === "level" && Number(to) > Number(from)),
      ),
      improvement: improvement ? sentence(improvement) : null,
    };
  };
  const earlier = first ? ledger.find([TAGS.worded], first.number, 10) : [];
  return {
    start: first ? startAt(first) : null,
    over: !latest || endsBetween(latest, { ...latest.entry, at: now }),
    hasEarlier: earlier.some(isPlay),
    party: state
      .all("characters")
      .filter((character) => isInParty(character) && !character.retired)
      .map(advancing),
  };
}
