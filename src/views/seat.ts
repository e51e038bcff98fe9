import { derived, remembering } from "../basics/memo.ts";
import { grouped } from "../basics/values.ts";
import { labelled } from "../campaign/find.ts";
import { knownAs } from "../campaign/items/secrecy.ts";
import { effectText, impactText } from "../campaign/phrases.ts";
import { type Players, seatedPlayers } from "../campaign/players.ts";
import type { Character, Effect, Seat } from "../campaign/records.ts";
import { charactersAt, knownCharacters, knownUnresolved } from "../campaign/seats/known.ts";
import type { State } from "../campaign/state.ts";
import { secondsIn } from "../lists/span.ts";
import type { SpellBook } from "../lists/spell.ts";
import type { Light } from "../rules/exploring.ts";
import type { Settings } from "../rules/settings.ts";
import { isDown } from "../rules/sheet.ts";
import { readsOfSheet, readsOfWaiting } from "./remember.ts";
import { knownEnd, type PlayerSheet, playerSheet, type SeenEffect, seenEffect, seenOf } from "./seat-sheet.ts";
import type { SheetView } from "./sheet.ts";
import { type Doing, listedFacts } from "./spells.ts";
import { type ClockView, clockView, type Timer, timerTo } from "./timers.ts";

// Every field that a player receives is named here. Nothing is copied from the state and then trimmed.

/** Someone whose name the players know. */
export interface Person {
  readonly ref: SheetView["ref"];
  readonly name: string;
  /** Of one who is merely `shown`, they know no more than the name. */
  readonly side: "party" | "foe" | "shown";
  readonly down: boolean;
  /** The spell's name for one of the party, and "a spell" for a foe. */
  readonly conjuring: string | null;
  readonly effects: readonly Pick<SeenEffect, "name" | "points">[];
  readonly sharedNote: string;
}

export interface Countdown {
  readonly text: string;
  readonly event: "lands" | "ends" | "goes out";
  readonly timer: Timer;
  /** Whether the clock's next step brings it. */
  readonly next: boolean;
}

export interface FoundHoard {
  readonly name: string;
  readonly sharedNote: string;
  readonly items: readonly { readonly name: string; readonly sharedNote: string }[];
}

export interface PriestSpellView extends Doing {
  readonly name: string;
  readonly level: number | null;
  readonly facts: string;
}

export interface SeatTableView {
  readonly name: string;
  readonly seat: string;
  readonly screen: boolean;
  readonly clock: ClockView;
  /** So that a rule is explained as this campaign plays it. */
  readonly settings: Settings;
  readonly sheets: readonly PlayerSheet[];
  readonly people: readonly Person[];
  /** Names to offer as targets: everyone but the foes who are down. */
  readonly known: readonly string[];
  /** Running effects that are on none of the party's sheets, or for a shared screen all of them. */
  readonly effects: readonly SeenEffect[];
  /** For a shared screen: what the clock will bring, the soonest first. */
  readonly countdowns: readonly Countdown[];
  /** For a shared screen: the spells that wait for the GM. */
  readonly landing: readonly string[];
  readonly burntOut: Light | null;
  /** Those that are found and still hold something. */
  readonly hoards: readonly FoundHoard[];
  /** What this seat's clerics could prepare. */
  readonly priestSpells: readonly PriestSpellView[];
}

const openConjuring = ({ conjuring }: Character): Character["conjuring"] => (conjuring?.secret ? null : conjuring);

function peopleOf(players: Players, open: readonly Effect[]): Person[] {
  const aimed = open.flatMap((effect) => {
    const { name, points } = seenEffect(players, effect);
    return players.view(effect).targets.map(({ id }) => ({ id, effect: { name, points } }));
  });
  const on = grouped(aimed, ({ id }) => id);
  return knownCharacters(players).map(({ name, thing: character }) => {
    const side = players.own(character) ? "party" : players.face(character) ? "foe" : "shown";
    const conjuring = side === "shown" ? null : openConjuring(character);
    return {
      ref: character.handle ?? name,
      name,
      side,
      down: side !== "shown" && isDown(character),
      conjuring: conjuring && (side === "party" ? conjuring.spell : "a spell"),
      effects: (on.get(character.id) ?? []).map(({ effect }) => effect),
      sharedNote: character.sharedNote,
    };
  });
}

