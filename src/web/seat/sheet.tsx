import type { SeatAction } from "../../campaign/seats/requests.ts";
import type { PlayerSheet } from "../../views/seat-sheet.ts";
import { Attempt } from "../shared/attempt.tsx";
import { Dialog, openDialog } from "../shared/dialog.tsx";
import { kept } from "../shared/kept.ts";
import { Conditions, HitPoints, ItemButton, MeditateButton, Pools, SpellButton } from "../shared/vitals.tsx";
import { Cast, HandOverWorn, Use } from "./dialogs.tsx";
import { Effects } from "./effects.tsx";
import { PrepareDialog } from "./prayers.tsx";

interface SheetProps {
  readonly sheet: PlayerSheet;
}

/** Who the character is, how they stand, and what is on them. */
export const SheetHead = kept(({ sheet }: SheetProps) => {
  const { ref: who, name, magic } = sheet;
  const save = (
    <Dialog title={`${name} saves`}>
      <Attempt action={{ type: "save", who } satisfies SeatAction} verb="Save" />
    </Dialog>
  );
  return (
    <section class={`leaf stack${sheet.down ? " fallen" : ""}`}>
      <div class="sheet-title">
        <div>
          <h1>
            {name} {sheet.down && <span class="tag danger">down</span>}
          </h1>
          <small>{sheet.summary}</small> <small>{sheet.scores}</small>
        </div>
        {magic && (
          <button type="button" onClick={() => openDialog(save)}>
            Save, {magic.save}%
          </button>
        )}
      </div>
      <HitPoints hp={sheet.hp} />
      <Pools sheet={sheet} />
      <Conditions sheet={sheet} />
      <MeditateButton sheet={sheet} actionOf={(stop): SeatAction => ({ type: "meditate", who, stop })} class="" />
      <Effects title={`On ${name}`} who={who} effects={sheet.effects.filter(({ onThem }) => onThem)} />
      <Effects title="Running" who={who} effects={sheet.effects.filter(({ onThem }) => !onThem)} />
      {sheet.sharedNote && <p class="note">{sheet.sharedNote}</p>}
    </section>
  );
});

/** The character's spells and items. */
export const Belongings = kept(({ sheet }: SheetProps) => {
  const usable = sheet.items.filter(({ worn }) => !worn);
  const worn = sheet.items.filter(({ worn }) => worn);
  const levels = sheet.prayers?.levels ?? [];
  const free = levels.reduce((total, { places, filled }) => total + Math.max(0, places - filled.length), 0);
  return (
    <>
      {sheet.spells.length + levels.length > 0 && (
        <section class="things">
          <div class="row spread">
            <h2>Spells</h2>
            {levels.length > 0 && (
              <button
                type="button"
                class={free > 0 ? "primary priestly" : ""}
                onClick={() => openDialog(<PrepareDialog who={sheet.ref} />)}
              >
                Prepare{free > 0 && ` ${free} more`}…
              </button>
            )}
          </div>
          {sheet.spells.map((spell) => (
            <SpellButton
              key={spell.name}
              spell={spell}
              onClick={() => openDialog(<Cast sheet={sheet} spell={spell} />)}
            />
          ))}
        </section>
      )}
      {usable.length > 0 && (
        <section class="things">
          <h2>Items</h2>
          {usable.map((item) => (
            <ItemButton
              key={item.ref}
              item={item}
              full
              busy={Boolean(sheet.wizardry?.conjuring)}
              onClick={() => openDialog(<Use sheet={sheet} item={item} />)}
            />
          ))}
        </section>
      )}
      {worn.length > 0 && (
        <section aria-label="Worn and wielded">
          <div class="row spread">
            <h2>Worn and wielded</h2>
            <button type="button" onClick={() => openDialog(<HandOverWorn sheet={sheet} />)}>
              Hand over…
            </button>
          </div>
          <ul class="ruled">
            {worn.map(({ ref, name, about, sharedNote }) => (
              <li key={ref} class="said">
                <b>{name}</b> <small>{about}</small> {sharedNote && <small class="note">{sharedNote}</small>}
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
});
