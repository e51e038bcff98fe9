import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { listed, signed } from "../../../basics/words.ts";
import type { Action } from "../../../campaign/actions.ts";
import type { LandingView } from "../../../views/landings.ts";
import { useRealDice } from "../../shared/dice.tsx";
import { useAct, useTask } from "../../shared/hooks.ts";
import { Problem } from "../../shared/notices.tsx";
import { useKey } from "../command/keys.ts";
import { clearTicks } from "./aim.ts";
import { type MarkedTarget, ownSave } from "./landing-targets.tsx";

function verbOf(spell: LandingView, targets: readonly MarkedTarget[], thrown: number): string {
  const saves = targets.filter(({ who, saved }) => (saved ?? ownSave(spell, who)) === undefined).length;
  const toRoll = [
    thrown < spell.dice.length && spell.amount,
    spell.save && (saves > 0 || targets.length === 0) && !spell.asksSaves && (saves === 1 ? "save" : "saves"),
  ].filter((part) => typeof part === "string");
  return toRoll.length > 0 ? `Roll ${listed(toRoll)}` : "Apply";
}

interface ResolveProps {
  readonly spell: LandingView;
  readonly targets: readonly MarkedTarget[];
  readonly action: Action;
}

/** The one button, and a field for real dice. Its state is its own, so that a tap draws no target again. */
export function Resolve({ spell, targets, action }: ResolveProps): JSX.Element {
  const entered = useRealDice(spell.dice);
  const { thrown, problem } = entered;
  const [act, task] = [useAct(), useTask(JSON.stringify(action))];
  const resolve = (event: MouseEvent): void => {
    event.preventDefault();
    // The second half of a double tap would otherwise resolve the next spell, which takes this one's place.
    if (event.detail < 2 && !problem) task.run(() => act(action, { thrown }).then(clearTicks));
  };
  const missileTargets = targets.flatMap(({ who, missiles }) => Array<string>(missiles).fill(who.name));
  const form = useRef<HTMLFormElement>(null);
  useKey("r", "Resolve the spell: then Enter, or a real total first", () =>
    form.current?.querySelector<HTMLElement>("input, button")?.focus(),
  );
  return (
    <>
      <form ref={form} class="resolve">
        {entered.fields.map((field, place) => (
          <label key={field.key} class="total">
            <input
              inputMode="numeric"
              autoComplete="off"
              aria-label={`Real dice for ${field.purpose}: ${field.count}d${field.sides}`}
              aria-invalid={field.wrong}
              title="The total of real dice"
              placeholder={`${field.count}d${field.sides}`}
              value={field.text}
              onInput={(event) => entered.enter(field, event.currentTarget.value)}
            />
            {spell.plus !== 0 && signed(spell.plus)}
            {targets.length > 1 && missileTargets[place] && <small>{missileTargets[place]}</small>}
          </label>
        ))}
        <button type="submit" class="primary" disabled={targets.length === 0} onClick={resolve}>
          {verbOf(spell, targets, thrown.length)}
        </button>
      </form>
      <Problem of={problem ? { message: problem } : task.failure} />
    </>
  );
}
