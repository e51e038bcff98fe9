import { BadInput } from "../../basics/errors.ts";
import { parseInput } from "../../basics/input.ts";
import { nameKey, sameName, withArticle } from "../../basics/words.ts";
import { factsOf } from "../../campaign/items/holding.ts";
import { MOST_ITEMS_HELD } from "../../campaign/limits.ts";
import { type HeldItem, heldInput } from "../../campaign/lists/import-input.ts";
import { checkedItemKind } from "../../lists/input.ts";
import { needsGmsWord } from "../../lists/item.ts";
import type { Remarker } from "../cell-types.ts";
import { soundsMagical } from "../items/defaults.ts";
import { paired } from "../likeness.ts";
import { type Gear, HELD_FACTS, heldText, listedBehind, listedKind, readGear, usualKind } from "./held-text.ts";
import type { SheetLists } from "./lists.ts";

/** How a cell's list of spells or items is to be taken. */
export interface ListingContext {
  readonly lists: SheetLists;
  /** Whether the cell is the GM's own word: all of it goes on the sheet, as it stands. */
  readonly literal: boolean;
  /** Whether what it does not name leaves the sheet. */
  readonly whole: boolean;
  readonly remark: Remarker;
}

/** What goes on the sheet, and the pieces that no list knows. */
export interface Listing<Thing> {
  readonly taken: readonly Thing[];
  readonly others: readonly string[];
}

/** An item as its text describes it. `held` is the one on the sheet that it stands for, if there is one. */
function described(
  { name, charges: stated, copies, facts }: Gear,
  held: HeldItem | undefined,
  lists: SheetLists,
): HeldItem {
  const [usual, listed] = [usualKind(name, lists), listedKind(name, lists)];
  const counted = held && usual.charges !== null ? held.kind.charges : usual.charges;
  const standing = usual.singleUse && copies > 1 ? String(copies) : counted;
  const kind = { ...factsOf(usual), charges: stated?.count === undefined ? standing : stated.count };
  const plain = { id: held?.id, kind, looksLike: null, chargesKnown: true, note: stated?.limit ?? "", sharedNote: "" };
  // A list's facts have been checked already.
  if (!facts && lists.catalogue.has(nameKey(name))) return { ...plain, edited: false };

  const {
    looksLike = null,
    chargesKnown = looksLike === null,
    note = plain.note,
    sharedNote,
    edited,
    ...own
  } = facts ?? {};
  const isOwn = edited ?? HELD_FACTS.some((fact) => fact in own);
  const marks = { id: held?.id, looksLike, chargesKnown, note, sharedNote, edited: isOwn };
  const item = parseInput(heldInput, { ...marks, kind: { ...kind, name, ...own } });
  const checked = checkedItemKind(item.kind);
  const follows = !item.edited && !("powers" in own) && listed;
  return { ...item, kind: follows ? { ...checked, ...factsOf(usual) } : checked };
}

/** Another's file may be older than the last evening, so it can spend an item's charges but not give any back. */
function recounted(held: HeldItem, { charges: stated, copies }: Gear, remark: Remarker): HeldItem {
  const { name, singleUse, charges } = held.kind;
  const count = stated?.count ?? (singleUse && copies > 1 ? String(copies) : undefined);
  if (count === undefined || count === charges || !/^\d+$/.test(count)) return held;
  if (charges === null || Number(count) < Number(charges)) return { ...held, kind: { ...held.kind, charges: count } };
  remark(
    "left-out",
    `the file has ${count} for ${name}, but the ${charges} counted in play ${charges === "1" ? "is" : "are"} kept`,
  );
  return held;
}

const isSpent = ({ kind }: HeldItem): boolean => kind.singleUse && kind.charges === "0";

function remarkOnNew(item: HeldItem, gear: Gear, { lists, remark }: ListingContext): void {
  const { name, charges } = item.kind;
  if (charges?.includes("d")) remark("assumed", `the charges of ${name} will be rolled on ${charges}`);
  if (gear.charges?.limit)
    remark("left-out", `${gear.charges.limit} is not counted as charges, and is kept as a note on ${name}`);
  if (!listedKind(gear.name, lists) && !gear.facts) {
    const until = needsGmsWord(item.kind) ? "it needs the GM’s word, or its list" : "its facts are taken from its name";
    remark("assumed", `${name} is on no item list, so ${until}`);
  }
  const listed = listedBehind(name, lists);
  if (listed && !sameName(listed.name, name) && !gear.facts)
    remark("assumed", `${name} is taken to be ${withArticle(listed.name)}`);
  if (isSpent(item)) remark("left-out", `there is no ${name} left`);
}

/** The items that a cell's pieces name, beside those that the sheet has. */
export function readHeld(
  pieces: readonly string[],
  stored: readonly HeldItem[],
  context: ListingContext,
): Listing<HeldItem> {
  const { lists, literal, remark } = context;
  let { whole } = context;
  const others: string[] = [];
  const attempt = <Value>(work: () => Value): Value | undefined => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      remark("doubt", `an item is left as it is, or left out: ${error.message.replace(/\.$/, "")}`);
      // The piece that cannot be read may be any of those on the sheet.
      whole = false;
      return undefined;
    }
  };
  const wanted = pieces.flatMap((piece) => {
    const gear = attempt(() => readGear(piece, lists));
    if (!gear) return [];
    const { name, facts, copies } = gear;
    const known = listedBehind(name, lists) || stored.some(({ kind }) => sameName(kind.name, name));
    if (!(known || literal || facts || soundsMagical(name, lists.defaults))) {
      others.push(piece);
      return [];
    }
    if (copies === 0) remark("left-out", `there is no ${name} left`);
    const length = usualKind(name, lists).singleUse ? Math.min(copies, 1) : copies;
    return Array.from({ length }, () => ({ piece, gear }));
  });
  if (wanted.length > MOST_ITEMS_HELD) {
    remark("left-out", `a sheet holds up to ${MOST_ITEMS_HELD} items, so the rest are left out`);
    wanted.splice(MOST_ITEMS_HELD);
  }

  const texts = new Map(stored.map((item) => [item, heldText(item, lists)]));
  const keys = new Map(stored.map((item) => [item, nameKey(item.kind.name)]));
  const { matches, unmatched } = paired(
    wanted.map((each) => ({ ...each, key: nameKey(usualKind(each.gear.name, lists).name) })),
    stored,
    ({ piece }, item) => piece === texts.get(item),
    ({ key, gear }, item) => key === keys.get(item) && gear.charges?.count === item.kind.charges,
    ({ key }, item) => key === keys.get(item),
  );
  const named = wanted.flatMap(({ piece, gear }, at) => {
    const held = matches[at];
    if (held && piece === texts.get(held)) return held;
    if (held && !literal && !gear.facts) return recounted(held, gear, remark);
    const item = attempt(() => described(gear, held, lists));
    if (!item) return held ?? [];
    remarkOnNew(item, gear, context);
    return item;
  });
  const places = new Map(stored.map(({ id }, at) => [id, at]));
  const place = ({ id }: HeldItem): number => (id === undefined ? undefined : places.get(id)) ?? stored.length;
  const taken = [...named, ...(whole ? [] : unmatched)].filter((item) => !isSpent(item));
  return { taken: taken.sort((one, other) => place(one) - place(other)).slice(0, MOST_ITEMS_HELD), others };
}
