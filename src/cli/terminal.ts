import { styleText } from "node:util";
import { UNPRINTABLE } from "../basics/words.ts";
import type { Tone } from "../campaign/sentences.ts";
import { RULEBOOK } from "../rules/rulebook.ts";
import { sumLine } from "../text/sums.ts";
import type { ReportView } from "../views/lines.ts";

type Style = Parameters<typeof styleText>[0];

/** Keeps text from a file or an argument from steering the terminal. */
export const printable = (text: string): string => text.replace(UNPRINTABLE, "\ufffd").replaceAll("\t", " ");

const inColour = process.stdout.isTTY && process.stdout.hasColors();

export const styled = (style: Style, text: string): string => (inColour ? styleText(style, text) : text);

const TONES: Record<Tone, Style> = { plain: "bold", good: ["bold", "green"], danger: ["bold", "red"] };

/** A result: one sentence, then its working. */
export function reportLines(report: Omit<ReportView, "gist">): string[] {
  const rules = report.rules.map((id) => `${id} ${RULEBOOK[id].title}`);
  const working = [
    ...report.forced.map((reason) => `Forced, though ${reason}`),
    ...report.rolls.map((roll) => `Rolled ${roll}`),
    ...report.sums.map(sumLine),
    ...(rules.length > 0 && report.sums.length + report.rolls.length > 0 ? [`Rules: ${rules.join("; ")}`] : []),
  ];
  return [
    styled(TONES[report.tone], report.text),
    ...report.summary.map((line) => `  ${line}`),
    ...working.map((line) => styled("dim", `  ${line}`)),
  ];
}

/** Rows in aligned columns under a heading. */
export async function tableLines(heading: readonly string[], rows: readonly (readonly string[])[]): Promise<string[]> {
  const { getBorderCharacters, table } = await import("table");
  const cells = [heading.map((title) => styled("bold", title)), ...rows.map((row) => row.map(printable))];
  const drawn = table(cells, {
    border: getBorderCharacters("void"),
    columnDefault: { paddingLeft: 0, paddingRight: 2 },
    drawHorizontalLine: () => false,
  });
  return drawn
    .trimEnd()
    .split("\n")
    .map((line) => line.trimEnd());
}
