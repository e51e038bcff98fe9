import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { named, searchFor } from "../../../basics/names.ts";
import { counted, nameKey } from "../../../basics/words.ts";
import type { Item } from "../../../campaign/records.ts";
import type { Someone } from "../../../views/names.ts";
import type { HoardView } from "../../../views/treasure.ts";
import { ask } from "../../shared/api.ts";
import { openDialog } from "../../shared/dialog.tsx";
import { TextField, Toggle } from "../../shared/fields.tsx";
import { useAct, useAnswer, useTask } from "../../shared/hooks.ts";
import { Problem } from "../../shared/notices.tsx";
import { tapping } from "../../shared/taps.ts";
import { campaign } from "../campaign.ts";
import { Choice } from "../choice.tsx";
import { EditHoard, EditHoardItem, Stock, useHoards } from "./dialogs.tsx";
import "./treasure.css";

export function TreasurePage(): JSX.Element {
  const { answer: hoards, failure } = useHoards();
  const party = useAnswer("names", {}, [campaign("cards")]).answer?.characters.filter(({ inParty }) => inParty) ?? [];
  const [words, setWords] = useState("");
  const task = useTask(words);
  const act = useAct();
  const name = words.trim();
  const fits = searchFor(name);
  const shown = hoards?.filter((hoard) => [hoard, ...hoard.items].some((each) => fits(nameKey(each.name))));
  const namesake = named(hoards ?? [], name);
  const match = namesake ?? (name ? shown?.[0] : undefined);
  const stock = (hoard: HoardView | undefined): void => {
    setWords("");
    if (hoard) openDialog(<Stock id={hoard.id} name={hoard.name} />);
  };
  const make = (): void =>
    task.run(async () => {
      await act({ type: "add-hoard", name });
      stock(named(await ask("hoards", {}), name));
    });
  return (
    <div class="page stack">
      <h1>Treasure</h1>
      <form
        class="row hoard-maker"
        onSubmit={(event) => {
          event.preventDefault();
          if (match) stock(match);
          else make();
        }}
      >
        <TextField
          label="Find a hoard, or name a new one"
          placeholder="Chest in room 7"
          required
          type="search"
          value={words}
          onChange={setWords}
        />
        <button type="submit" class="primary">
          {match ? `Stock ${match.name}` : "Make a hoard"}
        </button>
        {match && !namesake && (
          <button type="button" onClick={make}>
            Make a hoard
          </button>
        )}
      </form>
      <Problem of={task.failure ?? failure} />
      {hoards?.length === 0 && (
        <p class="quiet">
          A hoard is a named place that holds items. The players learn nothing of it until it is found.
        </p>
      )}
      {shown?.map((hoard) => (
        <Hoard key={hoard.id} hoard={hoard} takers={hoard.found ? party : []} />
      ))}
    </div>
  );
}

function Hoard({ hoard, takers }: { readonly hoard: HoardView; readonly takers: readonly Someone[] }): JSX.Element {
  const { id, name, found, note, sharedNote, items } = hoard;
  const [identify, setIdentify] = useState(false);
  return (
    <section class={`leaf stack tight hoard${found ? " found" : ""}`} aria-label={name}>
      <div class="row">
        <h2 class="grow">
          {name} <span class={found ? "tag good" : "tag"}>{found ? "found" : "hidden"}</span>
        </h2>
        <button type="button" onClick={tapping({ type: "edit-hoard", hoard: id, found: !found })}>
          {found ? "Hide it again" : "They find it"}
        </button>
        <button type="button" onClick={() => openDialog(<Stock id={id} name={name} />)}>
          Stock…
        </button>
        <button type="button" onClick={() => openDialog(<EditHoard hoard={hoard} />)}>
          Edit…
        </button>
      </div>
      <Note text={note} kind="private" />
      <Note text={sharedNote} kind="shared" />
      {items.length === 0 && <p class="quiet">It is empty.</p>}
      <ul class={found ? "ruled" : "row"}>
        {items.map((item) => (
          <li key={item.id}>
            <Choice
              name={item.name}
              caption={itemCaption(item)}
              onPick={() => openDialog(<EditHoardItem id={item.id} />)}
            />
            {takers.length > 0 && (
              <div class="row takers">
                {takers.map(({ id: to, name: taker }) => (
                  <button
                    key={to}
                    type="button"
                    aria-label={`${item.name} to ${taker}`}
                    onClick={tapping({ type: "hand-over", who: id, item: item.id, to, identify })}
                  >
                    {taker}
                  </button>
                ))}
              </div>
            )}
            {found && <Note text={item.note} kind="private" />}
            {found && <Note text={item.sharedNote} kind="shared" />}
          </li>
        ))}
      </ul>
      {found && items.some(({ looksLike }) => looksLike !== null) && (
        <Toggle label="Tell them what each thing is as they take it" value={identify} onChange={setIdentify} />
      )}
    </section>
  );
}

function Note({ text, kind }: { readonly text: string; readonly kind: "private" | "shared" }): JSX.Element | null {
  return text ? (
    <p class="aside note">
      {text} <small>({kind})</small>
    </p>
  ) : null;
}

function itemCaption({ looksLike, singleUse, charges }: Item): string {
  const count = charges === null ? "" : !singleUse ? counted(charges, "charge") : charges > 1 ? `×${charges}` : "";
  return [looksLike === null ? "known" : `looks like “${looksLike}”`, count].filter(Boolean).join(" · ");
}
