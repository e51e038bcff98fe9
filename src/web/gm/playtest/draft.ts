import { type Signal, signal } from "@preact/signals";
import type { Bound } from "../../shared/fields.tsx";

/** A form's values, kept while the GM is on other pages. */
export class Draft<Values extends object> {
  private readonly held: Signal<Values>;

  constructor(values: Values) {
    this.held = signal(values);
  }

  get values(): Values {
    return this.held.value;
  }

  set(changes: Partial<Values>): void {
    this.held.value = { ...this.held.value, ...changes };
  }

  bind<Name extends keyof Values>(name: Name): Bound<Values[Name]> {
    return { value: this.values[name], onChange: (value) => this.set({ [name]: value } as unknown as Partial<Values>) };
  }
}

/** A number field, which is null while it is blank. */
export type Typed = number | null;

/** Passes a form to the library, which checks it. A blank field is one that was not given. */
export const given = <Input>(values: object): Input =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null)) as Input;
