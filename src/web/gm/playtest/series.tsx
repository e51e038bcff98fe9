import type { JSX } from "preact";
import type { Ratio } from "../../../dice/ratio.ts";
import type { Estimate } from "../../../playtest/days/estimate.ts";
import { decimal } from "../../../text/playtest/figures.ts";

export interface Series {
  readonly name: string;
  readonly hue: "magic" | "mana" | "danger" | "good" | "ink";
  /** Steps hold each value until the next. A level is one value, drawn right across. */
  readonly shape: "bars" | "line" | "steps" | "level";
  /** Dashed or hollow, so that two series never differ in colour alone. */
  readonly faint?: boolean;
  readonly values: readonly Estimate[];
}

export const exact = (mean: number): Estimate => ({ mean, margin: 0 });

export const inPercent = (chance: Ratio): Estimate => exact(Number(chance) * 100);

export const percentText = ({ mean }: Estimate): string => `${decimal(mean, 1)}%`;

export const kindOf = ({ hue, shape, faint }: Series): string => `series ${hue} ${shape}${faint ? " faint" : ""}`;

/** Never zero, so that it can be divided by. */
export const highestIn = (series: readonly Series[]): number =>
  Math.max(...series.flatMap(({ values }) => values.map(({ mean, margin }) => mean + margin))) || 1;

interface LegendProps {
  readonly series: readonly Series[];
  reading?(series: Series): string;
}

export function Legend({ series, reading }: LegendProps): JSX.Element {
  return (
    <ul class="legend">
      {series.map((each) => (
        <li key={each.name}>
          <svg width={22} height={12} aria-hidden="true" class={kindOf(each)}>
            <path class="mark" d={each.shape === "bars" ? "M5,1h12v10H5z" : "M0,6h22"} />
          </svg>
          {each.name} <b>{reading?.(each)}</b>
        </li>
      ))}
    </ul>
  );
}
