import { searchFor } from "../../basics/names.ts";
import { nameKey } from "../../basics/words.ts";
import { listMeant } from "../../campaign/lists/lists.ts";
import { factText, impactText, powerText, rankText } from "../../campaign/phrases.ts";
import { needsGmsWord } from "../../lists/item.ts";
import { withBothUnits } from "../../lists/range.ts";
import { acting, fields } from "../acting.ts";
import type { CommandSpec } from "../command.ts";
import { tableLines } from "../terminal.ts";
import { LIST_EDIT_COMMANDS } from "./list-edits.ts";
import { RULE_COMMANDS } from "./rules.ts";

function matching<Thing extends { name: string }>(things: readonly Thing[], search = ""): Thing[] {
  const matches = searchFor(search);
  return things.filter(({ name }) => matches(nameKey(name)));
}

export const LIST_COMMANDS: readonly CommandSpec[] = [
  {
    usage: "spells [search]",
    summary: "List the campaign's spells",
    example: "spells detect --list wizard",
    options: [["--list <list>", "only wizard, priest, battle or another list"]],
    async run(session, [search], { list }) {
      const { state } = session.campaign();
      const { book } = state;
      const only = list === undefined ? null : listMeant(state, String(list));
      const found = matching(book.spells, search).filter((spell) => only === null || spell.list === only);
      const spells = found.map(({ id: _id, edited: _edited, battle, ...spell }) => ({
        ...spell,
        ...battle,
        wizardry: spell.list === "wizard" || book.isWizardry({ ...spell, battle }),
      }));
      const rows = (): string[][] =>
        found.map((spell) => [
          spell.name,
          spell.list,
          book.isWizardry(spell) ? "as Wizardry" : rankText(spell),
          withBothUnits(factText(spell.range)),
          factText(spell.duration),
          impactText(spell),
        ]);
      return {
        json: { spells },
        text: () => tableLines(["Spell", "List", "Rank", "Range", "Duration", "Does"], rows()),
      };
    },
  },
  {
    usage: "items [search]",
    summary: "List the items that can be given, besides a scroll, wand or staff of any spell",
    example: "items wand",
    async run(session, [search]) {
      const found = matching(session.campaign().state.all("catalogue"), search);
      const items = found.map(({ id: _id, edited: _edited, ...item }) => ({
        ...item,
        needsGmsWord: needsGmsWord(item),
      }));
      const rows = (): string[][] =>
        items.map((item) => [
          item.name,
          item.needsGmsWord ? "GM’s word" : (item.restriction ?? ""),
          item.singleUse ? "one use" : (item.charges ?? ""),
          item.powers.map(powerText).join("\n"),
        ]);
      return { json: { items }, text: () => tableLines(["Item", "For", "Charges", "Powers"], rows()) };
    },
  },
  ...LIST_EDIT_COMMANDS,
  {
    usage: "remove-spell <spell>",
    summary: "Take a spell off its list",
    example: "remove-spell Light --list wizard",
    options: [["--list <list>", "which list, if it is on several"]],
    run: acting("remove-spell", fields("spell")),
  },
  {
    usage: "remove-item <item>",
    summary: "Take an item off the list",
    example: 'remove-item "Potion of Poison"',
    run: acting("remove-item", fields("item")),
  },
  ...RULE_COMMANDS,
];
