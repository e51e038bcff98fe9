export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const withArticle = (noun: string): string => `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;

/** "a, b and c". */
export function listed(words: readonly string[], last: "and" | "or" = "and"): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} ${last} ${words.at(-1)}`;
}

/** What is left of a name without case, accents, spaces and punctuation. Sword −1 is still not Sword +1. */
export function nameKey(name: string): string {
  // Most names are plain, and an import asks this a million times.
  if (/^[a-z\d ]*$/i.test(name)) return name.toLowerCase().replaceAll(" ", "");
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/(?<=[\s(])[-−–](?=\d)/g, "minus")
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, "");
}

/** Text as a search compares it: lower case, with no accents, and one space for whatever parts its words. */
export const searchKey = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim();

export const sameName = (one: string, other: string): boolean => nameKey(one) === nameKey(other);

/** Controls and direction overrides could redraw a terminal or turn a page's text around. */
export const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

/** Reads a word, or another word for it, as one of a fixed set. */
export function vocabulary<Word extends string>(
  words: readonly Word[],
  others: Readonly<Record<string, Word>> = {},
): (text: string) => Word | undefined {
  const meanings = new Map([...words.map((word) => [word, word] as const), ...Object.entries(others)]);
  return (text) => meanings.get(nameKey(text));
}

export const withCommas = (count: number): string => count.toLocaleString("en");
