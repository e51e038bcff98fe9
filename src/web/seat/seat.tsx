import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LineView } from "../../views/lines.ts";
import type { SheetView } from "../../views/sheet.ts";
import { LOG_PAGE, type SeatView } from "../../views/wire.ts";
import { Overlays } from "../shared/dialog.tsx";
import { useAnswer } from "../shared/hooks.ts";
import { keyOf } from "../shared/kept.ts";
import { isLive } from "../shared/live.ts";
import { Doorway, LinkBanner } from "../shared/notices.tsx";
import { LogLine } from "../shared/report.tsx";
import { ThemeButton } from "../shared/theme.tsx";
import { Clock, hueOfHitPoints } from "../shared/vitals.tsx";
import { Effects } from "./effects.tsx";
import { Darkness, Hoards, People } from "./scene.tsx";
import { SharedScreen } from "./shared-screen.tsx";
import { Belongings, SheetHead } from "./sheet.tsx";
import { seatView } from "./view.ts";
import { Waiting } from "./waiting.tsx";

export function Seat(): JSX.Element {
  const table = seatView.value;
  if (!table) return <Doorway>This link does not open the table. Ask the GM to show you your QR code again.</Doorway>;
  return table.screen ? <SharedScreen table={table} /> : <Phone table={table} />;
}

function Phone({ table }: { readonly table: SeatView }): JSX.Element {
  const [chosen, choose] = useState<SheetView["ref"]>();
  const { sheets, people, effects } = table;
  const sheet = sheets.find(({ ref }) => ref === chosen) ?? sheets[0];
  const light = effects.findLast((effect) => effect.light);
  const others = people.filter(({ ref, side }) => side !== "foe" && !sheets.some((own) => own.ref === ref));
  return (
    <div class="seat">
      <header>
        <div class="row spread">
          <Clock clock={table.clock} />
          {sheet?.hp && (
            <p class={`life ${hueOfHitPoints(sheet.hp)}`}>
              {sheet.hp.current}/{sheet.hp.max} hp
            </p>
          )}
          <ThemeButton />
        </div>
        <Darkness light={table.burntOut} />
        <LinkBanner />
      </header>
      <main class="stack">
        {sheets.length > 1 && (
          <nav class="row" aria-label="Your characters">
            {sheets.map(({ ref, name }) => (
              <button
                key={ref}
                type="button"
                class="grow"
                aria-pressed={ref === sheet?.ref}
                onClick={() => choose(ref)}
              >
                {name}
              </button>
            ))}
          </nav>
        )}
        {!sheet && <h1>{table.name}</h1>}
        {!sheet && <p class="quiet">The GM has not yet put a character in the seat “{table.seat}”.</p>}
        <fieldset class="stack" disabled={!isLive.value}>
          {sheet && <SheetHead sheet={sheet} />}
          {light?.ends && (
            <p class="condition item">
              <b>{light.name}</b> burns for {light.ends.in} more
            </p>
          )}
          <People title="Foes" mostWithFallen={MOST_FOES_LISTED} people={people.filter(({ side }) => side === "foe")} />
          {sheet && <Belongings sheet={sheet} />}
          <Effects title="Around you" effects={effects.filter((effect) => effect !== light)} />
          <Waiting sheets={sheets} />
        </fieldset>
        <Hoards hoards={table.hoards} />
        <People title="With you" people={others} />
        <PublicLog latest={table.log} />
      </main>
      <Overlays />
    </div>
  );
}

/** Past this, the fallen would push a player's own spells off the first screen. */
const MOST_FOES_LISTED = 12;

function PublicLog({ latest }: { readonly latest: readonly LineView[] }): JSX.Element {
  const [limit, setLimit] = useState(LOG_PAGE);
  const lines = useAnswer("log/public", limit > LOG_PAGE ? { limit } : null, [latest]).answer ?? latest;
  return (
    <section class="public-log">
      <h2>Log</h2>
      {lines.length === 0 && <p class="quiet">Nothing has happened yet.</p>}
      <ol class="log ruled">
        {lines.map((line) => (
          <LogLine key={keyOf(line)} line={line} />
        ))}
      </ol>
      {lines.length >= limit && (
        <button type="button" onClick={() => setLimit(limit + LOG_PAGE)}>
          Earlier
        </button>
      )}
    </section>
  );
}
