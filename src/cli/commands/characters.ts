import { BadInput, quote } from "../../basics/errors.ts";
import { acting, entryField, fields, played } from "../acting.ts";
import { type CommandSpec, FORCE_OPTION, NOTE_OPTIONS, type OptionSpec, WHO_OPTIONS } from "../command.ts";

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
    options: [
      ...WHO_OPTIONS,
      ...SCORES,
      ["--hp <hp>", "hit points: a number, or dice such as 1d8-1"],
      ["--count <n>", 'add so many, as "NAME 1" and so on'],
      ["--encounter <encounter>", "make them foes of that encounter, which begins off stage"],
      NPC,
      ...NOTE_OPTIONS,
      FORCE_OPTION,
    ],
    run: acting("add", fields("name")),
  },
  {
    usage: "roll-up <name>",
    summary: "Add a character with rolled scores",
    example: "roll-up Hob --class rogue --race halfling",
    options: [...WHO_OPTIONS.filter(([flags]) => !flags.startsWith("--int")), ["--hp <n>", "hit points"], NPC],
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
      ["--dex-penalty <n>", "Dexterity lost to load"],
      ["--hp <n|none>", "the most hit points"],
      ["--hp-left <n>", "hit points now"],
      ["--magic-left <n>", "current Magic"],
      ["--mana-left <n>", "Mana left today"],
      ["--magic-in <time>", "how soon Magic next returns"],
      ["--mana-in <time>", "how soon Mana returns"],
      ["--meditation-owed <time>", "meditation owed"],
      ["--npc <yes|no>", "whether outside the party"],
      ["--retired <yes|no>", "whether put away, sheet and all"],
      ["--shown <yes|no>", "whether players can aim at the name"],
      ["--encounter <encounter|none>", "the encounter that it is a foe of"],
      ...NOTE_OPTIONS,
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
  {
    usage: "bring-back <entry>",
    summary: "Bring back a removed character, encounter or hoard, while later actions stand",
    example: "bring-back 2",
    run: acting("bring-back", entryField),
  },
  {
    usage: "hurt <name> <amount>",
    summary: "Deal damage, which breaks a conjuring",
    example: "hurt Brokk 1d6+1",
    run: acting("hurt", fields("who", "amount")),
  },
  {
    usage: "heal <name> <amount>",
    summary: "Give hit points back",
    example: "heal Brokk 4",
    run: acting("heal", fields("who", "amount")),
  },
  {
    usage: "encounter <encounter> [on|off|remove]",
    summary: "Bring an encounter on stage, take it off, or remove it with its foes",
    example: "encounter Guardroom on",
    options: [
      ["--name <name>", "a new name"],
      ["--note <text>", "a line for armour class or morale"],
    ],
    async run(session, [encounter, word], options) {
      if (word !== undefined && !/^(on|off|remove)$/i.test(word))
        throw new BadInput(`An encounter takes on, off or remove, not ${quote(word)}.`);
      const step = word?.toLowerCase();
      if (step === "remove") return played(session, { type: "remove-encounter", encounter, ...options });
      return played(session, {
        type: "encounter",
        encounter,
        onStage: step === undefined ? undefined : step === "on",
        ...options,
      });
    },
  },
];
