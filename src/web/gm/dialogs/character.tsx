import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Action } from "../../../campaign/actions.ts";
import { type Armour, AVERAGE_HERO, CLASSES, HIGHEST_LEVEL, HIGHEST_SCORE, RACES } from "../../../rules/hero.ts";
import type { CardView } from "../../../views/gm.ts";
import { Attempt } from "../../shared/attempt.tsx";
import { Dialog } from "../../shared/dialog.tsx";
import {
  type Bound,
  Chips,
  type Fields,
  NumberField,
  SelectField,
  TextField,
  Toggle,
  useFields,
} from "../../shared/fields.tsx";
import { ActionForm } from "../form.tsx";

export const ARMOUR_OPTIONS: readonly (readonly [Armour, string])[] = [
  ["none", "none"],
  ["light", "light (leather)"],
  ["medium", "medium (chain)"],
  ["heavy", "heavy (plate)"],
];

interface Identity {
  readonly name: string;
  readonly class: string;
  readonly race: string;
  readonly level: number | null;
  readonly armour: Armour;
  readonly npc: boolean;
}

type Scores = Readonly<Record<"int" | "dex" | "magic", number | null>>;

/** One of the usual words, or one of the GM's own. */
function UsualOrOther({
  label,
  usual,
  value,
  onChange,
}: Bound<string> & { readonly label: string; readonly usual: readonly string[] }): JSX.Element {
  return (
    <>
      <SelectField
        label={label}
        options={[...usual, ["", "another…"]]}
        value={usual.includes(value) ? value : ""}
        onChange={onChange}
      />
      <OwnWord label={label} needed={!usual.includes(value)} value={value} onChange={onChange} />
    </>
  );
}

function OwnWord({
  label,
  needed,
  ...bound
}: Bound<string> & { readonly label: string; readonly needed: boolean }): JSX.Element | null {
  // It stays while it is being typed in, or "elf" would vanish on the way to "elfling".
  const [typed, setTyped] = useState<string>();
  const type = (text: string): void => {
    setTyped(text);
    bound.onChange(text);
  };
  return needed || typed === bound.value ? (
    <TextField label={`Which ${label.toLowerCase()}`} required value={bound.value} onChange={type} />
  ) : null;
}

function IdentityFields({ fields: { bind } }: { readonly fields: Fields<Identity> }): JSX.Element {
  return (
    <>
      <TextField label="Name" required autoFocus {...bind("name")} />
      <div class="columns">
        <UsualOrOther label="Class" usual={CLASSES} {...bind("class")} />
        <UsualOrOther label="Race" usual={RACES} {...bind("race")} />
        <NumberField label="Level" required min={0} max={HIGHEST_LEVEL} {...bind("level")} />
        <SelectField label="Armour" options={ARMOUR_OPTIONS} {...bind("armour")} />
      </div>
      <Toggle label="Outside the party (an NPC)" {...bind("npc")} />
    </>
  );
}

function ScoreFields({ fields: { bind } }: { readonly fields: Fields<Scores> }): JSX.Element {
  return (
    <div class="columns">
      <NumberField label="Intelligence" required min={1} max={HIGHEST_SCORE} {...bind("int")} />
      <NumberField label="Dexterity" required min={1} max={HIGHEST_SCORE} {...bind("dex")} />
      <NumberField label="Magic score" placeholder="none" min={1} max={HIGHEST_SCORE} {...bind("magic")} />
    </div>
  );
}

export function AddCharacter(): JSX.Element {
  const { int, ...hero } = AVERAGE_HERO;
  const identity = useFields<Identity>({ name: "", ...hero, npc: false });
  const scores = useFields<Scores>({ int, dex: 10, magic: null });
  const [rolled, setRolled] = useState(false);
  const how = (
    <Chips
      label="Scores"
      options={[
        [false, "Type them in"],
        [true, "Roll them up"],
      ]}
      chosen={[rolled]}
      onPick={setRolled}
    />
  );
  return (
    <Dialog wide title="Add a character">
      {rolled ? (
        <>
          <IdentityFields fields={identity} />
          {how}
          <Attempt
            action={
              identity.values.name.trim()
                ? ({ type: "roll-up", ...identity.values } as Action)
                : "Give the character a name."
            }
            verb="Roll"
          />
        </>
      ) : (
        <ActionForm verb="Add" action={{ type: "add", ...identity.values, ...scores.values } as Action}>
          <IdentityFields fields={identity} />
          {how}
          <ScoreFields fields={scores} />
          {identity.values.class === "wizard" && (
            <small>
              To cast, a wizard needs Magic 16, Intelligence 12 and Dexterity 11. With no Magic score he only uses
              items.
            </small>
          )}
        </ActionForm>
      )}
    </Dialog>
  );
}

export function EditCharacter({ card }: { readonly card: CardView }): JSX.Element {
  const { record, magic, mana, wizardry } = card;
  const identity = useFields<Identity>(record);
  const scores = useFields<Scores>(record);
  const pools = useFields({
    magicLeft: magic?.current ?? null,
    manaLeft: mana?.left ?? null,
    magicIn: "",
    manaIn: "",
    meditationOwed: "",
  });
  const said = Object.entries(pools.changed).filter(([, value]) => value !== "" && value !== null);
  const changes = { ...identity.changed, ...scores.changed, ...Object.fromEntries(said) };
  return (
    <Dialog wide title={`Edit ${card.name}`}>
      <ActionForm
        verb="Save"
        action={Object.keys(changes).length > 0 ? ({ type: "set", who: card.ref, ...changes } as Action) : null}
      >
        <IdentityFields fields={identity} />
        <ScoreFields fields={scores} />
        {magic && <h3>Corrections</h3>}
        <div class="columns">
          {magic && <NumberField label="Current Magic" min={0} max={HIGHEST_SCORE} {...pools.bind("magicLeft")} />}
          {magic?.next && <TextField label="Next Magic in" placeholder={magic.next.in} {...pools.bind("magicIn")} />}
          {mana && <NumberField label="Mana left" min={0} max={HIGHEST_SCORE ** 2} {...pools.bind("manaLeft")} />}
          {mana?.returns && (
            <TextField label="Mana returns in" placeholder={mana.returns.in} {...pools.bind("manaIn")} />
          )}
          {wizardry && (
            <TextField label="Meditation owed" placeholder={wizardry.owed ?? "0"} {...pools.bind("meditationOwed")} />
          )}
        </div>
      </ActionForm>
    </Dialog>
  );
}
