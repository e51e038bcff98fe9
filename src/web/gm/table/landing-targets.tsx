import { Plus, X } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LONGEST_NAME } from "../../../basics/input.ts";
import { counted } from "../../../basics/words.ts";
import type { Who } from "../../../campaign/records.ts";
import { targetKey } from "../../../campaign/who.ts";
import type { LandingView } from "../../../views/landings.ts";
import { once } from "../../shared/taps.ts";
import { aim, cardOf, foesOf, whoOf } from "../campaign.ts";
import { mark, tick } from "./aim.ts";

/** A target, with whatever is settled about it before the dice. */
export interface MarkedTarget {
  readonly who: Who;
  /** Undefined while its save is left to the dice. */
  readonly saved: boolean | undefined;
  readonly missiles: number;
}

export const ownSave = ({ saves }: LandingView, { id }: Who): boolean | undefined =>
  saves.find(({ who }) => who === id)?.saved;

/** A horde whose saves are left to the dice would push all else out of the centre. */
const MOST_LISTED = 6;

interface TargetListProps {
  readonly spell: LandingView;
  readonly targets: readonly MarkedTarget[];
  onMissile(target: MarkedTarget): void;
}

/** The party comes first and is never folded away, so that nobody of it is struck unseen. */
export function TargetList({ spell, targets, onMissile }: TargetListProps): JSX.Element {
  const [unfolded, unfold] = useState(false);
  const party = targets.filter(({ who }) => cardOf(who.id)?.inParty);
  const ordered = [...party, ...targets.filter((target) => !party.includes(target))];
  const most = Math.max(MOST_LISTED, party.length);
  const more = !spell.asksSaves && targets.length > most + 2 ? targets.length - most : 0;
  return (
    <ul class="targets" aria-label="Targets">
      {(more > 0 && !unfolded ? ordered.slice(0, most) : ordered).map((target) => (
        <Target key={targetKey(target.who)} spell={spell} target={target} onMissile={() => onMissile(target)} />
      ))}
      {more > 0 && (
        <li>
          <button type="button" class="bare" aria-expanded={unfolded} onClick={once(() => unfold(!unfolded))}>
            {unfolded ? "Fewer" : `And ${more} more…`}
          </button>
        </li>
      )}
    </ul>
  );
}

interface TargetProps {
  readonly spell: LandingView;
  readonly target: MarkedTarget;
  onMissile(): void;
}

function Target({ spell, target: { who, saved, missiles }, onMissile }: TargetProps): JSX.Element {
  const rolled = ownSave(spell, who);
  const chance = cardOf(who.id)?.magic?.save ?? spell.plainSave;
  const verdict = (value: boolean, word: string): JSX.Element => (
    <button
      type="button"
      class={`verdict ${value ? "good" : "danger"}`}
      aria-label={`${who.name} ${word.toLowerCase()}`}
      aria-pressed={(saved ?? rolled) === value}
      onClick={() => mark(spell.ref, who, saved === value ? undefined : value)}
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

/** A character, each of an encounter who is standing, or else the words themselves. */
function targetsCalled(words: string): Who[] {
  const meant = aim(words);
  if (typeof meant !== "number") return [{ id: null, name: words }];
  const card = cardOf(meant);
  return (card ? [card] : foesOf(meant).filter(({ down }) => !down)).map(whoOf);
}

/** For something that has no row. */
export function AnotherTarget({ first }: { readonly first: boolean }): JSX.Element {
  const [typed, setTyped] = useState("");
  const add = (): void => {
    if (typed.trim()) tick(targetsCalled(typed.trim()), true);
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
