import { computed } from "@preact/signals";
import { ChevronsDownUp, ChevronsUpDown, LogOut, Plus, Swords, Users } from "lucide-preact";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Encounter } from "../../../campaign/records.ts";
import type { CardView } from "../../../views/gm.ts";
import { openDialog } from "../../shared/dialog.tsx";
import { Fold } from "../../shared/report.tsx";
import { once, tapping } from "../../shared/taps.ts";
import { campaign, inPlay, unseatedParty } from "../campaign.ts";
import { useKey } from "../command/keys.ts";
import { AddCharacter } from "../dialogs/character.tsx";
import { EncounterDialog, NewEncounter } from "../dialogs/encounter.tsx";
import { SheetDialog } from "../dialogs/sheet.tsx";
import { CharacterRow } from "./character-row.tsx";
import { Exploring } from "./exploring.tsx";
import { type Row, useRows } from "./rows.ts";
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
function standingText(cards: readonly CardView[]): string | null {
  const standing = cards.filter(({ down }) => !down).length;
  return standing < cards.length ? `${standing} of ${cards.length} up` : null;
}

function Band({ name, rows, heading, note, children }: BandProps): JSX.Element {
  const standing = rows.filter(({ card }) => !card.down);
  const targets = standing.map(({ card }) => ({ id: card.ref, name: card.name }));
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

const isOfTheParty = ({ record, inParty }: CardView): boolean => record.encounter === null && inParty;

export function Party(): JSX.Element {
  const party = useRows(inPlay().filter(isOfTheParty));
  const retired = campaign("cards").filter(({ record }) => record.retired);
  const add = (): void => openDialog(<AddCharacter />);
  return (
    <div class="side party">
      {party.length === 0 ? (
        <div class="panel empty">
          <Users />
          <h2>Nobody is at the table yet</h2>
          <p class="quiet">Type a character in or roll one up. The spells and items are already on the lists.</p>
          <button type="button" class="primary" onClick={add}>
            Add a character
          </button>
        </div>
      ) : (
        <Band name="the party" heading="The party" rows={party}>
          <InviteLink />
          <button type="button" class="bare" aria-label="Add a character" onClick={add}>
            <Plus /> Add
          </button>
        </Band>
      )}
      {retired.length > 0 && (
        <Fold summary={`Retired (${retired.length})`}>
          <div class="row">
            {retired.map(({ ref, name }) => (
              <button key={ref} type="button" onClick={() => openDialog(<SheetDialog id={ref} />)}>
                {name}
              </button>
            ))}
          </div>
        </Fold>
      )}
    </div>
  );
}

function InviteLink(): JSX.Element {
  const seats = campaign("seats");
  const here = seats.filter(({ connected }) => connected > 0).length;
  const unseated = unseatedParty().length;
  const standing = `${here} of ${seats.length} ${unseated > 0 ? `connected, ${unseated} unseated` : "seats connected"}`;
  return (
    <a class="button bare" href="#/players">
      {seats.length === 0 ? "Invite players" : standing}
    </a>
  );
}

const foesOf = ({ id }: Encounter): CardView[] =>
  campaign("cards").filter(({ record }) => record.encounter === id && !record.retired);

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
            <b>{encounter.name}</b> <small>{standingText(foesOf(encounter)) ?? `×${foesOf(encounter).length}`}</small>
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
