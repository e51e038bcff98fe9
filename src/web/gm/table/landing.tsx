import { Plus, X } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { LONGEST_NAME } from "../../../basics/input.ts";
import { capitalised, counted, listed, signed } from "../../../basics/words.ts";
import type { Action } from "../../../campaign/actions.ts";
import type { Who } from "../../../campaign/records.ts";
import { targetKey } from "../../../campaign/who.ts";
import type { LandingView } from "../../../views/landings.ts";
import { useRealDice } from "../../shared/dice.tsx";
import { useAct, useTask } from "../../shared/hooks.ts";
import { Problem } from "../../shared/notices.tsx";
import { actOnce, complain, once } from "../../shared/taps.ts";
import { aim, campaign, cardOf, targetOf } from "../campaign.ts";
import { useKey } from "../command/keys.ts";
import { bringForward, clearTicks, landing, tick, ticked } from "./aim.ts";

/** The spell that has just landed, and any that wait behind it. */
export function Landing(): JSX.Element | null {
  const spell = landing.value;
  if (!spell) return null;
  const others = campaign("landings").filter((each) => each !== spell);
  return (
    <section class={`panel spotlight landing ${spell.amount === "healing" ? "good" : "mana"}`} aria-label="Landing">
      <Resolution key={spell.ref} spell={spell} />
      {others.length > 0 && (
        <div class="row also">
          <small>Then</small>
          {others.map((other) => (
            <button key={other.ref} type="button" onClick={() => bringForward(other)}>
              {other.title}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}

/** A target, with whatever is settled about it before the dice. */
interface Aimed {
  readonly who: Who;
  /** Undefined while its save is left to the dice. */
  readonly saved: boolean | undefined;
  readonly missiles: number;
}

/** Missiles are dealt round, as the rules would deal them. */
const dealt = (missiles: number, targets: number): number[] =>
  Array.from({ length: targets }, (_, place) => Math.floor(missiles / targets) + Number(place < missiles % targets));

/** One more for that place, from whoever else has the most. Nobody is left with none. */
function withOneMore(shares: readonly number[], place: number): number[] {
  const others = shares.map((share, each) => (each === place ? 0 : share));
  const giver = others.lastIndexOf(Math.max(2, ...others));
  return shares.map((share, each) => (giver < 0 ? share : share + Number(each === place) - Number(each === giver)));
}

function verbOf(spell: LandingView, targets: readonly Aimed[], thrown: number): string {
  const saves = targets.filter(({ who, saved }) => (saved ?? ownSave(spell, who)) === undefined).length;
  const toRoll = [
    thrown < spell.dice.length && spell.amount,
    spell.save && (saves > 0 || targets.length === 0) && spell.plainSave !== null && (saves === 1 ? "save" : "saves"),
  ].filter((part) => typeof part === "string");
  return toRoll.length > 0 ? `Roll ${listed(toRoll)}` : "Apply";
}

const ownSave = ({ saves }: LandingView, { id }: Who): boolean | undefined =>
  saves.find(({ who }) => who === id)?.saved;

/** A horde whose saves are left to the dice would push all else out of the centre. */
const MOST_LISTED = 6;

function Resolution({ spell }: { readonly spell: LandingView }): JSX.Element {
  const [stated, setStated] = useState<ReadonlyMap<number | string, boolean | undefined>>(new Map());
  const [sharing, setSharing] = useState<{ among: string; shares: readonly number[] }>();
  const chosen = ticked.value.length === 0 && spell.amount === "healing" ? [spell.caster] : ticked.value;
  const among = chosen.map(targetKey).join();
  const shares = sharing?.among === among ? sharing.shares : dealt(spell.missiles ?? 0, chosen.length);
  const [unfolded, unfold] = useState(false);
  const asksSaves = spell.save !== null && spell.plainSave === null;
  const targets = chosen.map(
    (who, place): Aimed => ({
      who,
      saved: stated.get(targetKey(who)) ?? (asksSaves ? false : undefined),
      missiles: shares[place] ?? 0,
    }),
  );
  const folded = unfolded || asksSaves || targets.length <= MOST_LISTED + 2 ? 0 : targets.length - MOST_LISTED;
  const whose = (saved: boolean) => targets.filter((each) => each.saved === saved).map(({ who }) => targetOf(who));
  const action: Action = {
    type: "resolve",
    spell: spell.ref,
    targets: spell.keepsTargets ? [] : chosen.map(targetOf),
    saved: whose(true),
    failed: whose(false),
    missiles: spell.missiles !== null && chosen.length <= spell.missiles ? [...shares] : undefined,
  };
  const skip = (): Promise<void> => actOnce({ type: "resolve", spell: spell.ref, skip: true }).catch(complain);
  useKey("s", "Skip the spell", skip);
  return (
    <>
      <div class="spotlight-head">
        <h2>{spell.title} lands</h2>
        <button type="button" class="bare" onClick={once(skip)}>
          Skip
        </button>
      </div>
      <p class="impact">{capitalised(spell.impact)}.</p>
      {spell.about && <p class="about">{spell.about}</p>}
      {spell.rolled && (
        <p class="impact">
          {spell.caster.name} rolled {listed(spell.rolled.map(String))}.
        </p>
      )}
      <Resolve spell={spell} targets={targets} action={action} />
      {asksSaves && chosen.length > 0 && <p class="about asks">Saved or failed? Mark those who saved.</p>}
      <ul class="targets" aria-label="Targets">
        {targets.slice(0, targets.length - folded).map((target, place) => (
          <Target
            key={targetKey(target.who)}
            spell={spell}
            target={target}
            onState={(saved) => setStated((last) => new Map(last).set(targetKey(target.who), saved))}
            onMissile={() => setSharing({ among, shares: withOneMore(shares, place) })}
          />
        ))}
        {folded > 0 && (
          <li>
            <button type="button" class="bare" onClick={() => unfold(true)}>
              And {folded} more…
            </button>
          </li>
        )}
      </ul>
      {!spell.keepsTargets && <AnotherTarget first={ticked.value.length === 0} />}
    </>
  );
}

interface ResolveProps {
  readonly spell: LandingView;
  readonly targets: readonly Aimed[];
  readonly action: Action;
}

/** The one button, and a field for real dice. Its state is its own, so that a tap draws no target again. */
function Resolve({ spell, targets, action }: ResolveProps): JSX.Element {
  const entered = useRealDice(spell.dice);
  const { thrown, problem } = entered;
  const [act, task] = [useAct(), useTask(JSON.stringify(action))];
  const resolve = (event: MouseEvent): void => {
    event.preventDefault();
    // The second half of a double tap would otherwise resolve the next spell, which takes this one's place.
    if (event.detail < 2 && !problem) task.run(() => act(action, { thrown }).then(clearTicks));
  };
  const form = useRef<HTMLFormElement>(null);
  useKey("r", "Resolve the spell: then Enter, or a real total first", () =>
    form.current?.querySelector<HTMLElement>("input, button")?.focus(),
  );
  return (
    <>
      <form ref={form} class="resolve">
        {entered.fields.map((field) => (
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

interface TargetProps {
  readonly spell: LandingView;
  readonly target: Aimed;
  onState(saved: boolean | undefined): void;
  onMissile(): void;
}

function Target({ spell, target: { who, saved, missiles }, onState, onMissile }: TargetProps): JSX.Element {
  const rolled = ownSave(spell, who);
  const chance = cardOf(who.id)?.magic?.save ?? spell.plainSave;
  const verdict = (value: boolean, word: string): JSX.Element => (
    <button
      type="button"
      class={`verdict ${value ? "good" : "danger"}`}
      aria-label={`${who.name} ${word.toLowerCase()}`}
      aria-pressed={(saved ?? rolled) === value}
      onClick={() => onState(saved === value ? undefined : value)}
    >
      {word}
    </button>
  );
  return (
    <li>
      <p>
        <b>{who.name}</b>{" "}
        {spell.save && chance !== null && <small>{rolled === undefined ? `saves on ${chance}%` : "has rolled"}</small>}
      </p>
      {who.id === null && !spell.keepsTargets && (
        <button type="button" class="bare icon" aria-label={`Not ${who.name}`} onClick={once(() => tick([who], false))}>
          <X />
        </button>
      )}
      <span class="ends">
        {spell.missiles !== null && spell.missiles > 1 && (
          <button type="button" title={`Send one more at ${who.name}`} onClick={onMissile}>
            {counted(missiles, "missile")} <Plus />
          </button>
        )}
        {spell.save && verdict(true, "Saved")}
        {spell.save && verdict(false, "Failed")}
      </span>
    </li>
  );
}

/** For something that has no row. */
function AnotherTarget({ first }: { readonly first: boolean }): JSX.Element {
  const [typed, setTyped] = useState("");
  const add = (): void => {
    const meant = aim(typed.trim());
    const card = cardOf(typeof meant === "number" ? meant : null);
    if (typed.trim()) tick([{ id: card?.ref ?? null, name: card?.name ?? typed.trim() }], true);
    setTyped("");
  };
  return (
    <input
      class="another"
      aria-label="Another target"
      placeholder={first ? "Tick its targets, or name one here" : "Tick or name another"}
      maxLength={LONGEST_NAME}
      value={typed}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onKeyDown={({ key }) => key === "Enter" && add()}
      onBlur={add}
    />
  );
}
