import type { JSX } from "preact";
import { type HeatMap, type MapCell, SPELL_LEVELS, STANDINGS } from "../../../playtest/exact/map.ts";
import { percent } from "../../../text/playtest/figures.ts";
import { STANDING_NAMES } from "../../../text/playtest/items.ts";

const SAMPLES = { hopeless: "·", possible: "33!", safe: "67", certain: "✓" };

function markOf({ standing, works }: MapCell): string {
  if (standing === "hopeless" || standing === "certain") return SAMPLES[standing];
  return percent(works, 0).replace("%", standing === "possible" ? "!" : "");
}

/** A rule is drawn wherever an item becomes possible, safe or certain. */
export function HeatMapTable({ map }: { readonly map: HeatMap }): JSX.Element {
  return (
    <>
      <table class="heat-map">
        <caption class="quiet">
          The percent chance of working. Spell levels run across, and character levels down.
        </caption>
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">Character level</span>
            </th>
            {SPELL_LEVELS.map((level) => (
              <th key={level} scope="col">
                {level}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...map.rows.entries()].map(([place, row]) => (
            <tr key={place}>
              <th scope="row">{place + 1}</th>
              {row.map((cell, column) => (
                <td
                  key={cell.spellLevel}
                  class={`${cell.standing}${(map.rows[place - 1]?.[column] ?? cell).standing === cell.standing ? "" : " first"}`}
                  style={{ "--chance": Number(cell.works) }}
                  title={`Works ${percent(cell.works)}, Bad Mojo ${percent(cell.badMojo)}`}
                >
                  <span aria-hidden="true">{markOf(cell)}</span>
                  <span class="unseen">{`${percent(cell.works, 0)}. ${STANDING_NAMES[cell.standing]}`}</span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <ul class="legend heat-key">
        {STANDINGS.map((standing, step) => (
          <li key={standing}>
            <span class={standing} style={{ "--chance": step / 3 }} aria-hidden="true">
              {SAMPLES[standing]}
            </span>
            {STANDING_NAMES[standing]}
          </li>
        ))}
      </ul>
    </>
  );
}
