import type { JSX } from "preact";
import type { Doing } from "../../views/spells.ts";
import { Captioned, Does } from "../shared/acting.tsx";
import { once } from "../shared/taps.ts";

interface ChoiceProps {
  readonly name: string;
  readonly caption: string;
  readonly does?: Doing;
  readonly disabled?: boolean;
  onPick(): unknown;
}

/** One of a list of things to pick from. */
export function Choice({ name, caption, does, disabled, onPick }: ChoiceProps): JSX.Element {
  return (
    <button type="button" class="thing" disabled={disabled} onClick={once(onPick)}>
      <Captioned name={name} caption={caption} />
      {does && <Does of={does} />}
    </button>
  );
}
