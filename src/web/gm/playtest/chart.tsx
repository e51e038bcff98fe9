import { nice, range, ticks } from "d3-array";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Estimate } from "../../../playtest/days/estimate.ts";
import { decimal, estimateText } from "../../../text/playtest/figures.ts";
import { highestIn, kindOf, Legend, type Series } from "./series.tsx";

interface ChartProps {
  readonly title: string;
  /** What runs along the foot, and a label for each place on it. */
  readonly along: string;
  readonly labels: readonly (string | number)[];
  readonly unit?: string;
  readonly series: readonly Series[];
}

const HEIGHT = 190;
const PLOT = { top: 10, bottom: HEIGHT - 38, left: 42, rightGap: 8 };
const LETTER_WIDTH = 7;

function useWidth(element: RefObject<Element | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (element.current) watcher.observe(element.current);
    return () => watcher.disconnect();
  }, [element]);
  return width;
}

interface Frame {
  /** The width of one place. */
  readonly band: number;
  x(place: number): number;
  y(value: number): number;
}

const whisker = (x: number, { mean, margin }: Estimate, { y }: Frame): string =>
  margin > 0 ? `M${x},${y(Math.max(0, mean - margin))}V${y(mean + margin)}` : "";

function Bars({
  series,
  frame,
  lane,
  lanes,
}: {
  series: Series;
  frame: Frame;
  lane: number;
  lanes: number;
}): JSX.Element {
  const width = Math.min(44, (frame.band * 0.8) / lanes);
  const middle = (place: number): number => frame.x(place) + (lane + 0.5 - lanes / 2) * width;
  const bars = series.values.map(({ mean }, place) =>
    mean > 0 ? `M${middle(place) - width * 0.45},${PLOT.bottom}V${frame.y(mean)}h${width * 0.9}V${PLOT.bottom}z` : "",
  );
  return (
    <g class={kindOf(series)}>
      <path class="mark" d={bars.join("")} />
      <path class="whisker" d={series.values.map((value, place) => whisker(middle(place), value, frame)).join("")} />
    </g>
  );
}

function pathOf({ shape, values }: Series, { x, y }: Frame): string {
  const [first, ...rest] = values.map(({ mean }) => y(mean));
  if (shape === "level") return `M${x(-0.5)},${first}H${x(values.length - 0.5)}`;
  const onward = rest.map((height, step) =>
    shape === "steps" ? `H${x(step + 1)}V${height}` : `L${x(step + 1)},${height}`,
  );
  return `M${x(0)},${first}${onward.join("")}`;
}

function Line({ series, frame }: { series: Series; frame: Frame }): JSX.Element {
  const { x, y } = frame;
  const dots = series.shape === "line" ? [...series.values.entries()] : [];
  return (
    <g class={kindOf(series)}>
      <path class="mark" d={pathOf(series, frame)} />
      {dots.map(([place, { mean }]) => (
        <circle key={place} cx={x(place)} cy={y(mean)} r={3} />
      ))}
      <path class="whisker" d={series.values.map((value, place) => whisker(x(place), value, frame)).join("")} />
    </g>
  );
}

/** Bars or lines from zero, with whiskers for 95% intervals. Pointing at a place gives its figures. */
export function Chart({ title, along, labels, unit = "", series }: ChartProps): JSX.Element {
  const figure = useRef<HTMLElement>(null);
  const width = useWidth(figure);
  const [pointed, point] = useState<number | null>(null);

  const [, top] = nice(0, highestIn(series), 4);
  const band = Math.max(0, width - PLOT.left - PLOT.rightGap) / labels.length;
  const frame: Frame = {
    band,
    x: (place) => PLOT.left + (place + 0.5) * band,
    y: (value) => PLOT.bottom - (value / top) * (PLOT.bottom - PLOT.top),
  };
  const longest = Math.max(...labels.map((label) => String(label).length));
  const stride = Math.ceil((longest * LETTER_WIDTH + 6) / Math.max(1, band));
  const bars = series.filter(({ shape }) => shape === "bars");
  const follow = ({ offsetX }: PointerEvent): void => {
    const place = Math.floor((offsetX - PLOT.left) / band);
    point(place >= 0 && place < labels.length ? place : null);
  };
  const reading = ({ values }: Series): string => {
    const value = pointed === null ? undefined : values[pointed];
    return value ? `${estimateText(value)}${unit}` : "";
  };

  return (
    <figure ref={figure} class="chart">
      <figcaption>{title}</figcaption>
      <svg
        role="img"
        aria-label={`${title}. The figures are in the tables and files below.`}
        height={HEIGHT}
        onPointerMove={follow}
        onPointerDown={follow}
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && point(null)}
      >
        {pointed !== null && (
          <rect
            class="pointed"
            x={frame.x(pointed) - band / 2}
            y={PLOT.top}
            width={band}
            height={PLOT.bottom - PLOT.top}
          />
        )}
        {ticks(0, top, 4).map((value) => (
          <g key={value}>
            <path class={value === 0 ? "axis" : "rule"} d={`M${PLOT.left},${frame.y(value)}h${band * labels.length}`} />
            <text x={PLOT.left - 6} y={frame.y(value) + 4} text-anchor="end">
              {decimal(value, 4)}
              {unit}
            </text>
          </g>
        ))}
        {range(0, labels.length, stride).map((place) => (
          <text key={place} x={frame.x(place)} y={PLOT.bottom + 16} text-anchor="middle">
            {labels[place]}
          </text>
        ))}
        <text x={frame.x(labels.length / 2 - 0.5)} y={HEIGHT - 4} text-anchor="middle">
          {along}
          {pointed !== null && `: ${labels[pointed]}`}
        </text>
        {series.map((each) =>
          each.shape === "bars" ? (
            <Bars key={each.name} series={each} frame={frame} lane={bars.indexOf(each)} lanes={bars.length} />
          ) : (
            <Line key={each.name} series={each} frame={frame} />
          ),
        )}
      </svg>
      <Legend series={series} reading={reading} />
    </figure>
  );
}
