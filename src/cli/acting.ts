import type { ActionType } from "../campaign/actions.ts";
import type { Entry } from "../campaign/entry.ts";
import { reportView, resultOf } from "../views/lines.ts";
import type { CommandSpec, Options, Output } from "./command.ts";
import { reportLines } from "./terminal.ts";

export const outputOf = (entry: Entry): Output => ({
  json: resultOf(entry),
  text: () => reportLines(reportView(entry)),
});

/** The `run` of a command that is one action, whose fields `fieldsOf` makes from its words and options. */
export function acting(
  type: ActionType,
  fieldsOf: (words: readonly string[], options: Options) => object,
): CommandSpec["run"] {
  return async (session, words, options) => outputOf(await session.act({ type, ...fieldsOf(words, options) }));
}

/** For the many commands whose words are fields in order, and whose options are fields by name. */
export const fields =
  (...names: string[]) =>
  (words: readonly string[], options: Options): object => {
    const { item: restriction, ...rest } = options;
    const named = Object.fromEntries(words.map((word, index) => [names[index], word]));
    return { ...rest, ...(restriction !== undefined && { restriction }), ...named };
  };
