import { distinct } from "../../../basics/values.ts";
import { AFTERMATH_FORMS } from "./aftermath.ts";
import { doing } from "./form.ts";
import { HARM_FORMS } from "./harm.ts";
import { cheapest, GUESS, LOOSE, type Words } from "./matching.ts";
import { PEOPLE_FORMS } from "./people.ts";
import type { Meaning, Scene } from "./scene.ts";
import { WORLD_FORMS } from "./world.ts";

// Words to actions. Nothing here judges whether an action is allowed or what it comes to: its preview does that.

export interface Reading {
  /** The likeliest first. */
  readonly meanings: readonly Meaning[];
  /** Whether the first is plainly the one that is meant. If not, the GM is asked. */
  readonly sure: boolean;
  /** What followed "=": a figure for each roll, from real dice. */
  readonly dice: Words;
}

const MOST_WORDS = 40;
const MOST_MEANINGS = 20;

const wordsOf = (text: string): string[] =>
  text
    .replace(/[−–]/g, "-")
    // "pip-4" and "pip+3", but not "1d8-1".
    .replace(/(?<=\p{L})(?=[-+]\d)/gu, " ")
    .split(/[\s,]+/)
    .filter(Boolean);

/** A note is kept exactly as it was typed. */
function noting(text: string): Meaning | null {
  const [, verb = "", note] = /^\s*(note|tell)\s+(\S.*)$/is.exec(text) ?? [];
  const shared = verb.toLowerCase() === "tell";
  const title = `${shared ? "Tell the players" : "Keep a private note"}: ${note}`;
  return note ? doing(title, text, { type: "note", text: note, shared }) : null;
}

/** Only what can be kept from the players is offered as a secret. */
function inSecret(meaning: Meaning): Meaning[] {
  const { title, completion, step, cost } = meaning;
  if (!("action" in step)) return [];
  const { action } = step;
  const { type } = action;
  return type === "cast" || type === "use" || type === "roll" || type === "save" || type === "improve"
    ? [{ ...meaning, ...doing(`${title}, in secret`, `secret ${completion}`, { ...action, secret: true }, cost) }]
    : [];
}

function meaningsOf(words: Words, scene: Scene): Meaning[] {
  const read = (some: Words): Meaning[] =>
    [...WORLD_FORMS, ...HARM_FORMS, ...PEOPLE_FORMS, ...AFTERMATH_FORMS].flatMap((form) => form(some, scene));
  const open = words
    .join(" ")
    .replace(/^secret(ly)? | (in )?secret(ly)?$/i, "")
    .split(" ");
  return open.length < words.length ? read(open).flatMap(inSecret) : read(words);
}

/** Why a command that is sound at other times has nothing to act on now. */
const IDLE: Readonly<Record<string, string>> = {
  resolve: "No spell with targets is waiting to be resolved.",
  skip: "No spell is waiting to be resolved.",
  land: "Nobody is conjuring.",
  interrupt: "Nobody is conjuring.",
  fight: "A fight is on already.",
  "end fight": "There is no fight.",
  wake: "Nobody is under Sleep.",
  undo: "There is nothing to undo.",
  redo: "There is nothing to redo.",
};

/** What to say of words that have no meaning. */
export function whyNot(text: string): string {
  const command = wordsOf(text.toLowerCase()).join(" ");
  return Object.hasOwn(IDLE, command) ? (IDLE[command] as string) : "That is no command yet.";
}

export function readCommand(text: string, scene: Scene): Reading {
  const note = noting(text);
  if (note) return { meanings: [note], sure: true, dice: [] };

  const [command = "", dice = ""] = text.split(/=(.*)/s);
  const words = wordsOf(command);
  const all = words.length > 0 && words.length <= MOST_WORDS ? meaningsOf(words, scene) : [];
  const ranked = distinct(cheapest(all, all.length), ({ step }) => JSON.stringify(step));
  const [first, second] = ranked;
  // Beside something that fits, what fits much worse is only noise.
  const bar = first && first.cost < GUESS ? first.cost + LOOSE : 3 * GUESS;
  return {
    meanings: ranked.filter(({ cost }) => cost < bar).slice(0, MOST_MEANINGS),
    sure: first !== undefined && first.cost < GUESS && first.cost !== second?.cost,
    dice: wordsOf(dice),
  };
}
