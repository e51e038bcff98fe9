import type { JSX } from "preact";
import { type ItemKind, type Power, plainPower } from "../../lists/item.ts";
import { HIGHEST_LEVEL, HIGHEST_SPELL_LEVEL } from "../../rules/hero.ts";
import { PEOPLES, type People, RESTRICTIONS, type Restriction } from "../../rules/items/item.ts";
import { type Bound, type Fields, NumberField, SelectField, TextField, Toggle } from "../shared/fields.tsx";

/** What an item on a list and an item on a sheet have in common. */
export type ItemFacts = Pick<ItemKind, "name" | "restriction" | "madeFor" | "casterLevel" | "singleUse" | "powers">;

export const factsOf = ({ name, restriction, madeFor, casterLevel, singleUse, powers }: ItemFacts): ItemFacts => ({
  name,
  restriction,
  madeFor,
  casterLevel,
  singleUse,
  powers,
});

const FOR_WHOM: Record<Restriction, string> = {
  any: "anyone",
  warrior: "warriors",
  rogue: "rogues",
  wizard: "wizards",
  priest: "priests",
  caster: "either caster",
};

export const forWhom = (restriction: Restriction | null): string =>
  restriction ? FOR_WHOM[restriction] : "not yet said";

export function ItemFields({ fields: { bind } }: { readonly fields: Pick<Fields<ItemFacts>, "bind"> }): JSX.Element {
  const casterLevel = bind("casterLevel");
  return (
    <>
      <TextField label="Name" required {...bind("name")} />
      <div class="columns">
        <SelectField<Restriction | null>
          label="Meant for"
          options={[null, ...RESTRICTIONS].map((each) => [each, forWhom(each)])}
          {...bind("restriction")}
        />
        <SelectField<People | null>
          label="Made for"
          options={[[null, "nobody special"], ...PEOPLES]}
          {...bind("madeFor")}
        />
        <NumberField
          label="Caster level"
          required
          min={0}
          max={HIGHEST_LEVEL}
          {...(casterLevel as Bound<number | null>)}
        />
      </div>
      <Toggle label="Used up in one go, like a potion or scroll" {...bind("singleUse")} />
      <Powers {...bind("powers")} />
    </>
  );
}

function Powers({ value: powers, onChange }: Bound<readonly Power[]>): JSX.Element {
  return (
    <>
      {[...powers.entries()].map(([place, power]) => {
        const change = (fields: Partial<Power>): void => onChange(powers.with(place, { ...power, ...fields }));
        // A level and a modifier each put the other out.
        const restate = (spellLevel: number | null, modifier: number | null): void =>
          change({ spellLevel, modifier, suggested: false });
        return (
          <fieldset key={place} class="power">
            <legend>Power {powers.length > 1 && place + 1}</legend>
            <div class="columns">
              <TextField label="What it does" required value={power.name} onChange={(name) => change({ name })} />
              <NumberField
                label="Spell level"
                min={0}
                max={HIGHEST_SPELL_LEVEL}
                value={power.spellLevel}
                onChange={(level) => restate(level, null)}
              />
              <NumberField
                label={power.suggested ? "Modifier (suggested)" : "Or a modifier"}
                min={-100}
                max={100}
                value={power.modifier}
                onChange={(modifier) => restate(null, modifier)}
              />
              <NumberField
                label="Charges it takes"
                required
                min={0}
                max={100}
                value={power.cost}
                onChange={(cost) => change({ cost: cost as number })}
              />
              <TextField
                label="Lasts"
                placeholder="6 turns"
                value={power.duration}
                onChange={(duration) => change({ duration })}
              />
              {powers.length > 1 && (
                <button type="button" class="bare" onClick={() => onChange(powers.toSpliced(place, 1))}>
                  Remove power {place + 1}
                </button>
              )}
            </div>
          </fieldset>
        );
      })}
      <div>
        <button type="button" onClick={() => onChange([...powers, plainPower("")])}>
          Add a power
        </button>
      </div>
    </>
  );
}
