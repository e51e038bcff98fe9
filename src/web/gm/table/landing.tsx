import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised, listed } from "../../../basics/words.ts";
import type { Action } from "../../../campaign/actions.ts";
import { targetKey, targetOf } from "../../../campaign/who.ts";
import type { LandingView } from "../../../views/landings.ts";
import { actOnce, complain, once } from "../../shared/taps.ts";
import { campaign } from "../campaign.ts";
import { useKey } from "../command/keys.ts";
import { bringForward, landing, markOf, ticked } from "./aim.ts";
import { AnotherTarget, type MarkedTarget, TargetList } from "./landing-targets.tsx";
import { Resolve } from "./resolve.tsx";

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

/** Missiles are dealt round, as the rules would deal them. */
const dealt = (missiles: number, targets: number): number[] =>
  Array.from({ length: targets }, (_, place) => Math.floor(missiles / targets) + Number(place < missiles % targets));

/** One more for that place, from whoever else has the most. Nobody is left with none. */
function withOneMore(shares: readonly number[], place: number): number[] {
  const others = shares.map((share, each) => (each === place ? 0 : share));
  const giver = others.lastIndexOf(Math.max(2, ...others));
  return shares.map((share, each) => (giver < 0 ? share : share + Number(each === place) - Number(each === giver)));
}

function Resolution({ spell }: { readonly spell: LandingView }): JSX.Element {
  const [sharing, setSharing] = useState<{ among: string; shares: readonly number[] }>();
  const chosen =
    ticked.value.length === 0 && !spell.wasAimed && spell.amount === "healing" ? [spell.caster] : ticked.value;
  const among = chosen.map(targetKey).join();
  const shares = sharing?.among === among ? sharing.shares : dealt(spell.missiles ?? 0, chosen.length);
  const { asksSaves } = spell;
  const targets = chosen.map(
    (who, place): MarkedTarget => ({
      who,
      saved: markOf(spell.ref, who) ?? (asksSaves ? false : undefined),
      missiles: shares[place] ?? 0,
    }),
  );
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
      <TargetList
        spell={spell}
        targets={targets}
        onMissile={(target) => setSharing({ among, shares: withOneMore(shares, targets.indexOf(target)) })}
      />
      {!spell.keepsTargets && <AnotherTarget first={ticked.value.length === 0} />}
    </>
  );
}
