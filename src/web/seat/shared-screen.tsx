import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SeatView } from "../../views/wire.ts";
import { keyOf } from "../shared/kept.ts";
import { LinkBanner } from "../shared/notices.tsx";
import { briefly, lineClass, lineMarks } from "../shared/report.tsx";
import { ThemeButton } from "../shared/theme.tsx";
import { Clock } from "../shared/vitals.tsx";
import { Darkness, Hoards, People } from "./scene.tsx";

const LINES_SHOWN = 12;
const SCALES = [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.42, 0.35];

/** Nobody can scroll a screen on the wall, so each panel takes the largest type in which all of it shows. */
function fitPanels(screen: HTMLElement | null): void {
  for (const panel of screen?.querySelectorAll<HTMLElement>(".fitted") ?? []) {
    for (const scale of SCALES) {
      panel.style.setProperty("--scale", String(scale));
      if (panel.scrollHeight <= panel.clientHeight) break;
    }
  }
}

/** What everyone at the table may know, to be read from across the room. */
export function SharedScreen({ table }: { readonly table: SeatView }): JSX.Element {
  const screen = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const refit = (): void => fitPanels(screen.current);
    refit();
    document.fonts.ready.then(refit);
    addEventListener("resize", refit);
    return () => removeEventListener("resize", refit);
  });
  const { people, countdowns, landing, log } = table;
  const untimed = table.effects.filter(({ ends }) => !ends);
  return (
    <div ref={screen} class="shared-screen">
      <header>
        <Clock clock={table.clock} />
        <Darkness light={table.burntOut} />
        <LinkBanner />
        <h1>{table.name}</h1>
        <ThemeButton />
      </header>
      <main>
        <div class="fitted stack">
          {landing.length > 0 && (
            <ul class="landing" aria-label="Spells landing">
              {landing.map((text, place) => (
                <li key={`${text} ${place}`}>{text}</li>
              ))}
            </ul>
          )}
          <People title="The party" people={people.filter(({ side }) => side === "party")} />
          <People title="Foes" people={people.filter(({ side }) => side === "foe")} />
          <People title="Others" people={people.filter(({ side }) => side === "shown")} />
          <Hoards hoards={table.hoards} />
        </div>
        {countdowns.length + untimed.length > 0 && (
          <section class="fitted countdowns" aria-label="Timers">
            <h2>Timers</h2>
            <ol class="ruled">
              {countdowns.map(({ text, event, timer, next }, place) => (
                <li key={`${text} ${place}`} class={next ? "next" : ""}>
                  <span>
                    {text} <small>{event}</small>
                  </span>{" "}
                  <b>{timer.in}</b>
                </li>
              ))}
              {untimed.map(({ text }, place) => (
                <li key={`${text} ${place}`}>
                  <span>{text}</span> <small>lasting</small>
                </li>
              ))}
            </ol>
          </section>
        )}
        <section class="public-log" aria-label="Log">
          {log.length === 0 && <p class="quiet">Nothing has happened yet.</p>}
          <ol class="log ruled">
            {log.slice(0, LINES_SHOWN).map((line) => (
              <li key={keyOf(line)} class={`said ${lineClass(line)}`}>
                <span class="sentence">{line.text}</span> <span class="aside">{briefly(line).join("\n")}</span>{" "}
                <small>{lineMarks(line)}</small>
              </li>
            ))}
          </ol>
        </section>
      </main>
    </div>
  );
}
