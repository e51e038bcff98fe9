import { nameKey } from "../basics/words.ts";
import type { Target } from "./fields.ts";
import type { Who } from "./records.ts";

/** What tells one target from another: its sheet or, without one, its words. */
export const targetKey = ({ id, name }: Who): number | string => id ?? nameKey(name);

export const sameTarget = (one: Who, other: Who): boolean => targetKey(one) === targetKey(other);

/** A target as an action names it. */
export const targetOf = ({ id, name }: Who): Target => id ?? { text: name };