/** A foe's conjuring is left out, since the rounds that it takes would tell the spell's level. */
function countdownsOf(players: Players, open: readonly Effect[]): Countdown[] {
  const { info } = players.state;
  const due: [moment: number, text: string, event: Countdown["event"]][] = [];
  for (const { name, thing: character } of knownCharacters(players)) {
    const conjuring = players.own(character) && openConjuring(character);
    if (conjuring) due.push([conjuring.endsAt, `${name}’s ${conjuring.spell}`, "lands"]);
  }
  for (const effect of open) {
    const end = knownEnd(players, effect);
    if (end !== null) due.push([end, effectText(players.view(effect)), effect.light ? "goes out" : "ends"]);
  }
  const step = secondsIn(info.settings, info.fighting ? "round" : "turn");
  return due
    .sort(([one], [other]) => one - other)
    .map(([moment, text, event]) => ({ text, event, timer: timerTo(moment, info), next: moment - info.now <= step }));
}

const foundHoards = (state: State): FoundHoard[] =>
  state
    .all("hoards")
    .filter(({ id, found }) => found && state.itemsOf(id).length > 0)
    .map(({ id, name, sharedNote }) => ({
      name,
      sharedNote,
      items: labelled(state.itemsOf(id), knownAs).map(({ name, thing }) => ({ name, sharedNote: thing.sharedNote })),
    }));

/** A reversed form is cast from the place of the spell that it reverses, so it is not offered. */
const priestSpellsIn = derived((book: SpellBook): PriestSpellView[] =>
  book.spells
    .filter(({ list, reverses }) => list === "priest" && reverses === null)
    .map((spell) => {
      const { name, level, facts, about } = listedFacts(spell);
      return { name, level, facts, about, impact: impactText(spell) };
    }),
);

const sheets = remembering<Character, PlayerSheet>();

/** What every seat has in common, made once for them all. */
const common = derived((state: State) => {
  const players = seatedPlayers(state);
  const open = seenOf(players, state.all("effects"));
  const unowned = open.filter(({ caster, targets }) => ![caster, ...targets].some((who) => players.own(who)));
  const people = peopleOf(players, open);
  return {
    clock: clockView(state.info),
    people,
    known: people.filter(({ side, down }) => !(side === "foe" && down)).map(({ name }) => name),
    unowned: unowned.map((effect) => seenEffect(players, effect)),
    hoards: foundHoards(state),
    open,
  };
});

export function seatTable(state: State, seat: Seat): SeatTableView {
  const { clock, people, known, unowned, hoards, open } = common(state);
  const players = seatedPlayers(state);
  const own = charactersAt(state, seat).map((character) =>
    sheets(character, [...readsOfSheet(state, character), ...readsOfWaiting(state, character)], () =>
      playerSheet(players, character),
    ),
  );
  const levels = new Set(own.flatMap(({ prayers }) => prayers?.levels.map(({ level }) => level) ?? []));
  return {
    name: state.info.name,
    seat: seat.name,
    screen: seat.screen,
    clock,
    settings: state.info.settings,
    sheets: own,
    people,
    known,
    effects: seat.screen ? open.map((effect) => seenEffect(players, effect)) : unowned,
    countdowns: seat.screen ? countdownsOf(players, open) : [],
    landing: seat.screen ? knownUnresolved(players).map(({ thing }) => effectText(players.view(thing))) : [],
    burntOut: state.info.burntOut?.light ?? null,
    hoards,
    priestSpells: levels.size > 0 ? priestSpellsIn(state.book).filter(({ level }) => levels.has(level ?? 0)) : [],
  };
}
