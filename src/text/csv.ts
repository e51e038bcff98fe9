import Papa from "papaparse";

export type Cell = string | number | boolean | null;

// Papa Parse's own pattern misses a formula that runs over several lines.
const LOOKS_LIKE_A_FORMULA = /^[=+\-@\t\r]/;

/** CSV that a spreadsheet opens safely: text never runs as a formula, and the mark in front says it is UTF-8. */
export const csvOf = (heading: readonly string[], rows: readonly (readonly Cell[])[]): string =>
  `\ufeff${Papa.unparse([heading, ...rows], { escapeFormulae: LOOKS_LIKE_A_FORMULA })}\r\n`;
