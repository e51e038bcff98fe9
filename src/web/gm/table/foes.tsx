import { computed } from "@preact/signals";
import { LogOut, Plus, Swords } from "lucide-preact";
import type { JSX, RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Encounter } from "../../../campaign/records.ts";
import { openDialog } from "../../shared/dialog.tsx";
import { once, tapping } from "../../shared/taps.ts";
import { campaign, foesOf, inPlay } from "../campaign.ts";
import { useKey } from "../command/keys.ts";
import { EncounterDialog, NewEncounter } from "../dialogs/encounter.tsx";
import { Band, standingText } from "./band.tsx";
import { Exploring } from "./exploring.tsx";
import { isOfTheParty } from "./party.tsx";
import { type Row, useRows } from "./rows.ts";

const editing = ({ id }: Encounter): ((event: MouseEvent) => void) =>
  once(() => openDialog(<EncounterDialog id={id} />));

const fighting = computed(() => campaign("clock").round !== null);

/** A band takes its own place on stage, which may be scrolled out of sight of the button that brought it on. */
function useArrivalsInView(onStage: readonly Encounter[]): RefObject<HTMLDivElement | null> {
  const side = useRef<HTMLDivElement>(null);
  const known = useRef(onStage);
  useEffect(() => {
    const arrival = onStage.findIndex(({ id }) => known.current.every((each) => each.id !== id));
    known.current = onStage;
    side.current?.children[arrival]?.firstElementChild?.scrollIntoView({ block: "nearest" });
  });
  return side;
}

export function Foes(): JSX.Element {
  const encounters = campaign("encounters");
  const rows = useRows(inPlay().filter((card) => !isOfTheParty(card)));
  const rowsIn = (encounter: number | null): Row[] => rows.filter(({ card }) => card.record.encounter === encounter);
  const others = rowsIn(null);
  const side = useArrivalsInView(encounters.filter(({ onStage }) => onStage));
  return (
    <div ref={side} class="side foes">
      {encounters.map(
        (encounter) =>
          encounter.onStage && <OnStage key={encounter.id} encounter={encounter} rows={rowsIn(encounter.id)} />,
      )}
      {others.length > 0 && <Band name="the others" heading="Others" rows={others} />}
      <OffStage encounters={encounters.filter(({ onStage }) => !onStage)} />
      {!fighting.value && <Exploring />}
    </div>
  );
}

function OnStage({ encounter, rows }: { readonly encounter: Encounter; readonly rows: readonly Row[] }): JSX.Element {
  const { id, name, note } = encounter;
  const castersFirst = rows.toSorted((one, other) => Number(!one.card.wizardry) - Number(!other.card.wizardry));
  const heading = (
    <button type="button" class="bare" onClick={editing(encounter)}>
      {name}
    </button>
  );
  return (
    <Band name={name} heading={heading} note={note} rows={castersFirst}>
      <button type="button" class="bare" onClick={tapping({ type: "encounter", encounter: id, onStage: false })}>
        <LogOut /> Take off
      </button>
    </Band>
  );
}

function OffStage({ encounters }: { readonly encounters: readonly Encounter[] }): JSX.Element {
  const prepare = (): void => openDialog(<NewEncounter />);
  useKey("e", "Prepare an encounter", prepare);
  return (
    <section class="off-stage" aria-label="Off stage">
      <div class="panel-head">
        <h2>Off stage</h2>
        <button type="button" class="bare ends" onClick={once(prepare)}>
          <Plus /> Prepare an encounter
        </button>
      </div>
      {encounters.map((encounter) => (
        <div key={encounter.id} class="waiting">
          <button type="button" class="bare" onClick={editing(encounter)}>
            <b>{encounter.name}</b>{" "}
            <small>{standingText(foesOf(encounter.id)) ?? `×${foesOf(encounter.id).length}`}</small>
          </button>
          <button
            type="button"
            aria-label={`Bring on ${encounter.name}`}
            onClick={tapping({ type: "encounter", encounter: encounter.id, onStage: true, numberOn: true })}
          >
            <Swords /> Bring on
          </button>
        </div>
      ))}
    </section>
  );
}
