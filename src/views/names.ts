import { grouped } from "../basics/values.ts";
import { nameKey } from "../basics/words.ts";
import { findById, fullName, labelled } from "../campaign/find.ts";
import type { Ledger } from "../campaign/ledger.ts";
import { isInParty } from "../campaign/players.ts";
import type { Character } from "../campaign/records.ts";
import type { State } from "../campaign/state.ts";
import { undoable } from "../log/cursor.ts";
import { isDown } from "../rules/sheet.ts";
import { type Step, stepOf } from "./gm.ts";
import { type LandingView, landingViews } from "./landings.ts";
import { type Doing, spellsOnSheet } from "./spells.ts";
import { currentText } from "./timers.ts";

interface Named {
  readonly id: number;
  readonly name: string;
}

export interface Someone extends Named {
  /** The name with whatever tells it from another's, as in "Goblin 1 (Guardroom)". */
  readonly label: string;
  readonly encounter: number | null;
  readonly inParty: boolean;
  readonly offStage: boolean;
  readonly down: boolean;
  /** The spell that is being conjured. */
  readonly conjuring: string | null;
  readonly spells: readonly (Doing & { readonly name: string; readonly variable: boolean })[];
  readonly items: readonly (Named & { readonly looksLike: string | null; readonly powers: readonly string[] })[];
}

interface Waiting extends Named, Pick<LandingView, "targets" | "wasAimed" | "keepsTargets" | "asksSaves"> {
  readonly caster: string;
}

/** Everything in the campaign that a typed command can name. */
export interface NamesView {
  readonly fighting: boolean;
  readonly characters: readonly Someone[];
  readonly encounters: readonly (Named & { readonly onStage: boolean })[];
  readonly hiddenHoards: readonly Named[];
  /** What the found hoards still hold. */
  readonly loot: readonly (Named & { readonly looksLike: string | null; readonly hoard: Named })[];
  readonly unresolved: readonly Waiting[];
  readonly effects: readonly (Named & { readonly text: string; readonly targets: readonly number[] })[];
  readonly reminders: readonly Named[];
  readonly undo: Step | null;
  readonly redo: Step | null;
}

function someone(state: State, character: Character, namesakes: readonly Character[]): Someone {
  const { id, name, encounter, conjuring } = character;
  const offStage = state.isOffStage(character);
  const plain = !offStage && namesakes.every((other) => other === character || state.isOffStage(other));
  return {
    id,
    name,
    label: plain ? name : fullName(state, character),
    encounter,
    inParty: isInParty(character),
    offStage,
    down: isDown(character),
    conjuring: conjuring?.spell ?? null,
    spells: spellsOnSheet(state, character).map(({ name, variable, about, impact }) => ({
      name,
      variable,
      about,
      impact,
    })),
    items: labelled(state.itemsOf(id), (item) => item.name).flatMap(
      ({ name, thing: { id, looksLike, powers, worn } }) =>
        worn && looksLike === null ? [] : { id, name, looksLike, powers: powers.map((power) => power.name) },
    ),
  };
}

export function namesView(ledger: Ledger): NamesView {
  const { state } = ledger;
  const { undo, redo } = undoable(ledger);
  const characters = state.all("characters").filter(({ retired }) => !retired);
  const byName = grouped(characters, ({ name }) => nameKey(name));
  return {
    fighting: state.info.fighting,
    characters: characters.map((each) => someone(state, each, byName.get(nameKey(each.name)) ?? [])),
    encounters: state.all("encounters").map(({ id, name, onStage }) => ({ id, name, onStage })),
    hiddenHoards: state.all("hoards").flatMap(({ id, name, found }) => (found ? [] : { id, name })),
    loot: state
      .all("hoards")
      .filter(({ found }) => found)
      .flatMap((hoard) =>
        state
          .itemsOf(hoard.id)
          .map(({ id, name, looksLike }) => ({ id, name, looksLike, hoard: { id: hoard.id, name: hoard.name } })),
      ),
    unresolved: landingViews(state).map(({ ref: id, caster, targets, wasAimed, keepsTargets, asksSaves }) => ({
      id,
      name: findById(state, "unresolved", id, "spell").name,
      caster: caster.name,
      targets,
      wasAimed,
      keepsTargets,
      asksSaves,
    })),
    effects: state.all("effects").map((effect) => ({
      id: effect.id,
      name: effect.name,
      text: currentText(state, effect),
      targets: effect.targets.flatMap(({ id }) => id ?? []),
    })),
    reminders: state.all("reminders").map(({ id, name }) => ({ id, name })),
    undo: stepOf(undo),
    redo: stepOf(redo),
  };
}
