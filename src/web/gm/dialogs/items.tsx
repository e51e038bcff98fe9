import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { capitalised } from "../../../basics/words.ts";
import { stacks } from "../../../campaign/items/holding.ts";
import { powerText, usersText } from "../../../campaign/phrases.ts";
import type { Item } from "../../../campaign/records.ts";
import { appearanceOf, type ItemKind, MOST_CHARGES, plainItem } from "../../../lists/item.ts";
import type { Givable } from "../../../views/search.ts";
import { ask } from "../../shared/api.ts";
import { Attempt } from "../../shared/attempt.tsx";
import { closeDialog, closer, Dialog, Gone, swapDialog } from "../../shared/dialog.tsx";
import { Chips, type Fields, NumberField, ProseField, TextField, Toggle, useFields } from "../../shared/fields.tsx";
import { useAct, useTask } from "../../shared/hooks.ts";
import { Problem } from "../../shared/notices.tsx";
import { tapping } from "../../shared/taps.ts";
import { cardOf, inPlay } from "../campaign.ts";
import { Choice } from "../choice.tsx";
import { ActionForm, Form } from "../form.tsx";
import { ItemFields, itemValues, NoteFields } from "../item-fields.tsx";
import { Picker } from "../search.tsx";

/** A character or a hoard. */
export interface Holder {
  readonly ref: number;
  readonly name: string;
}

const kindText = ({ restriction, worn, powers }: ItemKind): string =>
  `${capitalised(usersText(restriction))} · ${worn ? "worn or wielded" : powers.map(powerText).join(", ")}`;

interface ItemPickerProps {
  readonly words?: string;
  onPick(givable: Givable): void;
  onMadeUp(name: string): void;
}

export function ItemPicker({ words, onPick, onMadeUp }: ItemPickerProps): JSX.Element {
  return (
    <Picker
      label="An item, or a wand, staff or scroll of any spell"
      words={words}
      search={(words) => ask("givable", { words })}
      madeUp={{ label: "An item on no list…", open: (typed) => onMadeUp(capitalised(typed)) }}
    >
      {(givable) => (
        <Choice
          key={givable.name}
          name={givable.name}
          caption={kindText(givable.kind)}
          onPick={() => onPick(givable)}
        />
      )}
    </Picker>
  );
}

export function ChooseItem({ card, words }: { readonly card: Holder; readonly words?: string }): JSX.Element {
  return (
    <Dialog title={`Give ${card.name}…`}>
      <ItemPicker
        words={words}
        onPick={(givable) => swapDialog(<Give holder={card} givable={givable} />)}
        onMadeUp={(name) => swapDialog(<GiveMadeUp holder={card} name={name} />)}
      />
    </Dialog>
  );
}

interface Finding {
  /** Null until the GM has answered, since a wrong guess would tell the players its name. */
  readonly known: boolean | null;
  readonly looksLike: string;
  readonly charges: number | null;
}

const UNANSWERED: Finding = { known: null, looksLike: "", charges: null };
const SAY_IF_KNOWN = "Say whether it is known.";

interface FindingProps {
  readonly fields: Fields<Finding>;
  readonly kind: Pick<ItemKind, "name" | "charges" | "singleUse">;
}

function FindingFields({ fields: { values, bind }, kind }: FindingProps): JSX.Element {
  const blank = kind.charges === null ? "unlimited" : /d/i.test(kind.charges) ? `roll ${kind.charges}` : kind.charges;
  return (
    <>
      <Chips
        label="Do the players know what it is?"
        options={[
          [true, "Yes, it is known"],
          [false, "No, unidentified"],
        ]}
        chosen={[values.known]}
        onPick={bind("known").onChange}
      />
      {values.known === false && (
        <TextField label="What it looks like" placeholder={appearanceOf(kind.name)} {...bind("looksLike")} />
      )}
      <NumberField
        label={kind.singleUse ? "How many" : "Charges"}
        placeholder={blank}
        min={0}
        max={MOST_CHARGES}
        {...bind("charges")}
      />
    </>
  );
}

const looksOf = ({ known, looksLike }: Finding, name: string): string | null =>
  known ? null : looksLike.trim() || appearanceOf(name);

function Give({
  holder,
  givable: { name, kind },
}: {
  readonly holder: Holder;
  readonly givable: Givable;
}): JSX.Element {
  const fields = useFields(UNANSWERED);
  const { known, charges } = fields.values;
  const finding = { looksLike: looksOf(fields.values, name), charges: charges ?? undefined };
  return (
    <Dialog title={`Give ${holder.name} ${name}`} subtitle={kindText(kind)}>
      {kind.about && <p>{kind.about}</p>}
      <FindingFields fields={fields} kind={kind} />
      <Attempt
        action={known === null ? SAY_IF_KNOWN : { type: "give", who: holder.ref, item: name, ...finding }}
        verb="Give"
        onDone={closeDialog}
      />
    </Dialog>
  );
}

interface MadeUpProps {
  readonly holder: Holder;
  readonly name: string;
  /** What goes into a hoard is unidentified unless the GM says otherwise. */
  readonly known?: false;
}

