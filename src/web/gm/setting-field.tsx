import type { JSX } from "preact";
import { BASES, RULEBOOK } from "../../rules/rulebook.ts";
import { SETTINGS, type SettingName } from "../../rules/settings.ts";
import { type Bound, NumberField, SelectField, TextField } from "../shared/fields.tsx";

/** One setting, explained, with whose word its rule is. */
export function SettingField({
  name,
  value,
  onChange,
}: Bound<string | number> & { readonly name: SettingName }): JSX.Element {
  const { title, help, rule, choices, range, standard, takes } = SETTINGS[name];
  const hint = (
    <>
      {help}{" "}
      <i>
        Default {standard}. Rule {rule} is {BASES[RULEBOOK[rule].basis]}.
      </i>
    </>
  );
  if (choices) return <SelectField label={title} hint={hint} options={choices} value={value} onChange={onChange} />;
  if (range) {
    return (
      <NumberField
        label={title}
        hint={hint}
        required
        min={range[0]}
        max={range[1]}
        value={value === "" ? null : Number(value)}
        onChange={(number) => onChange(number ?? "")}
      />
    );
  }
  return (
    <TextField
      label={title}
      hint={hint}
      required
      placeholder={takes}
      suggestions={[String(standard), "06:00"]}
      value={String(value)}
      onChange={onChange}
    />
  );
}
