import * as z from "zod/mini";
import { BadInput } from "../../basics/errors.ts";
import { flag, line, name } from "../../basics/input.ts";
import { named } from "../../basics/names.ts";
import { amended } from "../../basics/values.ts";
import { counted } from "../../basics/words.ts";
import type { ActionContext } from "../context.ts";
import { defineAction, type EventRules, untold } from "../definition.ts";
import { type Ref, ref } from "../fields.ts";
import { findRecord } from "../find.ts";
import { names } from "../phrases.ts";
import type { Players } from "../players.ts";
import { type Encounter, type Who, whoIs } from "../records.ts";
import { numberedOn } from "./numbering.ts";

const LONGEST_LINE = 500;

/** All that players learn of an encounter: the names of the foes whom they now face. Its own name may be a secret. */
export interface Appeared {
  readonly type: "appeared";
  readonly targets: readonly Who[];
}

export interface Staged {
  readonly type: "staged";
  readonly encounter: string;
  readonly change: "on" | "off" | "edited";
  readonly targets: readonly Who[];
}

export function toldOfArrivals(players: Players, arrivals: readonly Who[]): Appeared | null {
  const targets = arrivals.filter((who) => players.face(who)).map(({ id, name }) => ({ id, name }));
  return targets.length > 0 ? { type: "appeared", targets } : null;
}

export const appeared: EventRules<Appeared> = {
  topic: "characters",
  sentence: ({ targets }) => `${names(targets)} ${targets.length > 1 ? "appear" : "appears"}.`,
  told: untold,
};

/** The encounter that foes are to join. A new name begins a new one, off stage unless it is wanted at once. */
export function encounterFor(context: ActionContext, asked: Ref, onStage = false): Encounter {
  const { state } = context;
  const known =
    typeof asked === "number" ? findRecord(state, "encounters", asked) : named(state.all("encounters"), asked);
  const encounter = known ?? { id: context.newId(), name: String(asked), onStage: false, note: "" };
  context.put("encounters", [{ ...encounter, onStage: encounter.onStage || onStage }]);
  return encounter;
}

export const ENCOUNTER_ACTIONS = {
  /** Brings one on or takes it off, and changes its name or its line of notes (H8). */
  encounter: defineAction({
    fields: () => ({
      encounter: ref,
      onStage: z.optional(z.boolean()),
      name: z.optional(name),
      note: z.optional(line(LONGEST_LINE)),
      /** Gives new numbers to foes who would come on under a name that is on stage already. */
      numberOn: flag,
    }),
    seat: null,
    run(context, { encounter: asked, numberOn, ...changes }): Staged | Appeared {
      const { state } = context;
      const before = findRecord(state, "encounters", asked);
      if (Object.values(changes).every((value) => value === undefined))
        throw new BadInput(`Say what to change about ${before.name}.`);
      const after = amended(before, changes);
      const namesake = named(state.all("encounters"), after.name);
      if (namesake && namesake !== before) throw new BadInput(`There is already an encounter called ${namesake.name}.`);
      const moved = after.onStage !== before.onStage;
      const renumbered = numberOn && moved && after.onStage ? numberedOn(state, after.id) : [];
      context.putCharacter(...renumbered);
      if (renumbered.length > 0) context.remarks.push(`Numbered on from those already there: ${names(renumbered)}.`);
      context.put("encounters", [after]);
      context.rules.push("H8");
      const change = changes.onStage === undefined ? "edited" : after.onStage ? "on" : "off";
      return {
        type: "staged",
        encounter: after.name,
        change,
        targets: moved
          ? context.state
              .foesOf(after.id)
              .filter(({ retired }) => !retired)
              .map(whoIs)
          : [],
      };
    },
    events: {
      staged: {
        topic: "characters",
        sentence: ({ encounter, change, targets }) =>
          change === "edited"
            ? `The encounter ${encounter} is edited.`
            : `The encounter ${encounter} is ${change} stage${targets.length > 0 ? `, with ${counted(targets.length, "foe")}` : ""}.`,
        told: ({ targets }, players) => toldOfArrivals(players, targets),
      },
      appeared,
    },
  }),
};
