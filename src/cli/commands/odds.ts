import { type OptionSpec, RULE_OPTION, WHAT_OPTIONS, WHO_OPTIONS } from "../command.ts";
import { reporting } from "../reports.ts";
import { CHECK_OPTIONS, checkedPowerIn, heroIn } from "./check.ts";

export const CASTER_OPTIONS: readonly OptionSpec[] = [
  ["--magic <n|none>", "the Magic score"],
  ["--dex <n>", "Dexterity, 1 to 100"],
  ["--dex-penalty <n>", "what load takes off Dexterity"],
];

const only = (options: readonly OptionSpec[], ...flags: string[]): OptionSpec[] =>
  options.filter(([spec]) => flags.some((flag) => spec.includes(`--${flag} `)));

const load = (): Promise<typeof import("../odds.ts")> => import("../odds.ts");

export const ODDS_COMMANDS = [
  reporting({
    usage: "odds check",
    summary: "The exact odds of one item check",
    example: "odds check --level 4 --spell-level 1",
    options: CHECK_OPTIONS,
    async report(session, _, options) {
      const { odds, checkReport } = await load();
      return checkReport(
        odds.check(heroIn(options), checkedPowerIn(options), { settings: session.settings(options.rule) }),
      );
    },
  }),
  reporting({
    usage: "odds uses",
    summary: "How many of so many checks work, and how many bring Bad Mojo",
    example: "odds uses --level 2 --spell-level 1 --times 10",
    options: [...CHECK_OPTIONS, ["--times <n>", "how many checks, up to 250"]],
    async report(session, _, options) {
      const { odds, usesReport } = await load();
      const asked = { times: options.times as number, settings: session.settings(options.rule) };
      return usesReport(odds.uses(heroIn(options), checkedPowerIn(options), asked));
    },
  }),
  reporting({
    usage: "odds wand",
    summary: "What comes of trying an item until it is empty",
    example: "odds wand --level 2 --spell-level 1 --charges 12",
    options: [
      ...CHECK_OPTIONS,
      ["--charges <n>", "its charges, up to 250"],
      ["--cost <n>", "the charges that a use takes"],
    ],
    async report(session, _, options) {
      const { odds, wandReport } = await load();
      const asked = { charges: options.charges as number, cost: options.cost as number };
      return wandReport(
        odds.wand(heroIn(options), checkedPowerIn(options), { ...asked, settings: session.settings(options.rule) }),
      );
    },
  }),
  reporting({
    usage: "odds map",
    summary: "The odds at every character level and spell level",
    example: "odds map --race elf --armour light --int 13",
    options: [
      ...only(CHECK_OPTIONS, "class", "race", "class-as", "race-as", "int", "armour", "item", "made-for", "rule"),
      ["--top-level <n>", "the last character level shown (default 14)"],
    ],
    async report(session, _, options) {
      const { odds, mapReport } = await load();
      const asked = { topLevel: options.topLevel as number, settings: session.settings(options.rule) };
      return mapReport(odds.map(heroIn(options), checkedPowerIn(options), asked));
    },
  }),
  reporting({
    usage: "odds party [item]",
    summary: "Who in the campaign's party should carry an item, named or described",
    example: 'odds party "Wand of Illusion"',
    options: [...WHAT_OPTIONS, ["--power <name>", "which of a named item's powers"], RULE_OPTION],
    report: async (session, [item], options) => (await load()).partyOdds(session, item, options),
  }),
  reporting({
    usage: "odds quick",
    summary: "Where the quick rules and the dice disagree, and who gains",
    example: "odds quick --level 4 --spell-level 1",
    options: only(CHECK_OPTIONS, "level", "int", "spell-level", "rule"),
    async report(session, _, { rule, ...asked }) {
      const { odds, quickReport } = await load();
      return quickReport(odds.quick({ ...asked, settings: session.settings(rule) }));
    },
  }),
  reporting({
    usage: "odds growth",
    summary: "The Magic score after so many improvement rolls, and the rolls that each score takes",
    example: "odds growth --magic 16 --rolls 20",
    options: [["--magic <n>", "the score to begin from"], ["--rolls <n>", "how many rolls, up to 1000"], RULE_OPTION],
    async report(session, _, { magic, rolls, rule }) {
      const { odds, growthReport } = await load();
      return growthReport(
        odds.growth({ magic: magic as number, rolls: rolls as number, settings: session.settings(rule) }),
      );
    },
  }),
  reporting({
    usage: "odds wizard [name]",
    summary: "What a wizard, named or described, can cast now, when, and what is in the way",
    example: "odds wizard --int 18 --magic 18 --magic-left 5 --mana-left 144",
    options: [
      ...only(WHO_OPTIONS, "level", "int", "armour"),
      ...CASTER_OPTIONS,
      ["--magic-left <n>", "current Magic, if it is not full"],
      ["--mana-left <n>", "the Mana left, if it is not full"],
      RULE_OPTION,
    ],
    report: async (session, [name], options) => (await load()).wizardOdds(session, name, options),
  }),
];
