import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CardView } from "../../../views/gm.ts";
import { ticked } from "./aim.ts";

export interface Row {
  readonly card: CardView;
  readonly aimed: boolean;
}

const MOST_CHANGED_AT_ONCE = 12;

const afterNextFrame = (work: () => void): unknown => requestAnimationFrame(() => setTimeout(work));

/**
 * The rows to draw for these cards. When one action changes a horde of them, they keep their last look for a frame,
 * so that a slow machine shows the result in the centre first.
 */
export function useRows(cards: readonly CardView[]): readonly Row[] {
  const aimedAt = new Set(ticked.value.map(({ id }) => id));
  const drawn = useRef<readonly Row[]>([]);
  const [, redraw] = useState(0);
  const before = new Map(drawn.current.map(({ card }) => [card.ref, card]));
  const waits = cards.filter((card) => (before.get(card.ref) ?? card) !== card).length > MOST_CHANGED_AT_ONCE;
  useLayoutEffect(() => {
    if (!waits) return;
    afterNextFrame(() => {
      drawn.current = [];
      redraw((count) => count + 1);
    });
  }, [waits]);
  if (!waits) drawn.current = cards.map((card) => ({ card, aimed: aimedAt.has(card.ref) }));
  return drawn.current;
}
