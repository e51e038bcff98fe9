import type { JSX } from "preact";
import { type AdventurerInput, EXAMPLE_WIZARD } from "../../../playtest/input.ts";
import {
  type Armour,
  AVERAGE_HERO,
  CLASSES,
  HIGHEST_LEVEL,
  HIGHEST_SCORE,
  HIGHEST_SPELL_LEVEL,
  RACES,
} from "../../../rules/hero.ts";
import { PEOPLES, type People, RESTRICTIONS, type Restriction } from "../../../rules/items/item.ts";
import { adventurerOf, inTheParty } from "../../../views/adventurers.ts";
import type { CardView } from "../../../views/gm.ts";
import { NumberField, SelectField } from "../../shared/fields.tsx";
import { campaign, inPlay } from "../campaign.ts";
import { ARMOUR_OPTIONS } from "../dialogs/character.tsx";
import { forWhom } from "../item-fields.tsx";
import { Draft, given, type Typed } from "./draft.ts";

export interface HeroValues {
  readonly class: string;
  readonly race: string;
  readonly level: Typed;
  readonly int: Typed;
  readonly armour: Armour;
}

export interface CasterValues extends HeroValues {
  readonly dex: Typed;
  readonly magic: Typed;
}

export interface ItemValues {
  readonly restriction: Restriction;
  readonly madeFor: People | null;
  readonly spellLevel: Typed;
  readonly modifier: Typed;
}

export const heroDraft = new Draft<HeroValues>({ ...AVERAGE_HERO, level: 2 });
export const casterDraft = new Draft<CasterValues>({ ...AVERAGE_HERO, ...EXAMPLE_WIZARD });
export const itemDraft = new Draft<ItemValues>({ restriction: "wizard", madeFor: null, spellLevel: 1, modifier: null });

/** A blank Magic means no score, where other blanks mean the average. */
export function casterDescribed(): AdventurerInput {
  const { magic, ...rest } = casterDraft.values;
  return { int: AVERAGE_HERO.int, dex: 10, ...given<AdventurerInput>(rest), magic };
}

export const adventurerOn = ({ record, items }: CardView): AdventurerInput =>
  adventurerOf(
    record,
    items.map((item) => item.record),
  );

export const partyCards = (): CardView[] => campaign("cards").filter(({ record }) => inTheParty(record));

const withOwn = (usual: readonly string[], value: string): string[] => [...new Set([...usual, value])];

export function HeroFields({
  draft,
  anyLevel,
}: {
  readonly draft: Pick<Draft<HeroValues>, "bind" | "values">;
  readonly anyLevel?: boolean;
}): JSX.Element {
  return (
    <>
      <SelectField label="Class" options={withOwn(CLASSES, draft.values.class)} {...draft.bind("class")} />
      <SelectField label="Race" options={withOwn(RACES, draft.values.race)} {...draft.bind("race")} />
      {!anyLevel && <NumberField label="Level" min={0} max={HIGHEST_LEVEL} placeholder="1" {...draft.bind("level")} />}
      <NumberField label="Intelligence" min={1} max={HIGHEST_SCORE} placeholder="10" {...draft.bind("int")} />
      <SelectField label="Armour" options={ARMOUR_OPTIONS} {...draft.bind("armour")} />
    </>
  );
}

export function CasterFields(): JSX.Element {
  return (
    <div class="columns">
      <HeroFields draft={casterDraft} />
      <NumberField label="Dexterity" min={1} max={HIGHEST_SCORE} placeholder="10" {...casterDraft.bind("dex")} />
      <NumberField label="Magic" min={1} max={HIGHEST_SCORE} placeholder="none" {...casterDraft.bind("magic")} />
    </div>
  );
}

/** Fills the hero's fields from a sheet, and names whoever they match. */
export function CopyHero(): JSX.Element | null {
  const heroOn = ({ record }: CardView): HeroValues => {
    const { race, level, int, armour } = record;
    return { class: record.class, race, level, int, armour };
  };
  const cards = inPlay();
  const matches = (card: CardView): boolean =>
    Object.entries(heroOn(card)).every(([field, value]) => heroDraft.values[field as keyof HeroValues] === value);
  const copy = (ref: number | null): void => {
    const card = cards.find((each) => each.ref === ref);
    if (card) heroDraft.set(heroOn(card));
  };
  if (cards.length === 0) return null;
  return (
    <SelectField<number | null>
      label="Who"
      options={[[null, "as set below"], ...cards.map(({ ref, name }) => [ref, name] as const)]}
      value={cards.find(matches)?.ref ?? null}
      onChange={copy}
    />
  );
}

interface ItemProps {
  readonly value: ItemValues;
  readonly anyLevel?: boolean;
  onChange(changes: Partial<ItemValues>): void;
}

/** A spell level and a modifier each put the other out. */
export function AttemptFields({ value, anyLevel, onChange }: ItemProps): JSX.Element {
  return (
    <>
      <SelectField
        label="Item for"
        options={RESTRICTIONS.map((each) => [each, forWhom(each)] as const)}
        value={value.restriction}
        onChange={(restriction) => onChange({ restriction })}
      />
      <SelectField<People | null>
        label="Made for"
        options={[[null, "nobody special"], ...PEOPLES]}
        value={value.madeFor}
        onChange={(madeFor) => onChange({ madeFor })}
      />
      {!anyLevel && (
        <>
          <NumberField
            label="Spell level"
            min={0}
            max={HIGHEST_SPELL_LEVEL}
            value={value.spellLevel}
            onChange={(spellLevel) => onChange({ spellLevel, modifier: null })}
          />
          <NumberField
            label="Or a modifier"
            min={-100}
            max={100}
            value={value.modifier}
            onChange={(modifier) => onChange({ modifier, spellLevel: null })}
          />
        </>
      )}
    </>
  );
}

export function ItemDraftFields({ anyLevel }: { readonly anyLevel?: boolean }): JSX.Element {
  return (
    <div class="columns">
      <AttemptFields value={itemDraft.values} anyLevel={anyLevel} onChange={(changes) => itemDraft.set(changes)} />
    </div>
  );
}
