import * as z from "zod/mini";
import { TableDice } from "../dice/table-dice.ts";
import { BadInput, quote } from "../errors.ts";
import { battleSpells } from "../lists/starter/battle-spells.ts";
import { classicSpells } from "../lists/starter/classic-spells.ts";
import { starterItems } from "../lists/starter/items.ts";
import * as input from "../rules/input.ts";
import { DEFAULT_SETTINGS, withSettings } from "../rules/settings.ts";
import { DAY, FIRST_MOMENT, formatTimeOfDay, readTimeOfDay } from "../rules/time.ts";
import { parseAction } from "./actions.ts";
import { record, type Surroundings } from "./campaign.ts";
import { EXAMPLE_NAME, EXAMPLE_PARTY } from "./example.ts";
import type { Ledger } from "./ledger.ts";
import { Play } from "./play.ts";
import { planOf } from "./plays/index.ts";
import { type Listed, TABLE_ID } from "./records.ts";

const foundingInput = z.strictObject({
  name: z.optional(input.name),
  /** `starter` has the lists and no characters, `example` a party too, and `bare` neither. */
  start: z._default(z.enum(["starter", "example", "bare"]), "starter"),
  settings: z._default(input.settingChanges, {}),
  day: z._default(input.whole(1, 1_000_000), 1),
  hour: z._default(input.line(20), formatTimeOfDay(FIRST_MOMENT)),
});

export type Founding = z.input<typeof foundingInput>;

/** Writes a campaign's first entry, which cannot be undone, into an empty ledger. */
export function found(ledger: Ledger, founding: Founding, { at, dice }: Surroundings): void {
  const action = input.parseInput(foundingInput, founding);
  const { start, name = start === "example" ? EXAMPLE_NAME : "New campaign" } = action;
  const hour = readTimeOfDay(action.hour);
  if (hour === null) throw new BadInput(`${quote(action.hour)} is no time of day. Write it like 08:00.`);
  const settings = withSettings(DEFAULT_SETTINGS, action.settings);

  const play = new Play(ledger, { at, seat: null, force: false });
  play.put("tables", [
    { id: TABLE_ID, name, now: (action.day - 1) * DAY + hour, fighting: false, fightBeganAt: 0, settings },
  ]);
  if (start !== "bare") {
    play.put("spells", stocked(play, [...classicSpells(), ...battleSpells()]));
    play.put("catalogue", stocked(play, starterItems()));
  }
  for (const step of start === "example" ? EXAMPLE_PARTY : [])
    planOf(play, parseAction(step)).commit(new TableDice([], dice));
  play.cursor = { undo: null, redo: null };
  const report = { event: { type: "began", name }, rolls: [], sums: [], rules: [], forced: [], remarks: [] } as const;
  record(play, { type: "found", ...action }, report, { told: null, request: null });
}

function stocked<Thing>(play: Play, things: readonly Thing[]): Listed<Thing>[] {
  const first = play.newId(things.length);
  return things.map((thing, index) => ({ id: first + index, ...thing, edited: false }));
}
