import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CardView } from "../../../views/gm.ts";
import { type LevelOfPrayers, levelsOfPrayers } from "../../../views/prayers.ts";
import type { Found } from "../../../views/search.ts";
import type { SpellView } from "../../../views/spells.ts";
import { Does } from "../../shared/acting.tsx";
import { ask, Failed } from "../../shared/api.ts";
import { Attempt } from "../../shared/attempt.tsx";
import { closeDialog, Dialog, Gone, openDialog } from "../../shared/dialog.tsx";
import { Chips } from "../../shared/fields.tsx";
import { actOnce, complain, tapping } from "../../shared/taps.ts";
import { SpellButton } from "../../shared/vitals.tsx";
import { cardOf } from "../campaign.ts";
import { Choice } from "../choice.tsx";
import { Picker } from "../search.tsx";
import { GmCast } from "./play.tsx";

const levelText = ({ level, filled, places }: LevelOfPrayers): string =>
  `Level ${level}: ${filled.length} of ${places}`;

const placesText = (card: CardView): string =>
  levelsOfPrayers(card.record).map(levelText).join(" · ") || "A cleric has no spells until level 2.";

/** The part of a cleric's sheet that holds what she has prepared. */
export function Prayers({ card }: { readonly card: CardView }): JSX.Element {
  const { ref: who, record } = card;
  return (
    <section class="stack tight sheet-part">
      <div class="row spread">
        <h3>Prepared spells</h3>
        <div class="row">
          {record.prepared.some(({ spentBy }) => spentBy !== null) && (
            <button type="button" onClick={tapping({ type: "pray", who })}>
              Pray
            </button>
          )}
          <button type="button" onClick={() => openDialog(<Prepare id={who} />)}>
            Prepare…
          </button>
        </div>
      </div>
      <small>{placesText(card)}</small>
      {card.spells
        .filter(({ prepared }) => prepared)
        .map((spell) => (
          <div key={spell.name} class="effect things">
            <SpellButton spell={spell} onClick={() => openDialog(<GmCast card={card} spell={spell} />)} />
            {record.prepared.some((place) => place.spell.name === spell.name) && (
              <button
                type="button"
                class="bare"
                aria-label={`Give up ${spell.name}`}
                onClick={tapping({ type: "unprepare", who, spell: spell.name })}
              >
                Give up
              </button>
            )}
          </div>
        ))}
    </section>
  );
}

/** Typed words are sought at every level. Battle magic is learned, and never prepared. */
async function priestSpells(who: number, level: number, words: string): Promise<Found<SpellView>> {
  const { total, found } = await ask("castable", { words, who, level: words.trim() ? undefined : level });
  const priestly = found.filter(({ prepared }) => prepared);
  return { total: total - found.length + priestly.length, found: priestly };
}

/** Stays open, since there are several places to fill, and turns to the next level as each is filled. */
export function Prepare({ id: who }: { readonly id: number }): JSX.Element {
  const [picked, setPicked] = useState<number>();
  const card = cardOf(who);
  if (!card) return <Gone />;
  const levels = levelsOfPrayers(card.record);
  const level = picked ?? (levels.find(({ filled, places }) => filled.length < places) ?? levels.at(-1))?.level ?? 1;
  const pick = (spell: SpellView): Promise<void> =>
    actOnce({ type: "prepare", who, spell: spell.name }).then(
      () => setPicked(undefined),
      (error: unknown) =>
        error instanceof Failed && error.forceable
          ? openDialog(<Refused card={card} spell={spell} />)
          : complain(error),
    );
  const options = levels.map((each) => [each.level, levelText(each)] as const);
  const controls = options.length > 0 && <Chips label="Places" options={options} chosen={[level]} onPick={setPicked} />;
  return (
    <Dialog title={`${card.name} prepares…`} subtitle={options.length > 0 ? undefined : placesText(card)}>
      <Picker
        label="Find a spell"
        filter={{ value: level, controls }}
        search={(words) => priestSpells(who, level, words)}
      >
        {(spell) => (
          <Choice key={spell.name} name={spell.name} caption={spell.facts} does={spell} onPick={() => pick(spell)} />
        )}
      </Picker>
      <button type="button" class="primary" onClick={closeDialog}>
        Done
      </button>
    </Dialog>
  );
}

/** A refusal that the GM may overrule. */
function Refused({ card, spell }: { readonly card: CardView; readonly spell: SpellView }): JSX.Element {
  return (
    <Dialog title={`${card.name} prepares ${spell.name}`} subtitle={spell.facts}>
      <Does of={spell} />
      <Attempt action={{ type: "prepare", who: card.ref, spell: spell.name }} verb="Prepare" onDone={closeDialog} />
    </Dialog>
  );
}
