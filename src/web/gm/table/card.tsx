import type { JSX } from "preact";
import type { CardView } from "../../../views/gm.ts";
import { openDialog } from "../../shared/dialog.tsx";
import { tapping } from "../../shared/taps.ts";
import { Conditions, ItemButton, Pools, SpellButton } from "../../shared/vitals.tsx";
import { ChooseSpell, GmCast, GmUse, PercentRoll } from "../dialogs/play.tsx";
import { SheetDialog } from "../dialogs/sheet.tsx";

/** The rest are under "Cast…", which still makes three taps. Battle magic needs its third for a target. */
const MOST_WIZARDRY_ON_A_CARD = 6;

export function Card({ card }: { readonly card: CardView }): JSX.Element {
  const { ref: who, record, wizardry, magic } = card;
  const spells = card.spells.filter((spell, place) => spell.battle || place < MOST_WIZARDRY_ON_A_CARD);
  return (
    <article class={`leaf card${record.npc ? " npc" : ""}`} aria-label={card.name}>
      <h2>
        <button type="button" class="bare" onClick={() => openDialog(<SheetDialog id={who} />)}>
          <span class="name">
            {card.name} {record.npc && <span class="tag">{record.shown ? "NPC, shown" : "NPC"}</span>}
          </span>
          <small>{card.summary}</small>
          <span class="more">Sheet</span>
        </button>
      </h2>
      <Pools sheet={card} />
      <Conditions sheet={card} />
      <Running card={card} />
      <div class="row">
        {wizardry?.conjuring && (
          <button type="button" class="danger primary" onClick={tapping({ type: "interrupt", who })}>
            Interrupt
          </button>
        )}
        {wizardry?.owed && !wizardry.insulated && !wizardry.conjuring && (
          <button
            type="button"
            class="mana primary"
            onClick={tapping({ type: "meditate", who, stop: wizardry.meditating })}
          >
            {wizardry.meditating ? "Stop meditating" : "Meditate"}
          </button>
        )}
        {spells.map((spell) => (
          <SpellButton
            key={spell.name}
            brief
            spell={spell}
            onClick={() => openDialog(<GmCast card={card} spell={spell} />)}
          />
        ))}
        {card.items.map((item) => (
          <ItemButton
            key={item.ref}
            item={item}
            mark={item.record.looksLike ? "unidentified" : undefined}
            onClick={() => openDialog(<GmUse who={who} item={item.ref} />)}
          />
        ))}
      </div>
      {magic && (
        <div class="row foot">
          <button type="button" class="bare" onClick={() => openDialog(<ChooseSpell card={card} />)}>
            Cast…
          </button>
          <button type="button" class="bare" onClick={() => openDialog(<PercentRoll card={card} type="save" />)}>
            Save, {magic.save}%
          </button>
        </div>
      )}
    </article>
  );
}

function Running({ card }: { readonly card: CardView }): JSX.Element | null {
  const timed = card.effects.flatMap(({ text, ends }) =>
    ends ? `${text.replace(`${card.name}’s `, "")} (${ends.in})` : [],
  );
  const open = card.effects.length - timed.length;
  const all = open > 0 ? [...timed, `${open} until ended`] : timed;
  return all.length > 0 ? <p class="condition">{all.join(" · ")}</p> : null;
}
