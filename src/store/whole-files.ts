import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from "node:fs";
import { FileFault } from "../errors.ts";

export const PARTIAL = ".partial";

export const alreadyThere = (path: string): FileFault =>
  new FileFault("file-exists", `There is already a file at ${path}, and it was left as it is.`);

/** Has `fill` write a file beside `path`, and gives it that name only once it is whole and on disk. */
export function writeWhole(path: string, overwrite: boolean, fill: (partial: string) => void): void {
  if (!overwrite && existsSync(path)) throw alreadyThere(path);
  const partial = `${path}.${process.pid}${PARTIAL}`;
  try {
    closeSync(openSync(partial, "w", 0o600));
    fill(partial);
    const file = openSync(partial, "r+");
    fsyncSync(file);
    closeSync(file);
    // Renaming would replace a file that appeared meanwhile, so the name is claimed first.
    if (!overwrite) closeSync(openSync(path, "wx"));
    renameSync(partial, path);
  } finally {
    for (const leftover of [partial, `${partial}-journal`]) rmSync(leftover, { force: true, recursive: false });
  }
}
