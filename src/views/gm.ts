import { remembering } from "../basics/memo.ts";
import { unlessLastRound } from "../campaign/casting/conjuring.ts";
import type { Entry } from "../campaign/entry.ts";
import { labelled } from "../campaign/find.ts";
import type { Ledger } from "../campaign/ledger.ts";
import { isInParty, seatedPlayers } from "../campaign/players.ts";
import type { Character, Effect, Encounter, Item, Reminder, Who } from "../campaign/records.ts";
import { sentence } from "../campaign/sentences.ts";
import type { State } from "../campaign/state.ts";
import { undoable } from "../log/cursor.ts";
import type { Settings } from "../rules/settings.ts";
import type { Sheet } from "../rules/sheet.ts";
import { type LandingView, landingViews } from "./landings.ts";
import { type Question, questionsFor } from "./questions.ts";
import { readsOfSheet } from "./remember.ts";
import { type EffectView, type ItemView, itemFacts, type SheetView, vitalsOf } from "./sheet.ts";
import { aboutEffect, spellsOnSheet } from "./spells.ts";
import {
  type ClockView,
  type Coming,
  clockView,
  comingUp,
  currentText,
  effectsOn,
  type LightView,
  lightViews,
  timerIf,
} from "./timers.ts";

export interface GmItemView extends ItemView {
  readonly ref: number;
  readonly record: Item;
}

export interface GmEffectView extends EffectView {
  readonly ref: number;
  /** Whether players can see it. */
  readonly open: boolean;
  /** Whether the GM has kept it from them, though it is on one of their characters. */
  readonly withheld: boolean;
  /** "Protection 2": its name alone, with its points. */
  readonly label: string;
  readonly bearers: readonly Who[];
}

export interface CardView extends SheetView {
  readonly ref: number;
  readonly record: Omit<Character, "learned" | "debts" | "conjuring"> & Pick<Sheet, "conjuring">;
  readonly items: readonly GmItemView[];
  readonly effects: readonly GmEffectView[];
  readonly inParty: boolean;
  /** Whether it is in the last round of a conjuring. */
  readonly canLand: boolean;
}

export interface Step {
  readonly entry: number;
  readonly text: string;
  readonly byPlayer: boolean;
}

export interface GmTableView {
  readonly name: string;
  readonly clock: ClockView;
  readonly settings: Settings;
  readonly cards: readonly CardView[];
  readonly encounters: readonly Encounter[];
  readonly landings: readonly LandingView[];
  readonly questions: readonly Question[];
  readonly coming: readonly Coming[];
  readonly lights: readonly LightView[];
  readonly reminders: readonly Reminder[];
  /** Each with what its spell does, if that is listed. */
  readonly effects: readonly (GmEffectView & { readonly about: string })[];
  readonly undo: Step | null;
  readonly redo: Step | null;
}

function effectView(state: State, effect: Effect): GmEffectView {
  const players = seatedPlayers(state);
  const open = players.see(effect);
  return {
    ref: effect.id,
    text: currentText(state, effect),
    ends: timerIf(effect.endsAt, state.info),
    open,
    withheld: !open && effect.targets.some((who) => players.own(who)),
    label: effect.battle ? `${effect.name} ${effect.battle.points}` : effect.name,
    bearers: effect.targets.map((who) => state.whoNow(who)),
  };
}

/** A card without its spells, which saves reading the lists. */
export function bareCard(state: State, character: Character): Omit<CardView, "spells"> {
  const { learned: _learned, debts: _debts, conjuring, ...rest } = character;
  return {
    ref: character.id,
    record: { ...rest, conjuring: conjuring && { spell: conjuring.spell, endsAt: conjuring.endsAt } },
    ...vitalsOf(character, state.info),
    items: labelled(state.itemsOf(character.id), ({ name }) => name).map(({ name, thing: item }) => ({
      ref: item.id,
      name,
      ...itemFacts(state, character, item),
      record: item,
    })),
    effects: effectsOn(state, character).map((effect) => effectView(state, effect)),
    inParty: isInParty(character),
    canLand: conjuring !== null && !unlessLastRound(conjuring, state.info),
  };
}

const cards = remembering<Character, CardView>();

const cardView = (state: State, character: Character): CardView =>
  cards(character, readsOfSheet(state, character), () => ({
    ...bareCard(state, character),
    spells: spellsOnSheet(state, character),
  }));

export const stepOf = (entry: Entry | undefined): Step | null =>
  entry ? { entry: entry.number, text: sentence(entry.event), byPlayer: entry.by !== null } : null;

export function gmTable(ledger: Ledger): GmTableView {
  const { state } = ledger;
  const { undo, redo } = undoable(ledger);
  return {
    name: state.info.name,
    clock: clockView(state.info),
    settings: state.info.settings,
    cards: state.all("characters").map((character) => cardView(state, character)),
    encounters: state.all("encounters"),
    landings: landingViews(state),
    questions: questionsFor(ledger),
    coming: comingUp(state),
    lights: lightViews(state),
    reminders: state.all("reminders"),
    effects: state
      .all("effects")
      .map((effect) => ({ ...effectView(state, effect), about: aboutEffect(state, effect) })),
    undo: stepOf(undo),
    redo: stepOf(redo),
  };
}
