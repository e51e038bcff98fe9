import type { JSX } from "preact";
import { sameName } from "../../../basics/words.ts";
import type { Who } from "../../../campaign/records.ts";
import { targetOf } from "../../../campaign/who.ts";
import type { GmEffectView } from "../../../views/gm.ts";
import { Does } from "../../shared/acting.tsx";
import { Attempt } from "../../shared/attempt.tsx";
import { closeDialog, closer, Dialog, Gone } from "../../shared/dialog.tsx";
import { SelectField, TextField, Toggle, useFields } from "../../shared/fields.tsx";
import { useAnswer } from "../../shared/hooks.ts";
import { actOnce, complain, once, tapping } from "../../shared/taps.ts";
import { Targets } from "../../shared/targets.tsx";
import { timerText } from "../../shared/vitals.tsx";
import { aim, campaign, cardOf, inPlay, namesInPlay } from "../campaign.ts";
import { useTicked } from "../table/aim.ts";

const standing = ({ ends, open }: GmEffectView): string =>
  `${ends ? `ends ${timerText(ends)}` : "until ended"} · ${open ? "players see it" : "hidden"}`;

export function EffectRow({
  effect: view,
  bearer,
}: {
  readonly effect: GmEffectView;
  /** Whose sheet it is on. If others are under it too, it ends for this one alone. */
  readonly bearer?: number;
}): JSX.Element {
  const { ref: effect, text, open, bearers } = view;
  const freed = bearers.length > 1 ? bearers.find(({ id }) => id === bearer) : undefined;
  return (
    <div class="effect">
      <p class="said">
        {text}
        <small>{standing(view)}</small>
      </p>
      <button
        type="button"
        class="bare"
        aria-label={`${open ? "Hide" : "Show"} ${text}`}
        onClick={tapping({ type: "show-effect", effect, shown: !open })}
      >
        {open ? "Hide" : "Show"}
      </button>
      <button
        type="button"
        aria-label={freed ? `End for ${freed.name}: ${text}` : `End ${text}`}
        onClick={tapping({ type: "end-effect", effect, targets: freed ? [targetOf(freed)] : [] })}
      >
        {freed ? `End for ${freed.name}` : "End"}
      </button>
    </div>
  );
}

/** An effect as it lies on one of those under it. */
export function EffectDialog({ id, bearer }: { readonly id: number; readonly bearer: number }): JSX.Element {
  const effect = campaign("effects").find(({ ref }) => ref === id);
  if (!effect) return <Gone />;
  const { label, text, open, bearers, about } = effect;
  const freed = bearers.length > 1 ? bearers.find((who) => who.id === bearer) : undefined;
  const ending = (targets: readonly Who[]): ((event: MouseEvent) => void) =>
    once(() => actOnce({ type: "end-effect", effect: id, targets: targets.map(targetOf) }).then(closer(), complain));
  return (
    <Dialog title={label} subtitle={`${text} · ${standing(effect)}`}>
      <Does of={{ about, impact: "" }} />
      {/* biome-ignore lint/a11y/noAutofocus: in a dialog, this only says where its focus begins */}
      <button type="button" class="primary big" autoFocus onClick={ending(freed ? [freed] : [])}>
        {freed ? `End for ${freed.name}` : "End it"}
      </button>
      <div class="row spread">
        {freed && (
          <button type="button" onClick={ending([])}>
            End for all {bearers.length}
          </button>
        )}
        <button type="button" onClick={tapping({ type: "show-effect", effect: id, shown: !open })}>
          {open ? "Hide it from the players" : "Show it to the players"}
        </button>
      </div>
    </Dialog>
  );
}

/** `on` is the name of the character whose sheet it is started from. */
export function StartEffect({ on }: { readonly on?: string }): JSX.Element {
  const ticked = useTicked();
  const what = useFields({ name: "", caster: null as number | null, targets: on ? [on] : ticked });
  const { name, caster, targets } = what.values;
  const spells = useAnswer("spells", name.trim() ? { words: name } : null).answer?.found ?? [];
  const namesakes = spells.filter((spell) => sameName(spell.name, name));
  const listed = namesakes.find(({ list }) => list === "priest") ?? namesakes[0];
  // A listed spell brings its duration, and players see what they would of a spell, until the GM says otherwise.
  const isSeated = (id: unknown): boolean => inPlay().some(({ ref, record }) => ref === id && record.seat !== null);
  const byFoe = cardOf(caster)?.record.encounter != null;
  const how = useFields({
    duration: listed?.duration ?? "",
    shown: isSeated(caster) || (byFoe && targets.map(aim).some(isSeated)),
  });
  const action = {
    type: "start-effect",
    name,
    caster: caster ?? undefined,
    targets: targets.map(aim),
    duration: how.values.duration.trim() || undefined,
    shown: how.changed.shown,
  } as const;
  return (
    <Dialog title="Start an effect" subtitle="A poison, a curse, a trap: anything with a timer.">
      <TextField
        label="Effect"
        autoFocus
        suggestions={[...new Set(spells.map((spell) => spell.name))]}
        {...what.bind("name")}
      />
      <div class="columns">
        <TextField
          label="Lasts"
          placeholder="until ended"
          suggestions={["10 rounds", "6 turns", "24 turns", "1 day"]}
          {...how.bind("duration")}
        />
        <SelectField<number | null>
          label="Caused by"
          options={[[null, "nobody"], ...inPlay().map(({ ref, name }) => [ref, name] as const)]}
          {...what.bind("caster")}
        />
      </div>
      <Targets several names={namesInPlay()} {...what.bind("targets")} />
      <Toggle label="Players can see it" {...how.bind("shown")} />
      <Attempt action={name.trim() ? action : ""} verb="Start" onDone={closeDialog} />
    </Dialog>
  );
}
