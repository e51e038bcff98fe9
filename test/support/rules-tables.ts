import { CHAPTERS, RULEBOOK } from "../../src/rules/rulebook.ts";
import { SETTINGS } from "../../src/rules/settings.ts";

const table = (title, heads, rows) =>
  [`## ${title}`, "", ...[heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`), ""].join(
    "\n",
  );

/** The rules and settings as docs/rules.md must give them. */
export function rulesTables() {
  const chapters = Object.entries(CHAPTERS).map(([letter, chapter]) => {
    const rules = Object.entries(RULEBOOK).filter(([id]) => id.startsWith(letter));
    const rows = rules.map(([id, { title, says, basis, except }]) => [
      id,
      `**${title}.** ${says}`,
      except ? `${basis}; ${except}` : basis,
    ]);
    return table(chapter, ["Rule", "What it says", "Basis"], rows);
  });
  const settings = Object.entries(SETTINGS).map(([name, { standard, takes, help, rule }]) => [
    `\`${name}\``,
    standard,
    takes,
    help,
    rule,
  ]);
  return [...chapters, table("Settings", ["Name", "Default", "Takes", "Meaning", "Rule"], settings)].join("\n");
}
