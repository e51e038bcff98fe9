import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MOST_POINTS } from "../../../lists/spell.ts";
import { HIGHEST_SPELL_LEVEL } from "../../../rules/hero.ts";
import type { CardView } from "../../../views/gm.ts";
import type { SpellView } from "../../../views/spells.ts";
import { ask } from "../../shared/api.ts";
import { Attempt } from "../../shared/attempt.tsx";
import { closeDialog, Dialog, Gone, openDialog } from "../../shared/dialog.tsx";
import { Chips, Stepper } from "../../shared/fields.tsx";
import { actOnce } from "../../shared/taps.ts";
import { cardOf } from "../campaign.ts";
import { Choice } from "../choice.tsx";
import { Picker } from "../search.tsx";

type Level = number | "battle" | "any";

const LEVELS: readonly (readonly [Level, string])[] = [
  ["any", "Any"],
  ...Array.from({ length: HIGHEST_SPELL_LEVEL }, (_, place) => [place + 1, String(place + 1)] as const),
  ["battle", "Battle magic"],
];

/** Stays open, since a new character learns several spells in a row. */
export function Learn({ id, words }: { readonly id: number; readonly words?: string }): JSX.Element {
  const [level, setLevel] = useState<Level>("any");
  const card = cardOf(id);
  if (!card) return <Gone />;
  const pick = (spell: SpellView): void => {
    const teach = (): void => openDialog(<Lesson card={card} spell={spell} />);
    // A refusal is shown in the lesson, where the GM can overrule it.
    if (spell.variable) teach();
    else actOnce({ type: "learn", who: id, spell: spell.name }).catch(teach);
  };
  const controls = card.wizardry && <Chips label="Level" options={LEVELS} chosen={[level]} onPick={setLevel} />;
  return (
    <Dialog title={`${card.name} learns…`}>
      <Picker
        label="Find a spell"
        words={words}
        filter={{ value: level, controls }}
        search={(words) =>
          ask("castable", { words, who: id, toLearn: true, level: level === "any" ? undefined : level })
        }
      >
        {(spell) => {
          const learned = card.spells.some(({ name }) => name === spell.name);
          return (
            <Choice
              key={spell.name}
              name={`${spell.name}${learned ? " ✓" : ""}`}
              caption={`${spell.battle ? "Battle magic" : "Wizardry"} · ${spell.facts}`}
              does={spell}
              disabled={learned && !spell.variable}
              onPick={() => pick(spell)}
            />
          );
        }}
      </Picker>
      <button type="button" class="primary" onClick={closeDialog}>
        Done
      </button>
    </Dialog>
  );
}

function Lesson({ card, spell }: { readonly card: CardView; readonly spell: SpellView }): JSX.Element {
  const [points, setPoints] = useState(spell.magic);
  return (
    <Dialog title={`${card.name} learns ${spell.name}`} subtitle={spell.about}>
      {spell.variable && <Stepper label="Points" least={1} most={MOST_POINTS} value={points} onChange={setPoints} />}
      <Attempt
        action={{ type: "learn", who: card.ref, spell: spell.name, points: spell.variable ? points : undefined }}
        verb="Learn"
        onDone={closeDialog}
      />
    </Dialog>
  );
}
