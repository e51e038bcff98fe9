import { LONGEST_NAME } from "../../basics/input.ts";
import { grouped } from "../../basics/values.ts";
import { nameKey } from "../../basics/words.ts";
import type { Character } from "../records.ts";
import type { State } from "../state.ts";
import { unlessNameFree } from "./enrolling.ts";

// Foes of different encounters may share a name, but two on stage could not be told apart at the table.

export const LONGEST_STEM = LONGEST_NAME - 5;

/** "Goblin", for Goblin 3 or a lone Goblin. */
export const stemOf = ({ name }: Character): string => name.replace(/ \d+$/, "").slice(0, LONGEST_STEM);

/** The first `count` names of the form "Goblin 3" that are free, from `first` on. */
export function freeNames(stem: string, first: number, count: number, isFree: (name: string) => boolean): string[] {
  const free: string[] = [];
  for (let number = first; free.length < count; number++)
    if (isFree(`${stem} ${number}`)) free.push(`${stem} ${number}`);
  return free;
}

const keysOf = (characters: readonly Character[]): Set<string> => new Set(characters.map(({ name }) => nameKey(name)));

const keysOnStage = (state: State): Set<string> => keysOf(state.inPlay.filter((each) => state.isOnStage(each)));

/** Whether a newcomer to that encounter could take a name. */
export function freeIn(state: State, encounter: number | null): (name: string) => boolean {
  const onStage = state.get("encounters", encounter)?.onStage ? keysOnStage(state) : new Set();
  return (name) => !onStage.has(nameKey(name)) && !unlessNameFree(state, name, encounter);
}

/** Those of an encounter off stage who need new numbers to come on, with them: its Goblin 1 to 3 may be Goblin 7 to 9. */
export function numberedOn(state: State, encounter: number): Character[] {
  const onStage = keysOnStage(state);
  const kinds = grouped(
    state.foesOf(encounter).filter(({ retired }) => !retired),
    stemOf,
  );
  return [...kinds].flatMap(([stem, foes]) => {
    if (!foes.some(({ name }) => onStage.has(nameKey(name)))) return [];
    const own = keysOf(foes);
    const isFree = (name: string): boolean =>
      !onStage.has(nameKey(name)) && (own.has(nameKey(name)) || !unlessNameFree(state, name, encounter));
    const names = freeNames(stem, onStage.has(nameKey(stem)) ? 2 : 1, foes.length, isFree);
    return foes.map((foe, place) => ({ ...foe, name: names[place] as string }));
  });
}
