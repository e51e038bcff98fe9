export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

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

export const sameName = (one: string, other: string): boolean => nameKey(one) === nameKey(other);

/** Controls and direction overrides could redraw a terminal or turn a page's text around. */
export const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
