import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { named } from "../../../basics/names.ts";
import { capitalised, sameName } from "../../../basics/words.ts";
import type { Action } from "../../../campaign/actions.ts";
import type { Encounter } from "../../../campaign/records.ts";
import { HIGHEST_LEVEL, HIGHEST_SCORE } from "../../../rules/hero.ts";
import { closer, Dialog, Gone, openDialog, swapDialog } from "../../shared/dialog.tsx";
import { type Fields, NumberField, SelectField, TextField, Toggle, useFields } from "../../shared/fields.tsx";
import { useAct } from "../../shared/hooks.ts";
import { Fold } from "../../shared/report.tsx";
import { actOnLatest, complain, overruling, tapping } from "../../shared/taps.ts";
import { campaign } from "../campaign.ts";
import { namesOfBand } from "../command/plurals.ts";
import { ActionForm, Form } from "../form.tsx";
import { SheetDialog } from "./sheet.tsx";

const NO_FOES = { name: "", hp: "", magic: null as number | null };
const NO_CASTER = { name: "", class: "wizard", level: 3 as number | null, hp: "", magic: 16 as number | null };
/** Enough for a wizard to cast, and to fumble no more than his armour makes him. */
const CASTERS_SCORES = { int: 16, dex: 12 };

type Recruit = Extract<Action, { type: "add" }>;

function FoeFields({ fields: { bind, values }, required }: FoeFieldsProps): JSX.Element {
  return (
    <div class="columns thirds">
      <TextField label="Foes" placeholder="6 goblins, 1d8−1" required={required} autoFocus {...bind("name")} />
      <TextField label="Hit points each" placeholder={readFoes(values.name).hp || "not tracked"} {...bind("hp")} />
      <NumberField label="Magic score" placeholder="none" min={1} max={HIGHEST_SCORE} {...bind("magic")} />
    </div>
  );
}

interface FoeFieldsProps {
  readonly fields: Fields<typeof NO_FOES>;
  readonly required: boolean;
}

function CasterFields({ fields: { bind, values } }: { readonly fields: Fields<typeof NO_CASTER> }): JSX.Element {
  return (
    <Fold summary={values.name.trim() ? `With a caster: ${values.name}` : "With a caster"}>
      <div class="columns fifths">
        <TextField label="Caster’s name" {...bind("name")} />
        <SelectField label="Class" options={["wizard", "cleric"]} {...bind("class")} />
        <NumberField label="Level" required min={0} max={HIGHEST_LEVEL} {...bind("level")} />
        <TextField label="Caster’s hit points" placeholder="none" {...bind("hp")} />
        <NumberField label="Caster’s Magic" placeholder="none" min={1} max={HIGHEST_SCORE} {...bind("magic")} />
      </div>
      <small>The caster’s sheet opens next, for you to choose the spells.</small>
    </Fold>
  );
}

const FOES = /^(?:(\d+)\s+)?(.*?)(?:,\s*(\d+)|,?\s+(\d*d\d[\d\s+−-]*))?$/i;

/** "6 goblins, 1d8−1" is six of Goblin, who together are the Goblins, and their hit points. */
function readFoes(typed: string): { name: string; count: number | undefined; together: string; hp: string } {
  const [, number = "1", words = "", plain, dice] = FOES.exec(typed.trim()) ?? [];
  const [{ name, together }, hp] = [namesOfBand(words, Number(number)), plain ?? dice ?? ""];
  return number === "1"
    ? { name, count: undefined, together: `${together}’s lair`, hp }
    : { name, count: Number(number), together, hp };
}

function recruits(encounter: number | string, foes: typeof NO_FOES, caster: typeof NO_CASTER): Recruit[] {
  const joining = ({ name, hp, magic }: typeof NO_FOES): Recruit => ({
    type: "add",
    name: capitalised(name.trim()),
    hp: hp.trim() || null,
    magic,
    encounter,
  });
  const { name, count, hp } = readFoes(foes.name);
  const all = [
    { ...joining({ ...foes, name, hp: foes.hp.trim() || hp }), count, numberOn: true },
    { ...joining(caster), ...CASTERS_SCORES, class: caster.class, level: Number(caster.level) },
  ];
  return all.filter(({ name }) => name !== "");
}

/** Takes a form's actions in order. After a refusal, sending it again takes up from the one that was refused. */
function useSteps(): (steps: readonly (Action | undefined)[], force: boolean) => Promise<void> {
  const act = useAct();
  const taken = useRef(new Set<number>());
  return async (steps, force) => {
    for (const [place, step] of steps.entries()) {
      if (!step || taken.current.has(place)) continue;
      await act(force && step.type === "add" ? overruling(step) : step);
      taken.current.add(place);
    }
    // Doing nothing "on the latest" waits until the view shows what was done.
    await actOnLatest(() => null);
  };
}

