import { EyeOff, StickyNote } from "lucide-preact";
import type { JSX } from "preact";
import type { CardView, GmEffectView } from "../../../views/gm.ts";
import { openDialog } from "../../shared/dialog.tsx";
import { kept } from "../../shared/kept.ts";
import { once } from "../../shared/taps.ts";
import { whoOf } from "../campaign.ts";
import { EffectDialog } from "../dialogs/effects.tsx";
import { SheetDialog } from "../dialogs/sheet.tsx";
import { Deck } from "./deck.tsx";
import { HitPointsGauge, PoolGauges } from "./gauges.tsx";
import type { Row } from "./rows.ts";
import { Tick } from "./tick.tsx";

/** One line for who it is and how it fares, and under that whatever it can cast or use. */
export const CharacterRow = kept(({ card, aimed }: Row) => {
  const { ref: id, name, record, hp, magic, mana, wizardry } = card;
  const rankAndFile = record.encounter !== null && card.spells.length === 0;
  const borne = card.effects.filter((effect) => effect.bearers.length === 0 || isOn(effect, id));
  const calling = rankAndFile ? "" : `${record.class} ${record.level}`;
  return (
    <article
      class={`character${rankAndFile ? " plain" : ""}${card.down ? " down" : ""}${aimed ? " aimed" : ""}`}
      aria-label={name}
    >
      <div class="line">
        <Tick label={name} targets={[whoOf(card)]} count={Number(aimed)} />
        <div class="who">
          <Name id={id} name={name} calling={calling} note={record.note || record.sharedNote} />
          {borne.map((effect) => (
            <EffectPill key={effect.ref} effect={effect} bearer={id} />
          ))}
          {wizardry && <Hindrances wizardry={wizardry} />}
        </div>
        <div class="gauges">
          {magic && <PoolGauges id={id} name={name} magic={magic} mana={mana} />}
          {hp && <HitPointsGauge id={id} name={name} hp={hp} down={card.down} />}
        </div>
      </div>
      <Deck card={card} />
    </article>
  );
});

interface NameProps {
  readonly id: number;
  readonly name: string;
  /** "wizard 3". */
  readonly calling: string;
  readonly note: string;
}

const Name = kept(({ id, name, calling, note }: NameProps) => (
  <h3>
    <button type="button" class="bare" onClick={once(() => openDialog(<SheetDialog id={id} />))}>
      <span class="name">{name}</span> {calling && <small>{calling}</small>}
      {note && (
        <span title={note}>
          <StickyNote />
        </span>
      )}
    </button>
  </h3>
));

const isOn = ({ bearers }: GmEffectView, id: number): boolean => bearers.some((bearer) => bearer.id === id);

function EffectPill({ effect, bearer }: { readonly effect: GmEffectView; readonly bearer: number }): JSX.Element {
  return (
    <button
      type="button"
      class="bare effect-pill"
      title={effect.text}
      onClick={once(() => openDialog(<EffectDialog id={effect.ref} bearer={bearer} />))}
    >
      <span class={`pill magic${isOn(effect, bearer) ? "" : " unaimed"}`}>
        {effect.withheld && <EyeOff role="img" aria-label="Hidden" />}
        <b>{effect.label}</b>
        {effect.ends && <span class="left"> · {effect.ends.in}</span>}
      </span>
    </button>
  );
}

function Hindrances({ wizardry }: { readonly wizardry: NonNullable<CardView["wizardry"]> }): JSX.Element {
  const { insulated, fumbleChance, fumbleCauses, meditating, owed } = wizardry;
  return (
    <>
      {meditating && <span class="pill mana">Meditating, {owed} to go</span>}
      {insulated && <span class="pill danger">Insulated by metal</span>}
      {fumbleChance > 0 && (
        <span class="pill danger">
          Fumble {fumbleChance}%: {fumbleCauses.join(", ")}
        </span>
      )}
    </>
  );
}
