import { acting, fields } from "../acting.ts";
import { type CommandSpec, FORCE_OPTION, type OptionSpec, WHO_OPTIONS } from "../command.ts";

const SCORES: readonly OptionSpec[] = [
  ["--dex <n>", "Dexterity, 1 to 100"],
  ["--magic <n|none>", "the Magic score, 1 to 100"],
];
const NPC: OptionSpec = ["--npc", "someone outside the party"];

export const CHARACTER_COMMANDS: readonly CommandSpec[] = [
  {
    usage: "add <name>",
    summary: "Add a character",
    example: "add Mira --class wizard --level 3 --int 16 --dex 12 --magic 17",
    options: [...WHO_OPTIONS, ...SCORES, NPC, FORCE_OPTION],
    run: acting("add", fields("name")),
  },
  {
    usage: "roll-up <name>",
    summary: "Add a character with rolled scores",
    example: "roll-up Hob --class rogue --race halfling",
    options: [...WHO_OPTIONS.filter(([flags]) => !flags.startsWith("--int")), NPC],
    run: acting("roll-up", fields("name")),
  },
  {
    usage: "copy <name> [new-name]",
    summary: "Add a rested copy of a character, with spells and items",
    example: 'copy Vex "Vex\'s twin"',
    run: acting("copy", fields("who", "name")),
  },
  {
    usage: "set <name>",
    summary: "Correct anything on a sheet",
    example: "set Zoot --armour medium --magic-left 12",
    options: [
      ["--name <name>", "a new name"],
      ...WHO_OPTIONS,
      ...SCORES,
      ["--metal <auto|on|off>", "whether in metal; auto follows the armour"],
      ["--dex-penalty <n>", "Dexterity lost to leather or load"],
      ["--magic-left <n>", "current Magic"],
      ["--mana-left <n>", "Mana left today"],
      ["--magic-in <time>", "how soon Magic next returns"],
      ["--mana-in <time>", "how soon Mana returns"],
      ["--meditation-owed <time>", "meditation owed"],
      ["--npc <yes|no>", "whether outside the party"],
      ["--retired <yes|no>", "whether put away, sheet and all"],
      ["--shown <yes|no>", "whether players can aim at the name"],
      FORCE_OPTION,
    ],
    run: acting("set", fields("who")),
  },
  {
    usage: "remove <name>",
    summary: "Remove a character and all that they hold",
    example: "remove Vex",
    run: acting("remove", fields("who")),
  },
];
