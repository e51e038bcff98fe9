import { BadInput, quote } from "../errors.ts";
import { readSpan, type Span } from "./span.ts";

/** T4. An open duration cannot be counted, and lasts until someone ends it. */
export type Duration =
  { readonly kind: "blank" | "instant" | "open" } | { readonly kind: "counted"; readonly span: Span };

/** Drops what only says that it may end sooner, or where to read more. */
const withoutAsides = (text: string): string =>
  text
    .replace(/\([^)]*\)?|[*†]+$/g, "")
    .replace(/[;,]? see \w+$|,? or (?:less|until .*)$|,? max(?:imum|\.)?$/, "")
    .trim();

/** Reads a duration as a book writes it. */
export function readDuration(written: string): Duration {
  // In "Instant / Permanent (curse)" the second half is the reversed spell's.
  const [text = ""] = written
    .trim()
    .toLowerCase()
    .split(/ \/ (?!caster|level|lvl|\d+ l)/);
  if (/^[-–—]*$/.test(text)) return { kind: "blank" };
  const limit = /\b(?:up to|at most|max(?:imum|\.)?(?: of)?) ([^)]+)/.exec(text)?.[1];
  const bare = withoutAsides(text.replace(/^\((\d*d\d+(?: ?[+-] ?\d+)?)\)/, "$1"));
  const span = readSpan(limit ? withoutAsides(limit) : bare);
  if (span) return { kind: "counted", span };
  return { kind: /^(inst(ant(aneous|ly)?\.?|\.)?|immediate|0)$/.test(bare) ? "instant" : "open" };
}

/** Reads a duration that a user typed, where words that say nothing are more likely a slip than "until ended". */
export function parseDuration(text: string): Duration {
  const duration = readDuration(text);
  if (
    duration.kind === "open" &&
    !/^\s*(perm(anent(ly)?)?|conc(entration)?|special|indefinite(ly)?|until|open)\b/i.test(text)
  ) {
    throw new BadInput(
      `${quote(text)} is no duration. Write it like "6 turns", "2d6 rounds", "instant", "permanent" or "until ended".`,
    );
  }
  return duration;
}

export const spanOf = (duration: Duration): Span => (duration.kind === "counted" ? duration.span : []);
