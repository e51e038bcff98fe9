import type { JSX } from "preact";
import { chargesText } from "../../campaign/phrases.ts";
import { oddsOf } from "../../views/item-odds.ts";
import type { ItemView, SheetView, Vitals } from "../../views/sheet.ts";
import type { SpellView } from "../../views/spells.ts";
import type { ClockView, Timer } from "../../views/timers.ts";
import { Captioned, Does } from "./acting.tsx";
import { type AnyAction, tapping } from "./taps.ts";

/** Past this, pips are too small to count and a bar reads better. */
const MOST_PIPS = 30;

const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;

export const timerText = (timer: Timer): string => `in ${timer.in}, at ${timer.at}`;

export function Clock({ clock }: { readonly clock: ClockView }): JSX.Element {
  return (
    <p class="clock">
      <span>Day {clock.day}</span> <b>{clock.time}</b>
      {clock.round && <span class="tag danger">Round {clock.round}</span>}
      {!clock.round && <span class="tag">Turn {clock.turn}</span>}
    </p>
  );
}

export const hueOfHitPoints = ({ current, max }: NonNullable<Vitals["hp"]>): string =>
  2 * current > max ? "good" : "danger";

export function HitPoints({ hp }: Pick<Vitals, "hp">): JSX.Element | null {
  if (!hp) return null;
  return (
    <div class={`pool ${hueOfHitPoints(hp)}`}>
      <p>
        <span>
          Hit points <b>{hp.current}</b> of {hp.max}
        </span>
      </p>
      <div class="bar">
        <i class="usable" style={{ width: percent(hp.current, hp.max) }} />
      </div>
    </div>
  );
}

export function Pools({ sheet: { magic, mana } }: { readonly sheet: Vitals }): JSX.Element {
  return (
    <>
      {magic && (
        <div class="pool magic">
          <p>
            <span>
              Magic <b>{magic.current}</b> of {magic.max}
            </span>
            <small>{magic.next ? `+${magic.gains} ${timerText(magic.next)}` : "full"}</small>
          </p>
          {magic.max <= MOST_PIPS ? (
            <div class="pips" style={{ "--pips": magic.max }}>
              <i class="full" style={{ "--pips": magic.current }} />
              <i style={{ "--pips": magic.max - magic.current }} />
            </div>
          ) : (
            <div class="bar">
              <i class="usable" style={{ width: percent(magic.current, magic.max) }} />
            </div>
          )}
        </div>
      )}
      {mana && (
        <div class="pool mana">
          <p>
            <span>
              Mana <b>{mana.left}</b> of {mana.max}, <b>{mana.usable}</b> usable
            </span>
            <small>{mana.returns ? `back ${mana.returns.at}` : "full"}</small>
          </p>
          <div class="bar">
            <i style={{ width: percent(mana.left, mana.max) }} />
            <i class="usable" style={{ width: percent(mana.usable, mana.max) }} />
          </div>
        </div>
      )}
    </>
  );
}

/** What stands in a wizard's way, and what he is in the middle of. */
export function Conditions({ sheet: { wizardry } }: { readonly sheet: Vitals }): JSX.Element | null {
  if (!wizardry) return null;
  const { conjuring, fumbleChance, fumbleCauses, insulated, meditating, owed } = wizardry;
  return (
    <>
      {conjuring && (
        <p class="condition mana">
          <b>Conjuring {conjuring.spell}</b>, lands in {conjuring.lands.in}
        </p>
      )}
      {meditating && (
        <p class="condition mana">
          <b>Meditating</b>, {owed} to go
        </p>
      )}
      {(insulated || fumbleChance > 0) && (
        <p class="condition danger">
          {insulated && <b>Insulated by metal. </b>}
          {fumbleChance > 0 && (
            <>
              <b>Fumble {fumbleChance}%</b>: {fumbleCauses.join(", ")}
            </>
          )}
        </p>
      )}
    </>
  );
}

export function costText({ mana, magic, battle, prepared }: SpellView): string {
  if (!prepared) return battle ? `${magic} Magic` : `${mana} Mana · ${magic} Magic`;
  const { ready, spent } = prepared;
  return [ready > 0 && `${ready} ready`, spent > 0 && `${spent} spent`].filter(Boolean).join(" · ") || "not prepared";
}

interface SpellButtonProps {
  readonly spell: SpellView;
  onClick(): void;
}

export function SpellButton({ spell, onClick }: SpellButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`thing ${spell.battle ? "magic" : spell.prepared ? "priestly" : "mana"}${spell.barred ? " barred" : ""}`}
      title={spell.barred ?? undefined}
      onClick={onClick}
    >
      <Captioned name={spell.name} caption={costText(spell)} />
      <Does of={spell} />{" "}
      <small class="why">
        {spell.barred ?? [spell.reverses && `${spell.reverses} reversed`, spell.facts].filter(Boolean).join(" · ")}
      </small>
    </button>
  );
}

export function ItemButton({
  item,
  mark,
  busy,
  full,
  onClick,
}: {
  readonly item: ItemView;
  readonly mark?: string;
  /** Whether its holder is busy conjuring. */
  readonly busy?: boolean;
  /** Whether there is room to say what it does. */
  readonly full?: boolean;
  onClick(): void;
}): JSX.Element {
  const empty = item.charges === 0;
  const facts = [mark, !empty && oddsOf(item), item.charges !== null && chargesText(item.charges, item.singleUse)];
  const risky = !empty && item.powers.some(({ risksBadMojo }) => risksBadMojo);
  const caption = (
    <>
      {facts.filter(Boolean).join(" · ")}
      {risky && <span class="danger-text"> · Bad Mojo on 1</span>}
    </>
  );
  return (
    <button type="button" class={`thing${empty || busy ? " barred" : ""}`} onClick={onClick}>
      <Captioned name={item.name} caption={caption} />
      {full && <Does of={(item.powers.length === 1 && item.powers[0]) || { about: item.about, impact: "" }} />}
      {full && item.sharedNote && <small class="note">{item.sharedNote}</small>}
    </button>
  );
}

/** Drawn only while there is meditation to start or stop. */
export function MeditateButton({
  sheet,
  class: look,
  actionOf,
}: {
  readonly sheet: SheetView;
  readonly class: string;
  actionOf(stop: boolean): AnyAction;
}): JSX.Element | null {
  const { wizardry } = sheet;
  if (!wizardry?.owed || wizardry.insulated || wizardry.conjuring) return null;
  return (
    <button type="button" class={look} onClick={tapping(actionOf(wizardry.meditating))}>
      {wizardry.meditating ? "Stop meditating" : "Meditate"}
    </button>
  );
}
