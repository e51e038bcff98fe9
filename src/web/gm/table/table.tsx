import { Dices, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { openDialog } from "../../shared/dialog.tsx";
import { campaign } from "../campaign.ts";
import { useKey } from "../command/keys.ts";
import { DiceRoller } from "../dialogs/dice-roller.tsx";
import { LogLines, NoteDialog } from "../log-lines.tsx";
import { clearTicks } from "./aim.ts";
import { ComingUp } from "./coming-up.tsx";
import { Foes } from "./foes.tsx";
import { Landing } from "./landing.tsx";
import { Party } from "./party.tsx";
import { Questions } from "./questions.tsx";
import { useRowKeys } from "./row-keys.ts";
import "./table.css";
import "./rows.css";
import "./centre.css";

/** The party on one side, its foes on the other, and between them what is happening. */
export function TablePage(): JSX.Element {
  // Ticks that cannot be seen must not aim a command on another page.
  useEffect(() => clearTicks, []);
  useRowKeys();
  return (
    <div class="table dense">
      <h1 class="unseen">The table</h1>
      <Party />
      <Foes />
      <div class="centre">
        <div class="pressing">
          <Questions />
          <Landing />
        </div>
        <LogPanel />
        <ComingUp />
      </div>
    </div>
  );
}

/** The Log page has the rest. */
const MOST_LINES = 20;

const roll = (): void => openDialog(<DiceRoller />);
const note = (): void => openDialog(<NoteDialog />);

function LogPanel(): JSX.Element {
  const lines = campaign("log");
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    panel.current?.scrollTo(0, 0);
  }, [lines[0]?.number]);
  useKey("d", "Roll dice", roll);
  useKey("w", "Write a note", note);
  return (
    <section class="panel recent" aria-label="Log">
      <div class="panel-head">
        <h2>Log</h2>
        <div class="ends">
          <button type="button" class="bare" onClick={roll}>
            <Dices /> Roll dice
          </button>
          <button type="button" class="bare" aria-label="Write a note" onClick={note}>
            <Plus /> Note
          </button>
        </div>
      </div>
      <div ref={panel} class="scrolls">
        <LogLines
          compact
          lines={lines.filter(({ isTurning }, place) => place === 0 || !isTurning).slice(0, MOST_LINES)}
        />
      </div>
    </section>
  );
}
