import * as z from "zod/mini";
import { BadInput } from "../../basics/errors.ts";
import { id, line } from "../../basics/input.ts";
import { MOST_SIDES } from "../../dice/dice.ts";
import { STARTER_MISHAPS } from "../../lists/starter/mishaps.ts";
import type { Plan } from "../context.ts";
import { defineAction, untold } from "../definition.ts";
import type { Event } from "../events.ts";
import { findEntry } from "../history/lines.ts";
import { type Noted, noted } from "../history/notes.ts";
import { type CampaignInfo, MISHAP_TABLES, type MishapTable } from "../records.ts";

const LONGEST_MISHAP = 500;

export const MISHAP_TITLES: Readonly<Record<MishapTable, string>> = { "bad-mojo": "Bad Mojo", fumble: "fumbles" };

export const mishapsOf = ({ mishaps }: CampaignInfo, table: MishapTable): readonly string[] =>
  mishaps[table] ?? STARTER_MISHAPS[table];

/** The table that a result calls for, if any. A conjuring broken by damage is a fumble too. */
export function mishapTableOf(event: Event): MishapTable | null {
  if (event.type === "hurt" || event.type === "corrected") return event.interrupted ? "fumble" : null;
  if (event.type === "resolved") return event.targets.some(({ broke }) => broke !== null) ? "fumble" : null;
  if (!("outcome" in event)) return null;
  return event.outcome === "bad-mojo" ? "bad-mojo" : event.outcome === "fumbled" ? "fumble" : null;
}

export const MISHAP_ACTIONS = {
  /** The result is a private note on the entry, which the GM can then edit, share or strike like any other. */
  mishap: defineAction({
    fields: () => ({ entry: id }),
    seat: null,
    run(context, { entry }): Plan<Noted> {
      const table = mishapTableOf(findEntry(context.ledger, entry).event);
      if (!table) throw new BadInput(`Entry ${entry} is neither Bad Mojo nor a fumble.`);
      const mishaps = mishapsOf(context.state.info, table);
      const die = { count: 1, sides: mishaps.length, purpose: "mishap" };
      context.about = entry;
      context.keepCursor();
      return {
        dice: [die],
        commit: (dice) => ({
          type: "noted",
          text: `Mishap: ${mishaps[dice.roll(die.sides, die.purpose) - 1]}`,
          shared: false,
        }),
      };
    },
    events: { noted },
  }),

  /** Null goes back to Conjury's own table. */
  "set-mishaps": defineAction({
    fields: () => ({
      table: z.enum(MISHAP_TABLES),
      mishaps: z.nullable(
        z
          .array(line(LONGEST_MISHAP).check(z.minLength(1, "some words")))
          .check(z.minLength(1), z.maxLength(MOST_SIDES)),
      ),
    }),
    seat: null,
    run(context, { table, mishaps }): { type: "mishapsSet"; table: MishapTable; own: boolean } {
      context.putInfo({ mishaps: { ...context.state.info.mishaps, [table]: mishaps } });
      return { type: "mishapsSet", table, own: mishaps !== null };
    },
    events: {
      mishapsSet: {
        topic: "table",
        sentence: ({ table, own }) =>
          `The table of mishaps for ${MISHAP_TITLES[table]} is ${own ? "changed" : "Conjury’s own again"}.`,
        told: untold,
      },
    },
  }),
};
