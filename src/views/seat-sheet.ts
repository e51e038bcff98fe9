import { maySwap } from "../campaign/casting/prayers.ts";
import { involves } from "../campaign/find.ts";
import { ownAmountRefusals, ownSaveRefusals } from "../campaign/harm/own-rolls.ts";
import { chargesAreKnown } from "../campaign/items/secrecy.ts";
import { effectText } from "../campaign/phrases.ts";
import type { Players } from "../campaign/players.ts";
import type { Character, Effect, Item, Unresolved } from "../campaign/records.ts";
import { itemsAsKnown, knownUnresolved, ownEffects } from "../campaign/seats/known.ts";
import type { State } from "../campaign/state.ts";
import { classOf } from "../rules/hero.ts";
import { type LevelOfPrayers, levelsOfPrayers } from "./prayers.ts";
import { type EffectView, type ItemView, itemFacts, type SheetView, vitalsOf } from "./sheet.ts";
import { impactAt, spellsOnSheet } from "./spells.ts";
import { effectsOn, timerIf } from "./timers.ts";

// A character's sheet as its player may see it. Every field is named here: nothing is copied and then trimmed.

export interface SeenEffect extends EffectView {
  readonly name: string;
  readonly caster: string | null;
  readonly targets: readonly string[];
  /** Of a battle spell that one of the party cast. */
  readonly points: number | null;
  readonly light: Effect["light"];
}

export interface OwnEffect extends SeenEffect {
  /** Whether the character is one of its targets, and not only its caster. */
  readonly onThem: boolean;
  /** Tells two of one text apart, even where the player may not end it. */
  readonly key: string;
}

/** A spell that waits for the GM, and that this character cast or is a target of. */
export interface WaitingSpell {
  readonly ref: SheetView["ref"];
  /** "Vex’s Cloudkill". */
  readonly text: string;
  readonly onThem: boolean;
  /** What it does, if the character cast it: a foe's dice would tell its level. */
  readonly impact: string | null;
  readonly save: "to-roll" | "saved" | "failed" | null;
  readonly amount: "to-roll" | number | null;
  readonly healing: boolean;
}

export interface PrayersView {
  readonly levels: readonly LevelOfPrayers[];
  readonly maySwap: boolean;
}

export interface PlayerSheet extends SheetView {
  readonly effects: readonly OwnEffect[];
  readonly waiting: readonly WaitingSpell[];
  /** Null for anyone but a cleric. */
  readonly prayers: PrayersView | null;
}

function itemView(state: State, holder: Character, label: string, item: Item): ItemView {
  const facts = item.looksLike === null ? itemFacts(state, holder, item) : null;
  return {
    ref: item.handle ?? label,
    name: label,
    about: facts?.about ?? "",
    charges: chargesAreKnown(item) ? item.charges : null,
    singleUse: facts?.singleUse ?? false,
    worn: facts?.worn ?? false,
    sharedNote: item.sharedNote,
    powers: facts?.powers ?? [],
  };
}

export const knownEnd = (players: Players, effect: Effect): number | null =>
  players.knowEnd(effect) ? effect.endsAt : null;

/** The effects that players see, the soonest to end first. */
export const seenOf = (players: Players, effects: readonly Effect[]): Effect[] =>
  effects
    .filter((effect) => players.see(effect))
    .sort(
      (one, other) => (knownEnd(players, one) ?? Number.MAX_VALUE) - (knownEnd(players, other) ?? Number.MAX_VALUE),
    );

export function seenEffect(players: Players, effect: Effect, ref: EffectView["ref"] = null): SeenEffect {
  const seen = players.view(effect);
  return {
    ref,
    text: effectText(seen),
    name: seen.name,
    caster: seen.caster?.name ?? null,
    targets: seen.targets.map(({ name }) => name),
    points: players.own(effect.caster) ? (effect.battle?.points ?? null) : null,
    light: effect.light,
    ends: timerIf(knownEnd(players, effect), players.state.info),
  };
}

function waitingSpell(players: Players, character: Character, label: string, spell: Unresolved): WaitingSpell {
  const own = spell.caster.id === character.id;
  const saved = spell.saves.find(({ who }) => who === character.id)?.saved;
  const rolled = own ? spell.rolled?.reduce((total, figure) => total + figure, 0) : undefined;
  const unrolledSave = ownSaveRefusals(character, spell).length === 0 ? "to-roll" : null;
  return {
    ref: spell.handle ?? label,
    text: effectText({ ...players.view(spell), targets: [] }),
    onThem: spell.targets.some(({ id }) => id === character.id),
    impact: own ? impactAt(spell, spell.level, spell.points) : null,
    save: saved === undefined ? unrolledSave : saved ? "saved" : "failed",
    amount: rolled ?? (ownAmountRefusals(character, spell).length === 0 ? "to-roll" : null),
    healing: own && spell.healing !== null,
  };
}

/** For a phone, or for paper. */
export function playerSheet(players: Players, character: Character): PlayerSheet {
  const { state } = players;
  const refs = new Map(ownEffects(players, character).map(({ name, thing }) => [thing, thing.handle ?? name]));
  const { conjuring } = character;
  const seen = conjuring?.secret ? { ...character, conjuring: { ...conjuring, spell: "a spell" } } : character;
  return {
    ref: character.handle ?? character.name,
    ...vitalsOf(seen, state.info),
    spells: spellsOnSheet(state, character),
    items: itemsAsKnown(state, character).map(({ name, thing }) => itemView(state, character, name, thing)),
    effects: seenOf(players, effectsOn(state, character)).map((effect) => ({
      ...seenEffect(players, effect, refs.get(effect)),
      onThem: effect.targets.some(({ id }) => id === character.id),
      key: String(effect.handle ?? effect.name),
    })),
    waiting: knownUnresolved(players)
      .filter(({ thing }) => involves(thing, character.id))
      .map(({ name, thing }) => waitingSpell(players, character, name, thing)),
    prayers: classOf(character).prays
      ? { levels: levelsOfPrayers(character), maySwap: maySwap(character, state.info.fighting) }
      : null,
  };
}