export function GiveMadeUp({ holder, name, known }: MadeUpProps): JSX.Element {
  const facts = useFields({ ...itemValues({ ...plainItem(name), restriction: "wizard" }), worn: false });
  const fields = useFields({ ...UNANSWERED, known: known ?? null } as Finding);
  const { name: item, powers, ...rest } = facts.values;
  const action = {
    type: "give",
    who: holder.ref,
    item,
    ...rest,
    // What is only worn needs no check, unless the GM has said whom it is for.
    restriction: rest.worn && facts.changed.restriction === undefined ? "any" : rest.restriction,
    powers: powers.map((power) => ({ ...power, name: power.name.trim() || item })),
    charges: fields.values.charges,
    looksLike: looksOf(fields.values, item),
  } as const;
  const act = useAct();
  const close = closer();
  const submit = async (): Promise<void> => {
    if (fields.values.known === null) throw new Error(SAY_IF_KNOWN);
    await act(action);
    close();
  };
  return (
    <Dialog wide title={`An item on no list, for ${holder.name}`}>
      <Form verb="Give" submit={submit}>
        <ItemFields fields={facts} />
        <FindingFields
          fields={fields}
          kind={{ name: item, singleUse: rest.singleUse, charges: rest.singleUse ? "1" : null }}
        />
      </Form>
    </Dialog>
  );
}

interface EditItemProps {
  readonly who: number;
  readonly item: number;
  /** Why the GM is being asked, if it is for the item's facts. */
  readonly why?: string;
  onDone?(): void;
}

export function EditItem({ who, item: id, ...rest }: EditItemProps): JSX.Element {
  const card = cardOf(who);
  const item = card?.items.find(({ ref }) => ref === id);
  return card && item ? <ItemForm title={`${card.name}’s ${item.name}`} item={item.record} {...rest} /> : <Gone />;
}

export function ItemForm({
  title,
  item,
  why,
  onDone,
}: Pick<EditItemProps, "why" | "onDone"> & { readonly title: string; readonly item: Item }): JSX.Element {
  const { charges, chargesKnown, about, note, sharedNote } = item;
  const facts = useFields({ ...itemValues(item), worn: item.worn });
  const held = useFields({ charges, looksLike: item.looksLike ?? "", chargesKnown, about });
  const notes = useFields({ note, sharedNote });
  const which = { who: item.holder, item: item.id };
  const { looksLike, ...counted } = held.changed;
  const changes = {
    ...facts.changed,
    ...counted,
    ...notes.changed,
    ...(looksLike !== undefined && { looksLike: looksLike.trim() || null }),
  };
  const edit =
    Object.keys(changes).length > 0
      ? ({ type: "edit-item", ...which, ...changes, powers: facts.changed.powers?.slice() } as const)
      : null;

  const [describing, setDescribing] = useState(why !== undefined);
  const root = useRef<HTMLDivElement>(null);
  const task = useTask();
  const act = useAct();
  // What was typed goes with the item.
  const handTo = (to: number): void => {
    if (!root.current?.querySelector("form")?.reportValidity()) return;
    const close = closer();
    task.run(async () => {
      if (edit) await act(edit);
      await act({ type: "hand-over", ...which, to });
      close();
    });
  };
  const takers = inPlay().filter(({ ref, record }) => ref !== item.holder && record.encounter === null);
  const remove = (
    <button type="button" class="danger" onClick={tapping({ type: "drop", ...which })}>
      Remove
    </button>
  );
  const description = (
    <>
      <ItemFields fields={facts} />
      <ProseField label="Description" {...held.bind("about")} />
    </>
  );
  return (
    <Dialog wide title={title} subtitle={why}>
      <div ref={root} class="stack">
        {about && !why && <p>{about}</p>}
        {(item.looksLike !== null || (!chargesKnown && charges !== null)) && (
          <div class="row">
            {item.looksLike !== null && (
              <button type="button" onClick={tapping({ type: "edit-item", ...which, looksLike: null })}>
                Reveal its name
              </button>
            )}
            {!chargesKnown && charges !== null && (
              <button type="button" onClick={tapping({ type: "edit-item", ...which, chargesKnown: true })}>
                Reveal its charges
              </button>
            )}
          </div>
        )}
        <ActionForm verb="Save" action={edit} others={remove} onDone={onDone}>
          <div class="columns settings">
            <NumberField
              label={facts.values.singleUse ? "How many" : "Charges"}
              placeholder={facts.values.singleUse ? "1" : "unlimited"}
              min={0}
              max={MOST_CHARGES}
              {...held.bind("charges")}
            />
            <TextField
              label="Unidentified, it looks like"
              placeholder="Blank: it is known"
              {...held.bind("looksLike")}
            />
          </div>
          <Toggle label="Players know its charges" {...held.bind("chargesKnown")} />
          {!why && <NoteFields fields={notes} />}
          {/* Once open it stays open, since a field that is out of sight can neither be checked nor put right. */}
          {describing ? (
            description
          ) : (
            <button type="button" onClick={() => setDescribing(true)}>
              Name, restriction and powers
            </button>
          )}
        </ActionForm>
        <Chips
          label={stacks(item) && Number(held.values.charges) > 1 ? "Hand one to" : "Hand it to"}
          options={takers.map(({ ref, name }) => [ref, name])}
          chosen={[]}
          onPick={handTo}
        />
        <Problem of={task.failure} />
      </div>
    </Dialog>
  );
}
