import type { JSX } from "preact";
import type { Light } from "../../rules/exploring.ts";
import type { FoundHoard, Person } from "../../views/seat.ts";

// What a phone and the shared screen both show of the world around the party.

/** Stays until the GM lights another, or does without. */
export function Darkness({ light }: { readonly light: Light | null }): JSX.Element | null {
  return (
    light && (
      <p class="darkness" role="alert">
        The {light} has gone out
      </p>
    )
  );
}

const withPoints = ({ name, points }: Person["effects"][number]): string =>
  points === null ? name : `${name} ${points}`;

export function People({
  title,
  people,
  mostWithFallen = Number.POSITIVE_INFINITY,
}: {
  readonly title: string;
  readonly people: readonly Person[];
  /** Of more than this, only those who stand are listed. */
  readonly mostWithFallen?: number;
}): JSX.Element | null {
  if (people.length === 0) return null;
  const down = people.filter((person) => person.down).length;
  const listed = people.length > mostWithFallen ? people.filter((person) => !person.down) : people;
  return (
    <section class="people" aria-label={title}>
      <h2>
        {title}{" "}
        {down > 0 && (
          <small>
            {down} of {people.length} down
          </small>
        )}
      </h2>
      <ul>
        {listed.map(({ ref, name, side, down, conjuring, effects, sharedNote }) => (
          <li key={ref} class={`${side}${down ? " down" : ""}${conjuring ? " conjuring" : ""}`}>
            <b>{name}</b> {down && <small>down</small>}
            {conjuring && <small class="busy">conjuring{side === "party" && ` ${conjuring}`}</small>}
            {effects.length > 0 && <small class="under"> {effects.map(withPoints).join(", ")}</small>}
            {sharedNote && <small class="note"> {sharedNote}</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Hoards({ hoards }: { readonly hoards: readonly FoundHoard[] }): JSX.Element {
  return (
    <>
      {hoards.map(({ name, sharedNote, items }) => (
        <section key={name} class="hoard leaf">
          <h2>
            {name} <small>found</small>
          </h2>
          {sharedNote && <p class="note">{sharedNote}</p>}
          <ul class="ruled">
            {items.map((item) => (
              <li key={item.name}>
                {item.name} {item.sharedNote && <small class="note">{item.sharedNote}</small>}
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
