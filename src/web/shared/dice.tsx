import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Handful } from "../../dice/dice.ts";
import { handfulText } from "../../text/sums.ts";
import type { PreviewView } from "../../views/preview.ts";
import { facesIn } from "./faces.ts";
import { once } from "./taps.ts";

interface RealDiceProps {
  readonly dice: readonly Handful[];
  readonly odds: PreviewView["odds"];
  onThrow(faces: readonly number[]): void;
}

/** A way to enter real dice: six faces for a d6, and a keypad for anything else. */
export function RealDice({ dice, odds, onThrow }: RealDiceProps): JSX.Element | null {
  const [everyDie, setEveryDie] = useState(false);
  const [first, ...others] = dice;
  if (!first) return null;
  if (everyDie || first.count > 1 || first.sides !== 6) return <Keypad dice={dice} onThrow={onThrow} />;
  const checks = odds && first.purpose !== "duration";
  const verdict = (face: number): string =>
    !checks ? "" : face === 1 && odds.risksBadMojo ? "mojo" : face >= odds.needs ? "works" : "fails";
  return (
    <fieldset>
      <legend>Or tap your real die: {handfulText(first)}</legend>
      <div class="keys">
        {[1, 2, 3, 4, 5, 6].map((face) => (
          <button
            key={face}
            type="button"
            class={`face ${verdict(face)}`}
            aria-label={`Real die ${face}`}
            onClick={once(() => onThrow([face]))}
          >
            {face}
            {checks && <small>{verdict(face)}</small>}
          </button>
        ))}
      </div>
      {others.length > 0 && (
        <button type="button" class="bare" onClick={() => setEveryDie(true)}>
          Enter the {others.map(handfulText).join(" and ")} too
        </button>
      )}
    </fieldset>
  );
}

function Keypad({ dice, onThrow }: Omit<RealDiceProps, "odds">): JSX.Element {
  const [keyed, setKeyed] = useState("");
  const sides = dice.flatMap(({ count, sides }) => Array<number>(count).fill(sides));
  const faces = facesIn(keyed, sides);
  const wrong = faces.findIndex((face, index) => face < 1 || face > (sides[index] ?? 0));
  const left = sides.length - faces.length;
  const reading =
    wrong >= sides.length
      ? "That is more dice than it needs."
      : wrong >= 0
        ? `A d${sides[wrong]} has no ${faces[wrong]}.`
        : `${faces.join(", ")}${left > 0 ? `; the app rolls ${left} more` : ""}`;
  return (
    <form
      class="keypad"
      onSubmit={(event) => {
        event.preventDefault();
        if (wrong < 0) onThrow(faces);
      }}
    >
      <label class="field">
        <span>Or enter real dice: {dice.map(handfulText).join(", then ")}</span>
        <input
          inputMode="none"
          autoComplete="off"
          value={keyed}
          onInput={(event) => setKeyed(event.currentTarget.value)}
        />
      </label>
      <output>{keyed.trim() && keyed !== "0" ? reading : ""}</output>
      <div class="keys">
        {[..."12345⌫67890"].map((key) => (
          <button
            key={key}
            type="button"
            aria-label={key === "⌫" ? "Delete" : undefined}
            onClick={() => setKeyed(key === "⌫" ? keyed.slice(0, -1) : keyed + key)}
          >
            {key}
          </button>
        ))}
        <button type="submit" class={faces.length > 0 ? "primary" : ""} disabled={wrong >= 0}>
          OK
        </button>
      </div>
    </form>
  );
}
