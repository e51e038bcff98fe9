import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Bound, Chips, toggled } from "./fields.tsx";

/** Unnamed foes are numbered, because a battle spell replaces itself on a target of the same name. */
const FOES = ["Foe 1", "Foe 2", "Foe 3"];

interface TargetsProps extends Bound<readonly string[]> {
  readonly names: readonly string[];
  readonly several?: boolean;
}

/** Chooses targets among the names that this screen knows, or in the user's own words. */
export function Targets({ names, several, value, onChange }: TargetsProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const options = [...new Set([...names, ...FOES])];
  const pick = (name: string): void => {
    if (!several) setTyped("");
    onChange(several ? toggled(value, name) : value.includes(name) ? [] : [name]);
  };
  const type = (text: string): void => {
    const others = several ? value.filter((each) => each !== typed.trim()) : [];
    setTyped(text);
    onChange(text.trim() ? [...others, text.trim()] : others);
  };
  return (
    <Chips
      label={several ? "Targets" : "Target"}
      options={options.map((name) => [name, name])}
      chosen={value}
      onPick={pick}
    >
      <input
        class="grow"
        aria-label="Another target"
        placeholder="Another…"
        maxLength={100}
        value={typed}
        onInput={(event) => type(event.currentTarget.value)}
      />
    </Chips>
  );
}
