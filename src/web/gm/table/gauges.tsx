import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Vitals } from "../../../views/sheet.ts";
import { openDialog } from "../../shared/dialog.tsx";
import { useAct, useTask } from "../../shared/hooks.ts";
import { kept } from "../../shared/kept.ts";
import { complain, once } from "../../shared/taps.ts";
import { hueOfHitPoints } from "../../shared/vitals.tsx";
import { PercentRoll } from "../dialogs/play.tsx";

interface GaugeProps {
  readonly hue: string;
  readonly share: number;
  readonly children: ComponentChildren;
}

/** Only for the eye: its button says the whole of it in words. */
function Gauge({ hue, share, children }: GaugeProps): JSX.Element {
  return (
    <span class={`gauge ${hue}`} style={{ backgroundSize: `${100 * share}% 3px, 100% 3px` }} aria-hidden="true">
      {children}
    </span>
  );
}

interface Owner {
  readonly id: number;
  readonly name: string;
}

interface PoolGaugesProps extends Owner, Pick<Vitals, "mana"> {
  readonly magic: NonNullable<Vitals["magic"]>;
}

/** Mana and Magic, which open a saving throw. */
export const PoolGauges = kept(({ id, name, magic, mana }: PoolGaugesProps) => {
  const ofMana = mana ? `Mana ${mana.left} of ${mana.max}, ${mana.usable} usable. ` : "";
  const inWords = `${ofMana}Magic ${magic.current} of ${magic.max}. Save, ${magic.save}%`;
  return (
    <button
      type="button"
      class="bare"
      title={inWords}
      aria-label={inWords}
      onClick={once(() => openDialog(<PercentRoll card={{ ref: id, name }} type="save" />))}
    >
      {mana && (
        <Gauge hue="mana" share={mana.left / mana.max}>
          <b>{mana.usable}</b> Mana
        </Gauge>
      )}
      <Gauge hue="magic" share={magic.current / magic.max}>
        <b>{magic.current}</b> Magic
      </Gauge>
    </button>
  );
});

interface HitPointsGaugeProps extends Owner, Pick<Vitals, "down"> {
  readonly hp: NonNullable<Vitals["hp"]>;
}

/** Hit points, which open in place to take a number. */
export function HitPointsGauge({ id, name, hp, down }: HitPointsGaugeProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const close = (refocus: boolean): void => {
    setOpen(false);
    if (refocus) button.current?.focus();
  };
  return (
    <>
      <button
        ref={button}
        type="button"
        class="bare hit-points"
        title="Hurt or heal"
        aria-label={`Hurt or heal ${name}: ${down ? "down" : `${hp.current} of ${hp.max} hit points`}`}
        aria-expanded={open}
        onClick={() => setOpen(true)}
      >
        <Gauge hue={hueOfHitPoints(hp)} share={hp.current / hp.max}>
          <b>{down ? "down" : hp.current}</b>
          {!down && `/${hp.max}`}
        </Gauge>
      </button>
      {open && <HurtOrHeal id={id} name={name} close={close} />}
    </>
  );
}

function HurtOrHeal({ id, name, close }: Owner & { close(refocus: boolean): void }): JSX.Element {
  const [typed, setTyped] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const [act, task] = [useAct(), useTask()];
  useLayoutEffect(() => field.current?.focus(), []);
  const amount = typed.trim().replace(/^[-−+]\s*/, "");
  const healing = typed.trim().startsWith("+");
  const apply = (type: "hurt" | "heal"): void => {
    if (amount === "") close(true);
    else task.run(() => act({ type, who: id, amount }).then(() => close(true), complain));
  };
  return (
    <form
      class="hurt-or-heal"
      onSubmit={(event) => {
        event.preventDefault();
        apply(healing ? "heal" : "hurt");
      }}
      onKeyDown={(event) => {
        if (event.key !== "Escape") return;
        // Or it would go on to clear the ticks.
        event.preventDefault();
        close(true);
      }}
      onFocusOut={({ currentTarget, relatedTarget }) =>
        typed === "" && !currentTarget.contains(relatedTarget as Node | null) && close(false)
      }
    >
      <input
        ref={field}
        aria-label={`Damage to ${name}, or + for healing`}
        inputMode="numeric"
        autoComplete="off"
        placeholder="0"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="button" class={healing ? "danger" : "danger primary"} onClick={() => apply("hurt")}>
        Hurt
      </button>
      <button type="button" class={healing ? "good primary" : "good"} onClick={() => apply("heal")}>
        Heal
      </button>
    </form>
  );
}
