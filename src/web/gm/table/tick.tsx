import type { JSX } from "preact";
import type { Who } from "../../../campaign/records.ts";
import { kept } from "../../shared/kept.ts";
import { aimIsFixed, tick } from "./aim.ts";

interface TickProps {
  readonly label: string;
  readonly targets: readonly Who[];
  /** How many of them are aimed at. */
  readonly count: number;
}

/** Aims at a row, or at a whole side. */
export const Tick = kept(({ label, targets, count }: TickProps): JSX.Element => {
  const all = count > 0 && count === targets.length;
  return (
    <input
      type="checkbox"
      class="tick"
      aria-label={`Aim at ${label}`}
      checked={all}
      indeterminate={count > 0 && !all}
      disabled={aimIsFixed.value || targets.length === 0}
      onChange={() => tick(targets, !all)}
    />
  );
});
