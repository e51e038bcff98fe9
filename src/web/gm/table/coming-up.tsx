import type { JSX } from "preact";
import { openDialog } from "../../shared/dialog.tsx";
import { Fold } from "../../shared/report.tsx";
import { tapping } from "../../shared/taps.ts";
import { campaign } from "../campaign.ts";
import { EffectRow, StartEffect } from "../dialogs/effects.tsx";

const HUES = { magic: "magic", mana: "mana", lands: "mana", meditated: "mana", metal: "danger", ends: "" };

export function ComingUp(): JSX.Element {
  const coming = campaign("coming");
  const untimed = campaign("effects").filter(({ ends }) => !ends);
  return (
    <section class="leaf coming">
      <div class="row spread">
        <h2>Coming up</h2>
        <button type="button" class="bare" onClick={() => openDialog(<StartEffect />)}>
          + Effect
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be within reach of the keyboard */}
      <div class="scrolls" tabIndex={0}>
        {coming.length === 0 && <p class="quiet">No timer is running.</p>}
        <ol>
          {coming.map(({ type, text, timer, effect }) => (
            <li key={effect ?? text} class={`effect ${HUES[type]}`}>
              <span>{text}</span>
              <span class="when">
                <b>{timer.in}</b> <small>{timer.at}</small>
              </span>
              {effect !== null && (
                <button
                  type="button"
                  class="bare icon"
                  aria-label={`End now: ${text}`}
                  title="End it now"
                  onClick={tapping({ type: "end-effect", effect })}
                >
                  ✕
                </button>
              )}
            </li>
          ))}
        </ol>
        {untimed.length > 0 && (
          <Fold summary={`Until ended (${untimed.length})`}>
            {untimed.map((effect) => (
              <EffectRow key={effect.ref} effect={effect} />
            ))}
          </Fold>
        )}
      </div>
    </section>
  );
}
