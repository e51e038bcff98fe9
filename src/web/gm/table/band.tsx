import { ChevronsDownUp, ChevronsUpDown } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { CardView } from "../../../views/gm.ts";
import { once } from "../../shared/taps.ts";
import { whoOf } from "../campaign.ts";
import { CharacterRow } from "./character-row.tsx";
import type { Row } from "./rows.ts";
import { Tick } from "./tick.tsx";

interface BandProps {
  readonly name: string;
  readonly rows: readonly Row[];
  readonly heading: ComponentChildren;
  readonly note?: string;
  /** Buttons at the end of its heading. */
  readonly children?: ComponentChildren;
}

/** "2 of 6 up", once any have fallen. */
export function standingText(cards: readonly CardView[]): string | null {
  const standing = cards.filter(({ down }) => !down).length;
  return standing < cards.length ? `${standing} of ${cards.length} up` : null;
}

export function Band({ name, rows, heading, note, children }: BandProps): JSX.Element {
  const standing = rows.filter(({ card }) => !card.down);
  const targets = standing.map(({ card }) => whoOf(card));
  const [hidesFallen, hideFallen] = useState(false);
  const fallen = standingText(rows.map(({ card }) => card));
  return (
    <section class="panel band" aria-label={name}>
      <div class="panel-head">
        <Tick label={`all of ${name}`} targets={targets} count={standing.filter(({ aimed }) => aimed).length} />
        <h2>{heading}</h2>
        {fallen && (
          <button
            type="button"
            class="bare"
            title={hidesFallen ? "List the fallen again" : "Leave the fallen out"}
            aria-expanded={!hidesFallen}
            onClick={once(() => hideFallen(!hidesFallen))}
          >
            <small>{fallen}</small> {hidesFallen ? <ChevronsUpDown /> : <ChevronsDownUp />}
          </button>
        )}
        <div class="ends">{children}</div>
      </div>
      {note && <p class="band-note">{note}</p>}
      {rows
        .filter(({ card, aimed }) => aimed || !(hidesFallen && card.down))
        .map((row) => (
          <CharacterRow key={row.card.ref} {...row} />
        ))}
    </section>
  );
}
