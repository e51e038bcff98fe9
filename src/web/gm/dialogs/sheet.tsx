import type { ComponentChildren, JSX } from "preact";
import type { ParsedAction } from "../../../campaign/actions.ts";
import { itemText } from "../../../campaign/phrases.ts";
import { classOf, HIGHEST_SCORE } from "../../../rules/hero.ts";
import type { CardView } from "../../../views/gm.ts";
import { Dialog, Gone, openDialog } from "../../shared/dialog.tsx";
import { Chips, SelectField, Stepper, Toggle } from "../../shared/fields.tsx";
import { Fold } from "../../shared/report.tsx";
import { act, actOnLatest, complain, tapping } from "../../shared/taps.ts";
import { Conditions, HitPoints, ItemButton, Pools, SpellButton } from "../../shared/vitals.tsx";
import { campaign, cardOf, targetName } from "../campaign.ts";
import { ARMOUR_OPTIONS, CharacterNotes, EditCharacter } from "./character.tsx";
import { EffectRow, StartEffect } from "./effects.tsx";
import { ChooseItem, EditItem } from "./items.tsx";
import { Learn } from "./learn.tsx";
import { GmCast, GmUse, PercentRoll } from "./play.tsx";
import { Prayers } from "./prayers.tsx";

const METALS = [
  ["auto", "by armour"],
  ["on", "in irons"],
  ["off", "none"],
] as const;

function Opens({
  dialog,
  label,
  children,
}: {
  readonly dialog: JSX.Element;
  readonly label?: string;
  readonly children: string;
}): JSX.Element {
  return (
    <button type="button" aria-label={label} onClick={() => openDialog(dialog)}>
      {children}
    </button>
  );
}

function Part({
  title,
  action,
  children,
}: {
  readonly title: string;
  readonly action: JSX.Element;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="stack tight sheet-part">
      <div class="row spread">
        <h3>{title}</h3>
        {action}
      </div>
      {children}
    </section>
  );
}

/** Everything about one character, and everything that the GM can do to him. */
export function SheetDialog({ id: who }: { readonly id: number }): JSX.Element {
  const card = cardOf(who);
  if (!card) return <Gone />;
  const { record, magic, wizardry } = card;
  const set = (fields: Partial<Extract<ParsedAction, { type: "set" }>>): void => {
    act({ type: "set", who, ...fields }).catch(complain);
  };
  const stepLoad = (stepped: (from: number) => number): void => {
    actOnLatest(() => {
      const from = cardOf(who)?.record.dexPenalty;
      return from === undefined || stepped(from) === from ? null : { type: "set", who, dexPenalty: stepped(from) };
    }).catch(complain);
  };
  const facts = [card.summary, card.scores, wizardry && `spells to level ${wizardry.topLevel}`];
  return (
    <Dialog wide title={card.name} subtitle={facts.filter(Boolean).join(" · ")}>
      <HitPoints hp={card.hp} />
      <Pools sheet={card} />
      <Conditions sheet={card} />
      <div class="row">
        <Opens dialog={<EditCharacter card={card} />}>Edit or correct…</Opens>
        {magic && <Opens dialog={<PercentRoll card={card} type="save" />}>Saving throw</Opens>}
        {magic && <Opens dialog={<PercentRoll card={card} type="improve" />}>Improve</Opens>}
        <Opens dialog={<CharacterNotes card={card} />}>Notes…</Opens>
      </div>
      {[record.note, record.sharedNote].map(
        (text, shared) =>
          text && (
            <p key={shared} class="aside note">
              {text} <small>({shared ? "shared" : "private"})</small>
            </p>
          ),
      )}
      <Chips label="Armour" options={ARMOUR_OPTIONS} chosen={[record.armour]} onPick={(armour) => set({ armour })} />
      {wizardry && (
        <div class="columns settings">
          <Chips label="Metal" options={METALS} chosen={[record.metal]} onPick={(metal) => set({ metal })} />
          <Stepper
            label="Dexterity lost to load"
            most={HIGHEST_SCORE}
            value={record.dexPenalty}
            onChange={(_, stepped) => stepLoad(stepped)}
          />
        </div>
      )}
      {!card.inParty && campaign("encounters").length > 0 && (
        <div class="columns halves">
          <SelectField<number | null>
            label="Encounter"
            options={[[null, "none"], ...campaign("encounters").map(({ id, name }) => [id, name] as const)]}
            value={record.encounter}
            onChange={(encounter) => set({ encounter })}
          />
        </div>
      )}
      <Belongings card={card} />
      <div class="row spread sheet-part">
        {record.seat === null ? (
          <Toggle
            label={`Players know the name${record.encounter === null ? "" : ", even off stage"}`}
            value={record.shown}
            onChange={(shown) => set({ shown })}
          />
        ) : (
          <span class="quiet">Seated with a player</span>
        )}
        <div class="row">
          <button type="button" onClick={tapping({ type: "copy", who })}>
            Copy
          </button>
          <button type="button" onClick={tapping({ type: "set", who, retired: !record.retired })}>
            {record.retired ? "Return to play" : "Retire"}
          </button>
        </div>
      </div>
      <Fold summary="Remove from the campaign…">
        <p class="quiet">This takes the sheet away with all that is on it. Its line in the log can bring it back.</p>
        <div class="row">
          <button type="button" class="danger" onClick={tapping({ type: "remove", who })}>
            Remove {card.name}
          </button>
        </div>
      </Fold>
    </Dialog>
  );
}

function Belongings({ card }: { readonly card: CardView }): JSX.Element {
  const who = card.ref;
  const { prays } = classOf(card.record);
  const learned = card.spells.filter(({ prepared }) => !prepared);
  return (
    <>
      {(prays || card.record.prepared.length > 0) && <Prayers card={card} />}
      {((card.magic && !prays) || learned.length > 0) && (
        <Part title="Spells" action={<Opens dialog={<Learn id={who} />}>Learn…</Opens>}>
          {learned.map((spell) => (
            <div key={spell.name} class="effect things">
              <SpellButton spell={spell} onClick={() => openDialog(<GmCast card={card} spell={spell} />)} />
              <button
                type="button"
                class="bare"
                aria-label={`Forget ${spell.name}`}
                onClick={tapping({ type: "forget", who, spell: spell.name })}
              >
                Forget
              </button>
            </div>
          ))}
        </Part>
      )}
      <Part title="Items" action={<Opens dialog={<ChooseItem card={card} />}>Give…</Opens>}>
        {card.items.map((item) => (
          <div key={item.ref} class="effect things">
            {item.worn ? (
              <p class="said">
                {itemText(item.record)} <small>{item.about}</small>
              </p>
            ) : (
              <ItemButton
                item={item}
                mark={item.record.looksLike ? `known as “${item.record.looksLike}”` : undefined}
                onClick={() => openDialog(<GmUse who={who} item={item.ref} />)}
              />
            )}
            <Opens label={`Edit ${item.name}`} dialog={<EditItem who={who} item={item.ref} />}>
              Edit…
            </Opens>
          </div>
        ))}
      </Part>
      <Part title="Effects" action={<Opens dialog={<StartEffect on={targetName(card)} />}>Start…</Opens>}>
        {card.effects.map((effect) => (
          <EffectRow key={effect.ref} effect={effect} bearer={who} />
        ))}
      </Part>
    </>
  );
}
