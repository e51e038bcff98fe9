import { capitalised } from "../basics/words.ts";
import type { CheckResult } from "../rules/items/check.ts";
import { type Event, rulesOf } from "./events.ts";
import { checkText } from "./phrases.ts";

/** What happened, in one plain sentence. */
export const sentence = (event: Event): string => rulesOf(event).sentence(event, (held) => sentence(held as Event));

/** The lines that follow the sentence, such as what came back and what ended as time passed. */
export const summary = (event: Event): string[] => rulesOf(event).details?.(event) ?? [];

const MOST_LINES = 8;

/** What a narrow column shows in place of a long summary. Null if the summary is short enough. */
export function gistOf(event: Event, lines: readonly string[]): string[] | null {
  if (lines.length <= MOST_LINES + 1) return null;
  return rulesOf(event).gist?.(event) ?? [...lines.slice(0, MOST_LINES), `And ${lines.length - MOST_LINES} more.`];
}

export type Tone = "plain" | "good" | "danger";

export function toneOf(event: Event | CheckResult): Tone {
  const outcome = "outcome" in event ? event.outcome : "seen" in event ? event.seen : "";
  if (["bad-mojo", "fumbled", "backfire"].includes(outcome)) return "danger";
  return ["works", "cast", "saved", "improved", "something"].includes(outcome) ? "good" : "plain";
}

export const checkSentence = (check: CheckResult): string =>
  `${capitalised(checkText(check))}${check.outcome === "works" && check.because ? `, as ${check.because}` : ""}.`;
