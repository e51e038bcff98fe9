import { leatherIsUnsettled } from "../campaign/characters/enrolling.ts";
import type { Ledger } from "../campaign/ledger.ts";
import { type Character, type Who, whoIs } from "../campaign/records.ts";
import type { Light } from "../rules/exploring.ts";
import { classOf } from "../rules/hero.ts";
import { lastDawn } from "../rules/time.ts";

/** Something that waits for the GM's word. */
export type Question =
  | { readonly type: "light"; readonly light: Light }
  | { readonly type: "leather"; readonly who: Who }
  | { readonly type: "prayers"; readonly who: Who; readonly dawn: number };

/** The most pressing first. Prayers wait until a fight is over. */
export function questionsFor(ledger: Ledger): Question[] {
  const { state } = ledger;
  const { info } = state;
  const dawn = lastDawn(info.now);
  const mayPray = (cleric: Character): boolean =>
    !info.fighting &&
    classOf(cleric).prays &&
    cleric.prepared.some(({ spentBy }) => spentBy !== null && (ledger.entry(spentBy)?.clock ?? dawn) < dawn);
  const inLeather = state.all("characters").find((each) => !each.retired && leatherIsUnsettled(info, each));
  return [
    ...(info.burntOut ? [{ type: "light", light: info.burntOut.light } as const] : []),
    ...state.inPlay.filter(mayPray).map((cleric): Question => ({ type: "prayers", who: whoIs(cleric), dawn })),
    ...(inLeather ? [{ type: "leather", who: whoIs(inLeather) } as const] : []),
  ];
}
