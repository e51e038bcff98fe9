import { batch, computed, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Who } from "../../../campaign/records.ts";
import { sameTarget, targetKey } from "../../../campaign/who.ts";
import type { CardView } from "../../../views/gm.ts";
import type { LandingView } from "../../../views/landings.ts";
import { notice } from "../../shared/taps.ts";
import { campaign, inPlay, targetName, whoOf } from "../campaign.ts";

// Ticked rows aim the spell that is landing or, with none, the next thing that is cast.

const ahead = signal<readonly Who[]>([]);
const reaimed = signal<ReadonlyMap<number, readonly Who[]>>(new Map());
const marks = signal<ReadonlyMap<string, boolean | undefined>>(new Map());
const preferred = signal<number | null>(null);

/** The landing spell that has the centre. */
export const landing = computed((): LandingView | undefined => {
  const waiting = campaign("landings");
  return waiting.find(({ ref }) => ref === preferred.value) ?? waiting[0];
});

export function bringForward({ ref }: LandingView): void {
  preferred.value = ref;
}

/** Those of them who are among the cards, by the names that they now have. */
const among = (cards: readonly CardView[], targets: readonly Who[]): Who[] =>
  targets.flatMap((who) => {
    const card = cards.find(({ ref }) => ref === who.id);
    return card ? whoOf(card) : who.id === null ? who : [];
  });

export const ticked = computed((): readonly Who[] => {
  const spell = landing.value;
  const chosen = spell && reaimed.value.get(spell.ref);
  if (chosen) return among(campaign("cards"), chosen);
  return spell?.wasAimed ? spell.targets : among(inPlay(), ahead.value);
});

export const aimIsFixed = computed(() => landing.value?.keepsTargets === true);

export function tick(targets: readonly Who[], on: boolean): void {
  const spell = landing.peek();
  if (aimIsFixed.peek()) return;
  const others = ticked.peek().filter((each) => !targets.some((target) => sameTarget(each, target)));
  const next = on ? [...others, ...targets] : others;
  if (spell) reaimed.value = new Map(reaimed.peek()).set(spell.ref, next);
  else ahead.value = next;
}

const markKey = (spell: number, who: Who): string => `${spell} ${targetKey(who)}`;

/** Whether the GM has said that a target saved. It outlasts resolving, so that after an undo one mark can be mended. */
export const markOf = (spell: number, who: Who): boolean | undefined => marks.value.get(markKey(spell, who));

export function mark(spell: number, who: Who, saved: boolean | undefined): void {
  marks.value = new Map(marks.peek()).set(markKey(spell, who), saved);
}

export function clearTicks(): void {
  ahead.value = [];
}

/** Ids mean something else in another campaign. */
export function forgetAims(): void {
  batch(() => {
    clearTicks();
    reaimed.value = new Map();
    marks.value = new Map();
    preferred.value = null;
  });
}

/** The names that were ticked as a dialog opened. The ticks are spent if the dialog acts, and stay if it is closed. */
export function useTicked(): readonly string[] {
  const names = useMemo(
    () =>
      (landing.peek() ? [] : ahead.peek()).flatMap(({ id }) =>
        inPlay()
          .filter(({ ref }) => ref === id)
          .map(targetName),
      ),
    [],
  );
  useEffect(
    () => () => {
      if (names.length > 0 && "text" in (notice.peek() ?? {})) clearTicks();
    },
    [],
  );
  return names;
}
