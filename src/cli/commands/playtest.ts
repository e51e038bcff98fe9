import { type CommandSpec, type OptionSpec, RULE_OPTION, WHO_OPTIONS } from "../command.ts";
import { reporting } from "../reports.ts";
import { tableLines } from "../terminal.ts";
import { CASTER_OPTIONS } from "./odds.ts";

const STUDY_OPTIONS: readonly OptionSpec[] = [
  ["--scenario <id|file>", "a ready scenario, or a YAML or JSON file (default dungeon)"],
  ["--trials <n>", "how many times to play it (default 2000)"],
  ["--party", "the campaign's party"],
  ["--who <name…>", "a character of the campaign"],
  ...WHO_OPTIONS,
  ...CASTER_OPTIONS,
  ["--days <n>", "days in a row"],
  ["--start <hh:mm>", "the time of each day's first encounter"],
  ["--encounters <count>", "encounters a day: a number, or dice"],
  ["--spacing <time>", "the time from one encounter to the next"],
  ["--spells <levels>", "the spell levels that a wizard wants in each encounter, as in 3,1"],
  ["--settle-for-less <yes|no>", "cast a lower spell when the one wanted cannot be cast"],
  ["--extra-turns <n>", "turns added to each spell"],
  ["--hit-chance <percent>", "the chance each round of being hit while conjuring"],
  ["--metal-hours <n>", "hours in metal each night"],
  ["--meditation-hours <n>", "hours of meditation each morning"],
  ["--battle-magic <points>", "the battle spells that others want in each encounter, as in 2,1"],
  ["--items <levels>", "the spell levels of wizard items that everyone tries in each encounter"],
  ["--own-items <yes|no>", "also try the casters' items on each sheet"],
  RULE_OPTION,
];

const load = (): Promise<typeof import("../playtest.ts")> => import("../playtest.ts");

export const PLAYTEST_COMMANDS: readonly CommandSpec[] = [
  reporting({
    usage: "playtest run",
    summary: "Simulate adventuring days, for a wizard unless someone is named or described",
    example: "playtest run --scenario wilderness --level 3 --seed 1",
    options: STUDY_OPTIONS,
    report: async (session, _, options) => (await load()).run(session, options),
  }),
  reporting({
    usage: "playtest compare <name=value...>",
    summary: "Play the present settings and changed ones on the same dice",
    example: "playtest compare level-cap=yes --level 3 --seed 1",
    options: STUDY_OPTIONS,
    report: async (session, changes, options) => (await load()).compare(session, changes, options),
  }),
  reporting({
    usage: "playtest sweep <setting> [values...]",
    summary: "Play each value of one setting on the same dice",
    example: "playtest sweep mana-per-level 10 20 30 --seed 1",
    options: STUDY_OPTIONS,
    report: async (session, words, options) => (await load()).sweep(session, words, options),
  }),
  reporting({
    usage: "playtest levels",
    summary: "A wizard's spell levels a day at levels 1 to 10, beside a 1981 magic-user's",
    example: "playtest levels --rule level-cap=yes --seed 1",
    options: STUDY_OPTIONS,
    report: async (session, _, options) => (await load()).levels(session, options),
  }),
  {
    usage: "playtest scenarios [id]",
    summary: "List the ready scenarios, or print one as a file to edit",
    example: "playtest scenarios dungeon",
    async run(_, [id]) {
      const { READY_SCENARIOS, scenarioFrom } = await import("../../playtest/days/ready.ts");
      if (id === undefined) {
        const rows = READY_SCENARIOS.map((ready) => [ready.id, ready.about]);
        return { json: { scenarios: READY_SCENARIOS }, text: () => tableLines(["Scenario", "What it is"], rows) };
      }
      const { writeScenario } = await import("../../playtest/days/scenario-file.ts");
      const scenario = scenarioFrom(id);
      return { json: { scenario }, text: () => [writeScenario(scenario).trimEnd()] };
    },
  },
];
