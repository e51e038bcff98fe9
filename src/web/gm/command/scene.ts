import type { Action } from "../../../campaign/actions.ts";
import type { Who } from "../../../campaign/records.ts";
import type { NamesView } from "../../../views/names.ts";
import type { Doing } from "../../../views/spells.ts";

// What the reader of commands is given, and what it gives back.

export type { Someone } from "../../../views/names.ts";

export interface Scene extends NamesView {
  /** The rows that are ticked for the next spell or item. */
  readonly ticked: readonly Who[];
  /** Whether the GM has marked on the Table that a target of that spell saved, or failed. */
  markOf(spell: number, who: Who): boolean | undefined;
  readonly pages: readonly { readonly path: string; readonly title: string }[];
}

/** An action, or a part of the screen to turn to where the step has questions of its own. */
export type Step =
  | { readonly action: Action }
  /** The same thing done to each of several characters. */
  | { readonly actions: readonly Action[] }
  | { readonly page: string }
  | {
      readonly dialog: "give" | "learn";
      readonly who: { readonly ref: number; readonly name: string };
      readonly words: string;
    };

/** One thing that a command could mean. */
export interface Meaning {
  /** What it would do, in words. */
  readonly title: string;
  /** The command with its names written out. */
  readonly completion: string;
  readonly step: Step;
  /** What its spell does. */
  readonly does?: Doing;
  /** How loosely it fits what was typed. */
  readonly cost: number;
}