/** Closes the form, or leads on to the spells of the caster whom it added. */
function leadOn(close: () => void, caster: typeof NO_CASTER): void {
  const added = caster.name.trim() ? campaign("cards").findLast(({ name }) => sameName(name, caster.name)) : undefined;
  if (added) swapDialog(<SheetDialog id={added.ref} />);
  else close();
}

/** "Goblins", or "Goblins 2" if there is such an encounter already. */
function nameFor({ name }: typeof NO_FOES): string {
  const stem = readFoes(name).together;
  const candidates = [stem, ...campaign("encounters").map((_, place) => `${stem} ${place + 2}`)];
  return candidates.find((each) => !named(campaign("encounters"), each)) ?? stem;
}

export function NewEncounter(): JSX.Element {
  const [foes, caster] = [useFields(NO_FOES), useFields(NO_CASTER)];
  const { values, bind } = useFields({ name: "", note: "", onStage: false });
  const [take, close] = [useSteps(), closer()];
  // Once the first step has made it, the name that it took is no longer free.
  const settled = useRef("");
  const submit = async (force: boolean): Promise<void> => {
    if (!named(campaign("encounters"), settled.current)) {
      const taken = named(campaign("encounters"), values.name);
      if (taken) throw new Error(`There is already an encounter called ${taken.name}. To add to it, tap its name.`);
      settled.current = values.name.trim() || nameFor(foes.values);
    }
    const encounter = settled.current;
    const [band, leader] = recruits(encounter, foes.values, caster.values);
    const { note, onStage } = values;
    const finish = {
      type: "encounter",
      encounter,
      note: note || undefined,
      onStage: onStage || undefined,
      numberOn: true,
    } as const;
    await take([band, leader, note || onStage ? finish : undefined], force);
    leadOn(close, caster.values);
  };
  return (
    <Dialog wide title="Prepare an encounter" subtitle="It waits off stage, unseen, until you bring it on.">
      <Form verb={values.onStage ? "Bring it on" : "Prepare"} submit={submit}>
        <FoeFields fields={foes} required />
        <div class="columns halves">
          <TextField
            label="The encounter’s name"
            placeholder={foes.values.name.trim() ? nameFor(foes.values) : "Guardroom"}
            {...bind("name")}
          />
          <TextField label="Notes" placeholder="AC 6, morale 7" {...bind("note")} />
        </div>
        <CasterFields fields={caster} />
        <Toggle label="Bring it on at once" {...bind("onStage")} />
      </Form>
    </Dialog>
  );
}

function MoreFoes({ encounter }: { readonly encounter: Encounter }): JSX.Element {
  const [foes, caster] = [useFields(NO_FOES), useFields(NO_CASTER)];
  const [take, close] = [useSteps(), closer()];
  const submit = async (force: boolean): Promise<void> => {
    await take(recruits(encounter.id, foes.values, caster.values), force);
    leadOn(close, caster.values);
  };
  return (
    <Dialog wide title={`More foes for ${encounter.name}`}>
      <Form verb="Add" submit={submit}>
        <FoeFields fields={foes} required={caster.values.name.trim() === ""} />
        <CasterFields fields={caster} />
      </Form>
    </Dialog>
  );
}

export function EncounterDialog({ id }: { readonly id: number }): JSX.Element {
  const encounter = campaign("encounters").find((each) => each.id === id);
  const { bind, changed } = useFields({ name: encounter?.name ?? "", note: encounter?.note ?? "" });
  const act = useAct();
  if (!encounter) return <Gone />;
  const edit: Action | null = Object.keys(changed).length > 0 ? { type: "encounter", encounter: id, ...changed } : null;
  // Another dialog takes this one's place, so what was typed here is saved first.
  const opening = (dialog: JSX.Element) => (): void => {
    Promise.resolve(edit && act(edit)).then(() => openDialog(dialog), complain);
  };
  return (
    <Dialog wide title={encounter.name} subtitle={encounter.onStage ? "On stage" : "Off stage"}>
      <div class="row">
        {campaign("cards")
          .filter(({ record }) => record.encounter === id)
          .map(({ ref, name, hp }) => (
            <button key={ref} type="button" onClick={opening(<SheetDialog id={ref} />)}>
              {name} {hp && <small>{`${hp.current}/${hp.max}`}</small>}
            </button>
          ))}
        <button type="button" class="bare" onClick={opening(<MoreFoes encounter={encounter} />)}>
          More foes…
        </button>
      </div>
      <ActionForm
        verb="Save"
        action={edit}
        others={
          <button type="button" class="danger" onClick={tapping({ type: "remove-encounter", encounter: id })}>
            Remove it, with its foes
          </button>
        }
      >
        <div class="columns halves">
          <TextField label="Name" required {...bind("name")} />
          <TextField label="Notes" placeholder="AC 6, morale 7" {...bind("note")} />
        </div>
      </ActionForm>
    </Dialog>
  );
}
