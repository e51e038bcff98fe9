import { BadInput, quote } from "../basics/errors.ts";
import { findNamed, named, nearlyNames, numbered } from "../basics/names.ts";
import { distinct } from "../basics/values.ts";
import { listed, nameKey, sameName } from "../basics/words.ts";
import { isDown } from "../rules/sheet.ts";
import type { Ref, Target } from "./fields.ts";
import {
  type Aimed,
  type Character,
  type Effect,
  type Encounter,
  type Hoard,
  type Item,
  type RecordKind,
  type RecordTypes,
  type Who,
  whoIs,
} from "./records.ts";
import type { State } from "./state.ts";
import { sameTarget, targetKey } from "./who.ts";

// From what a user typed, or an id, to the thing meant.

export function findById<K extends RecordKind>(state: State, kind: K, id: number, what: string): RecordTypes[K] {
  const found = state.get(kind, id);
  if (!found) throw new BadInput(`That ${what} is no longer in the campaign.`);
  return found;
}

/** "Goblin 1 (Guardroom)" for a foe, which tells apart two of one name. */
export function fullName(state: State, { name, encounter }: Character): string {
  const band = state.get("encounters", encounter);
  return band ? `${name} (${band.name})` : name;
}

/** The character of that name or full name, if any. Foes on stage match before those off it. */
function characterNamed(state: State, text: string): Character | undefined {
  const key = nameKey(text);
  const all = state.all("characters");
  const namesakes = all.filter(({ name }) => nameKey(name) === key);
  const onStage = namesakes.filter((character) => state.isOnStage(character));
  const [found, ...others] = onStage.length > 0 ? onStage : namesakes;
  if (!found) return all.find((each) => each.encounter !== null && nameKey(fullName(state, each)) === key);
  if (others.length === 0) return found;
  const choices = [found, ...others].map((each) => quote(fullName(state, each)));
  throw new BadInput(`Several foes are called ${quote(text)}. Say which: ${listed(choices, "or")}.`);
}

export function findCharacter(state: State, ref: Ref): Character {
  if (typeof ref === "number") return findById(state, "characters", ref, "character");
  return characterNamed(state, ref) ?? findNamed(state.all("characters"), ref, "There is no character called");
}

/** An encounter, a hoard or a reminder, by its id or its name. */
export function findRecord<Kind extends "encounters" | "hoards" | "reminders">(
  state: State,
  kind: Kind,
  ref: Ref,
): RecordTypes[Kind] {
  const what = kind.slice(0, -1);
  return typeof ref === "number"
    ? findById(state, kind, ref, what)
    : findNamed(state.all(kind), ref, `There is no ${what} called`);
}

/** Whoever or whatever can hold items: a character, else a hoard. */
export function findHolder(state: State, ref: Ref): Character | Hoard {
  const hoard =
    typeof ref === "number" ? state.get("hoards", ref) : !characterNamed(state, ref) && named(state.all("hoards"), ref);
  return hoard || findCharacter(state, ref);
}

/** Free text as a target. Text that is almost one of those names is taken for a slip. */
export function wordsAsTarget(names: readonly string[], text: string, hint = ""): Who {
  const near = [...new Set(names.filter((name) => nearlyNames(text, name)))];
  if (near.length === 0) return { id: null, name: text };
  throw new BadInput(`${quote(text)} is no character. Did you mean ${listed(near.slice(0, 6), "or")}?${hint}`);
}

/** The encounter that a target means, if it means one. A character of the same name comes first. */
export function encounterMeant(state: State, target: Target): Encounter | undefined {
  if (typeof target === "object") return undefined;
  if (typeof target === "number") return state.get("encounters", target);
  return characterNamed(state, target) ? undefined : named(state.all("encounters"), target);
}

function findTarget(state: State, target: Target, force: boolean): Who[] {
  if (typeof target === "object") return [{ id: null, name: target.text }];
  const encounter = encounterMeant(state, target);
  if (encounter)
    return state
      .foesOf(encounter.id)
      .filter((foe) => !isDown(foe) && !foe.retired)
      .map(whoIs);
  const character = typeof target === "number" ? findCharacter(state, target) : characterNamed(state, target);
  if (character) return [whoIs(character)];
  const names = force ? [] : [...state.all("characters"), ...state.all("encounters")].map(({ name }) => name);
  return [wordsAsTarget(names, String(target), " Force it to aim at it as typed.")];
}

