import type { ActionType, Asked, Checked } from "../actions.ts";
import type { Event } from "../events.ts";
import type { Plan, Play } from "../play.ts";
import { drop, editItem, give, handOver } from "./belongings.ts";
import { cast } from "./cast.ts";
import { add, copy, remove, rollUpCharacter } from "./characters.ts";
import { fight, pass } from "./clock.ts";
import { set } from "./corrections.ts";
import { endEffect, showEffect, startEffect } from "./effects.ts";
import { note, redo, strikeNote, takeBack, undo } from "./history.ts";
import { importFile } from "./import.ts";
import { putItem, putSpell, removeItem, removeSpell } from "./lists.ts";
import { improve, meditate, save } from "./magic.ts";
import { forget, learn } from "./study.ts";
import { rename, rule, seat, unseat } from "./table.ts";
import { use } from "./use.ts";
import { interrupt } from "./wizardry.ts";

/** An action that may need dice returns a plan; any other plays itself out and returns what happened. */
type Handler<Type extends ActionType> = (play: Play, action: Asked<Type>) => Plan | Event;

const PLAYS: { [Type in ActionType]: Handler<Type> } = {
  add,
  "roll-up": rollUpCharacter,
  copy,
  set,
  remove,
  give,
  "edit-item": editItem,
  "hand-over": handOver,
  drop,
  use,
  cast,
  learn,
  forget,
  interrupt,
  meditate,
  save,
  improve,
  "start-effect": startEffect,
  "end-effect": endEffect,
  "show-effect": showEffect,
  pass,
  fight,
  rename,
  rule,
  "put-spell": putSpell,
  "remove-spell": removeSpell,
  "put-item": putItem,
  "remove-item": removeItem,
  import: importFile,
  seat,
  unseat,
  "take-back": takeBack,
  note,
  "strike-note": strikeNote,
  undo,
  redo,
};

export function planOf(play: Play, { type, ...action }: Checked): Plan {
  const result = (PLAYS[type] as Handler<ActionType>)(play, action);
  return "commit" in result ? result : { name: "", sums: play.sums, dice: [], refusals: [], commit: () => result };
}
