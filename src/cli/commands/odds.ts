import type { CommandSpec } from "../command.ts";
import { CHECK_OPTIONS, describedCheck } from "./check.ts";

export const ODDS_COMMANDS: readonly CommandSpec[] = [
  {
    usage: "odds check",
    summary: "The exact odds of one item check",
    example: "odds check --level 4 --spell-level 1",
    options: CHECK_OPTIONS,
    async run(session, _, options) {
      const { checkOdds } = await import("../../playtest/check-odds.ts");
      const { works, fails, badMojo } = checkOdds(await describedCheck(session, options));
      const rows = Object.entries({ Works: works, Fails: fails, "Bad Mojo": badMojo });
      return {
        json: { works: works.toFraction(), fails: fails.toFraction(), badMojo: badMojo.toFraction() },
        text: () =>
          rows.map(
            ([label, chance]) =>
              `${label.padEnd(9)}${chance.mul(100).valueOf().toFixed(1).padStart(5)}%  ${chance.toFraction()}`,
          ),
      };
    },
  },
];
