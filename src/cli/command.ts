import type { Session } from "./session.ts";

/** What a command has to say: fields for `--json`, and lines for a person. */
export interface Output {
  readonly json: object;
  text(): readonly string[] | Promise<readonly string[]>;
}

/**
 * An option's flags and help. The placeholder says how its value is read: `<n>` is a number, `<yes|no>` a switch,
 * and one that ends in `…` may be repeated. `none` clears a value whose placeholder offers it.
 */
export type OptionSpec = readonly [flags: string, help: string];

/** Options by their camel-cased names. They are checked where they are used, with everything else a user sends. */
export type Options = Readonly<Record<string, unknown>>;

export interface CommandSpec {
  /** "cast <name> <spell>", or "odds check" for a command within a group. */
  readonly usage: string;
  readonly summary: string;
  readonly example: string;
  readonly options?: readonly OptionSpec[];
  run(session: Session, words: readonly string[], options: Options): Promise<Output | undefined>;
}

/** Text that is not a whole number stays as typed, so that the error can quote it. */
export const numeric = (text: string): number | string => (/^[+-]?\d{1,15}$/.test(text) ? Number(text) : text);

export const WHO_OPTIONS: readonly OptionSpec[] = [
  ["--class <class>", "warrior, rogue, wizard, cleric, or one of your own"],
  ["--race <race>", "human, elf, dwarf, halfling, or one of your own"],
  ["--class-as <class|none>", "which of the four a class of your own is ruled as"],
  ["--race-as <race|none>", "which of the four a race of your own is ruled as"],
  ["--level <n>", "character level, 0 to 36"],
  ["--int <n>", "Intelligence, 1 to 100"],
  ["--armor, --armour <armour>", "none, light (leather), medium (chain) or heavy (plate)"],
];

export const WHAT_OPTIONS: readonly OptionSpec[] = [
  ["--item <restriction>", "who it is for: any, warrior, rogue, wizard, priest or caster"],
  ["--spell-level <n>", "the level of its spell, 0 to 9"],
  ["--modifier <n>", "the GM's modifier, in place of a spell level"],
  ["--made-for <dwarf|halfling|none>", "the people it was made for"],
];

export const IMPACT_OPTIONS: readonly OptionSpec[] = [
  ["--save <negates|half|none>", "what a saving throw does"],
  ["--damage <amount|none>", 'such as 2d6+2, "1d6 per level" or "1 per point"'],
  ["--healing <amount|none>", "in the same form as damage"],
  ["--missiles <count|none>", 'how many times the damage is rolled and aimed, such as 3 or "1 + 2 per 5 levels"'],
];

export const NOTE_OPTIONS: readonly OptionSpec[] = [
  ["--note <text>", "a note for you alone"],
  ["--shared-note <text>", "a note that players can read"],
];

export const TARGETS_OPTION: OptionSpec = ["--target <target…>", "a character, an encounter, or any words"];

export const RULE_OPTION: OptionSpec = ["--rule <name=value…>", "change a setting for this command alone"];

export const FORCE_OPTION: OptionSpec = ["--force", "overrule a limit on who may do what"];

export const OVERWRITE_OPTION: OptionSpec = ["--force", "overwrite a file, unless it is a campaign"];
export const AS_TYPED_OPTION: OptionSpec = [
  "--force",
  "take a target as typed, though it is nearly a character's name",
];

export const SECRET_OPTION: OptionSpec = ["--secret", "keep it from the players"];

export const SHOWN_OPTION: OptionSpec = [
  "--shown <yes|no>",
  "whether players see its effect (default: if its caster is seated, or is a foe on stage and it lands on the party)",
];
