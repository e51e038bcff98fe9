import { acting, fields } from "../acting.ts";
import { type CommandSpec, FORCE_OPTION, type OptionSpec, SECRET_OPTION, SHOWN_OPTION } from "../command.ts";

const POINTS: OptionSpec = ["--points <n>", "battle magic: the points of a variable spell"];

export const MAGIC_COMMANDS: readonly CommandSpec[] = [
  {
    usage: "cast <name> <spell>",
    summary: "Cast Wizardry or battle magic",
    example: 'cast Zoot Web --extra-turns 1 --target "the ogre"',
    options: [
      ["--target <target…>", "a character, or any words"],
      ["--extra-turns <n>", "Wizardry: turns added to its duration"],
      ["--extra-range <distance>", "Wizardry: range added, as 25m, 60ft or 20yd"],
      ["--spell-level <n>", "Wizardry: cast a spell on no list, or override a listed one's level"],
      ["--duration <time>", "how long it lasts, in place of the list's word"],
      POINTS,
      ["--target-magic <n>", "battle magic: the Magic of a target with no score on a sheet"],
      ["--willing", "battle magic: the target does not resist"],
      SECRET_OPTION,
      SHOWN_OPTION,
      FORCE_OPTION,
    ],
    run: acting("cast", ([who, spell], { target, ...options }) => ({ who, spell, targets: target, ...options })),
  },
  {
    usage: "learn <name> <spell>",
    summary: "Put a spell on a sheet",
    example: "learn Pip Healing --points 2",
    options: [POINTS, FORCE_OPTION],
    run: acting("learn", fields("who", "spell")),
  },
  {
    usage: "forget <name> <spell>",
    summary: "Take a spell off a sheet",
    example: "forget Zoot Sleep",
    run: acting("forget", fields("who", "spell")),
  },
  {
    usage: "interrupt <name>",
    summary: "Break a wizard's conjuring, which fumbles it",
    example: "interrupt Vex",
    run: acting("interrupt", fields("who")),
  },
  {
    usage: "meditate <name>",
    summary: "Start paying off time spent in metal",
    example: "meditate Zoot",
    options: [["--stop", "stop meditating"]],
    run: acting("meditate", fields("who")),
  },
  {
    usage: "save <name>",
    summary: "Roll a saving throw on current Magic",
    example: "save Pip --roll 12",
    options: [SECRET_OPTION],
    run: acting("save", fields("who")),
  },
  {
    usage: "improve <name>",
    summary: "Roll to raise a Magic score",
    example: "improve Zoot",
    options: [SECRET_OPTION],
    run: acting("improve", fields("who")),
  },
];
