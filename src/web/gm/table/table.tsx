import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { openDialog } from "../../shared/dialog.tsx";
import { Kept } from "../../shared/kept.ts";
import { Fold } from "../../shared/report.tsx";
import { campaign, inPlay } from "../campaign.ts";
import { AddCharacter } from "../dialogs/character.tsx";
import { SheetDialog } from "../dialogs/sheet.tsx";
import { LogLines, NoteDialog } from "../log-lines.tsx";
import { Card } from "./card.tsx";
import { ComingUp } from "./coming-up.tsx";
import "./table.css";

export function TablePage(): JSX.Element {
  return (
    <div class="table">
      <h1 class="unseen">The table</h1>
      <Party />
      <div class="side">
        <ComingUp />
        <RecentLog />
      </div>
    </div>
  );
}

function Party(): JSX.Element {
  const playing = inPlay().sort((one, other) => Number(one.record.npc) - Number(other.record.npc));
  const retired = campaign("cards").filter(({ record }) => record.retired);
  return (
    <section class="party" aria-label="Characters">
      {playing.length === 0 && (
        <div class="empty">
          <h2>Nobody is at the table yet</h2>
          <p class="quiet">Type a character in or roll one up. The spells and items are already on the lists.</p>
        </div>
      )}
      <div class="cards">
        {playing.map((card) => (
          <Kept key={card.ref} of={card}>
            <Card card={card} />
          </Kept>
        ))}
      </div>
      <div class="row">
        <button
          type="button"
          class={playing.length === 0 ? "primary" : ""}
          onClick={() => openDialog(<AddCharacter />)}
        >
          Add a character
        </button>
        {playing.length > 0 && <InviteLink />}
      </div>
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
    </section>
  );
}

function InviteLink(): JSX.Element {
  const seats = campaign("seats");
  const here = seats.filter(({ connected }) => connected > 0).length;
  return (
    <a class="button" href="#/players">
      {seats.length === 0 ? "Invite players" : `${here} of ${seats.length} seats connected`}
    </a>
  );
}

function RecentLog(): JSX.Element {
  const lines = campaign("log");
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    panel.current?.scrollTo(0, 0);
  }, [lines[0]?.number]);
  return (
    <section class="leaf recent">
      <div class="row spread">
        <h2>Log</h2>
        <button type="button" class="bare" onClick={() => openDialog(<NoteDialog />)}>
          + Note
        </button>
      </div>
      <div ref={panel} class="scrolls">
        <LogLines lines={lines} />
      </div>
    </section>
  );
}
