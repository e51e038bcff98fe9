import type { JSX } from "preact";
import type { Estimate } from "../../../playtest/days/estimate.ts";
import { estimateText } from "../../../text/playtest/figures.ts";
import { highestIn, kindOf, Legend, type Series } from "./series.tsx";

interface BarListProps {
  readonly title: string;
  readonly names: readonly string[];
  readonly series: readonly Series[];
  write?(value: Estimate): string;
}

/** Bars laid on their sides, for things whose names would not fit along the foot of a chart. */
export function BarList({ title, names, series, write = estimateText }: BarListProps): JSX.Element {
  const highest = highestIn(series);
  const bar = (each: Series, value: Estimate | undefined): JSX.Element | undefined =>
    value && (
      <dd key={each.name} class={kindOf(each)}>
        <span class="length" style={{ "--length": value.mean / highest }} />
        {series.length > 1 && <span class="unseen">{each.name}: </span>}
        {write(value)}
      </dd>
    );
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <dl class="bar-list">
        {[...names.entries()].map(([place, name]) => (
          <div key={place}>
            <dt>{name}</dt>
            {series.map((each) => bar(each, each.values[place]))}
          </div>
        ))}
      </dl>
      {series.length > 1 && <Legend series={series} />}
    </figure>
  );
}