/** An encounter stands for each of its members who is standing, and no target counts twice (H8). */
export const findTargets = (state: State, targets: readonly Target[], force: boolean): Who[] =>
  distinct(
    targets.flatMap((target) => findTarget(state, target, force)),
    targetKey,
  );

/** Those of `aimed` that are meant. Where two share a name, it is the one among them. */
export function findAmong(state: State, aimed: readonly Who[], targets: readonly Target[], what: string): Who[] {
  return targets.flatMap((target) => {
    const text = typeof target === "object" ? target.text : target;
    const exact = aimed.filter((who) =>
      typeof text === "number" ? who.id === text : sameName(state.nameOf(who), text),
    );
    if (exact.length === 1) return exact;
    const meant = findTarget(state, target, true);
    const found = aimed.filter((who) => meant.some((each) => sameTarget(who, each)));
    if (found.length === 0)
      throw new BadInput(
        `${encounterMeant(state, target)?.name ?? meant[0]?.name} is not among the targets of ${what}.`,
      );
    return found;
  });
}

/** Things with labels that tell apart those of one name. */
export function labelled<Thing>(
  things: readonly Thing[],
  nameOf: (thing: Thing) => string,
): { name: string; thing: Thing }[] {
  const labels = numbered(things.map(nameOf));
  return things.map((thing, index) => ({ name: labels[index] as string, thing }));
}

/** By its true name, else by what it looks like. Of several with one name, `prefer` picks; else the first. */
export function findItem(
  state: State,
  holder: Pick<Character, "id" | "name">,
  ref: Ref,
  prefer?: (item: Item) => boolean,
): Item {
  const items = state.itemsOf(holder.id);
  if (typeof ref === "number") {
    const item = items.find(({ id }) => id === ref);
    if (!item) throw new BadInput(`${holder.name} no longer holds that item.`);
    return item;
  }
  const preferred = prefer && items.find((item) => sameName(item.name, ref) && prefer(item));
  if (preferred) return preferred;
  const byName = labelled(items, ({ name }) => name);
  const byLooks = items.flatMap((thing) => (thing.looksLike === null ? [] : { name: thing.looksLike, thing }));
  return findNamed([...byName, ...byLooks], ref, `${holder.name} holds nothing called`).thing;
}

export const involves = (effect: Pick<Aimed, "caster" | "targets">, id: number): boolean =>
  effect.caster?.id === id || effect.targets.some((target) => target.id === id);

/** Of several with one name, it is the one that involves `who`, and is on one of `targets`. */
export function findEffect(state: State, ref: Ref, who?: Ref, targets: readonly Target[] = []): Effect {
  if (typeof ref === "number") return findById(state, "effects", ref, "effect");
  const character = who === undefined ? undefined : findCharacter(state, who);
  const theirs = state.all("effects").filter((effect) => !character || involves(effect, character.id));
  const aimed = findTargets(state, targets, true);
  const onThem = theirs.filter(
    (effect) =>
      sameName(effect.name, ref) && effect.targets.some((target) => aimed.some((each) => sameTarget(each, target))),
  );
  const running = onThem.length > 0 ? onThem : theirs;
  const choices = labelled(running, ({ name }) => name);
  const alike = choices.filter(({ thing }) => sameName(thing.name, ref));
  const owner = ({ caster, targets }: Effect): string =>
    [caster, ...targets].flatMap((each) => (each ? state.nameOf(each) : [])).join(", ");
  if (!character && new Set(alike.map(({ thing }) => owner(thing))).size > 1) {
    const owners = alike.map(({ thing }) => owner(thing) || "nobody's");
    throw new BadInput(`Several effects are called ${quote(ref)}. Say whose: ${listed(owners, "or")}.`);
  }
  return findNamed(choices, ref, `No effect${character ? ` of ${character.name}'s` : ""} is running called`).thing;
}
