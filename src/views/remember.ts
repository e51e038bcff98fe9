import type { Character, Effect } from "../campaign/records.ts";
import type { State } from "../campaign/state.ts";
import { effectsOn } from "./timers.ts";

/**
 * Keeps the view last made of each record until something else that it reads has changed. Records never change in
 * place, so comparing identities is enough, and an unchanged view costs nothing to send or to draw again.
 */
export function remembering<Key extends object, View>(): (
  key: Key,
  reads: readonly unknown[],
  make: () => View,
) => View {
  const kept = new WeakMap<Key, { reads: readonly unknown[]; view: View }>();
  return (key, reads, make) => {
    const last = kept.get(key);
    if (last?.reads.length === reads.length && last.reads.every((read, index) => read === reads[index]))
      return last.view;
    const view = make();
    kept.set(key, { reads, view });
    return view;
  };
}

/** Everything besides the character that a view of his sheet depends on. */
export function readsOfSheet(state: State, character: Character): unknown[] {
  const { now, fighting, settings } = state.table;
  const people = ({ caster, targets }: Effect): unknown[] =>
    [caster, ...targets].map((who) => state.get("characters", who?.id ?? null));
  const effects = effectsOn(state, character).flatMap((effect) => [effect, ...people(effect)]);
  return [
    now,
    fighting,
    settings,
    character.learned.length > 0 && state.book,
    ...state.itemsOf(character.id),
    ...effects,
  ];
}
