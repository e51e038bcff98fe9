import { BadInput } from "../basics/errors.ts";

export const LARGEST_FILE = 20 * 2 ** 20;
export const MOST_ROWS = 50_000;
export const MOST_COLUMNS = 500;
export const DEEPEST = 40;

export function checkSize(bytes: number, how = ""): void {
  if (bytes > LARGEST_FILE) throw new BadInput(`This file is over the limit of 20 MB${how}. Split it into parts.`);
}

export function checkRows(rows: number): void {
  if (rows > MOST_ROWS) throw new BadInput("This file is over the limit of 50,000 rows. Split it into parts.");
}

export function checkColumns(columns: number): void {
  if (columns > MOST_COLUMNS) {
    throw new BadInput(`This file is over the limit of ${MOST_COLUMNS} columns. Delete those that are not needed.`);
  }
}

export function checkDepth(depth: number): void {
  if (depth > DEEPEST) throw new BadInput(`This file is nested more than ${DEEPEST} deep, as no list needs to be.`);
}

export const LARGEST_HOUSE_RULES = 2 ** 16;
