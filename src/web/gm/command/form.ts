import { BadInput } from "../../../basics/errors.ts";
import type { Action } from "../../../campaign/actions.ts";
import { readSpan } from "../../../lists/span.ts";
import { EXACT, type Words } from "./matching.ts";
import type { Meaning, Scene } from "./scene.ts";

/** One form that a command can take. It gives every meaning that all of the words could have in that form. */
export type Form = (words: Words, scene: Scene) => readonly Meaning[];

export const doing = (title: string, completion: string, action: Action, cost = EXACT): Meaning => ({
  title,
  completion,
  step: { action },
  cost,
});

/** The shape of dice, as a pattern. Whether they can be rolled is for the action to say. */
export const DICE = String.raw`\d*d(?:\d+|%)(?: ?[-+] ?\d+)?`;

/** A time that is past a limit is a time all the same, and its action will say what is wrong with it. */
export function isTime(text: string): boolean {
  try {
    return readSpan(text) !== null;
  } catch (error) {
    if (error instanceof BadInput) return true;
    throw error;
  }
}
