import type { JSX } from "preact";
import { READY_SCENARIOS, scenarioFrom, USUAL_SCENARIO } from "../../../playtest/days/ready.ts";
import { MOST_DAYS, parseScenario, type Scenario, type ScenarioInput } from "../../../playtest/days/scenario.ts";
import { MOST_IN_A_LIST } from "../../../playtest/input.ts";
import { NumberField, SelectField, TextField, Toggle } from "../../shared/fields.tsx";
import { useTask } from "../../shared/hooks.ts";
import { Problem } from "../../shared/notices.tsx";
import { Fold } from "../../shared/report.tsx";
import { FileButton, saveFile } from "../files.tsx";
import { Draft, given, type Typed } from "./draft.ts";
import { AttemptFields, type ItemValues } from "./people.tsx";

type Counts = "days" | "extraTurns" | "hitChance" | "metalHours" | "meditationHours";
type Tried = ItemValues & { readonly charges: Typed; readonly cost: number };

type ScenarioValues = Omit<Scenario, Counts | "spells" | "battleMagic" | "items"> &
  Record<Counts, Typed> & { spells: string; battleMagic: string; items: readonly Tried[] };

const WAND: Tried = { restriction: "wizard", madeFor: null, spellLevel: 1, modifier: null, charges: null, cost: 1 };

const valuesOf = (scenario: Scenario): ScenarioValues => ({
  ...scenario,
  spells: scenario.spells.join(", "),
  battleMagic: scenario.battleMagic.join(", "),
  items: scenario.items.map((item) => ({ ...WAND, spellLevel: null, ...item })),
});

const draft = new Draft(valuesOf(scenarioFrom(USUAL_SCENARIO)));

/** The ready scenario that the form still matches, if any. */
const readyOne = (): (typeof READY_SCENARIOS)[number] | undefined =>
  READY_SCENARIOS.find(({ scenario }) => JSON.stringify(valuesOf(scenario)) === JSON.stringify(draft.values));

export function scenarioTyped(): ScenarioInput {
  const { name } = draft.values;
  const borrowed = !readyOne() && READY_SCENARIOS.some(({ scenario }) => scenario.name === name);
  return given({ ...draft.values, name: borrowed ? `${name}, changed` : name });
}

const files = (): Promise<typeof import("../../../playtest/days/scenario-file.ts")> =>
  import("../../../playtest/days/scenario-file.ts");

async function openScenario(file: File): Promise<void> {
  const { checkScenarioSize, readScenario } = await files();
  checkScenarioSize(file.size);
  // Unlike `file.text()`, a reader heeds the mark with which Windows begins a UTF-16 file.
  const text = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
  draft.set(valuesOf(readScenario(text)));
}

async function saveScenario(): Promise<void> {
  const text = (await files()).writeScenario(parseScenario(scenarioTyped()));
  saveFile("scenario.yaml", new Blob([text], { type: "application/yaml" }));
}

function ItemsTried(): JSX.Element {
  const { value: items, onChange } = draft.bind("items");
  return (
    <>
      {[...items.entries()].map(([place, item]) => {
        const change = (changes: Partial<Tried>): void => onChange(items.with(place, { ...item, ...changes }));
        return (
          <fieldset key={place} class="power">
            <legend>Item {place + 1}, tried by everyone in each encounter</legend>
            <div class="columns">
              <AttemptFields value={item} onChange={change} />
              <NumberField
                label="Charges"
                min={0}
                max={10_000}
                placeholder="endless"
                value={item.charges}
                onChange={(charges) => change({ charges })}
              />
              <button type="button" onClick={() => onChange(items.toSpliced(place, 1))}>
                Remove
              </button>
            </div>
          </fieldset>
        );
      })}
      <button type="button" disabled={items.length >= MOST_IN_A_LIST} onClick={() => onChange([...items, WAND])}>
        Add an item to try
      </button>
      <Toggle label="Everyone tries their own casters’ items too" {...draft.bind("ownItems")} />
    </>
  );
}

export function ScenarioFields(): JSX.Element {
  const task = useTask(draft.values);
  const ready = readyOne();
  return (
    <>
      <SelectField<string | null>
        label="Scenario"
        hint={ready?.about}
        options={[
          ...READY_SCENARIOS.map(({ id, scenario }) => [id, scenario.name] as const),
          ...(ready ? [] : [[null, "your own"] as const]),
        ]}
        value={ready?.id ?? null}
        onChange={(id) => id && draft.set(valuesOf(scenarioFrom(id)))}
      />
      <Fold summary="Change the scenario, or open a file">
        <TextField label="Name" {...draft.bind("name")} />
        <div class="columns">
          <NumberField label="Days in a row" min={1} max={MOST_DAYS} placeholder="1" {...draft.bind("days")} />
          <TextField label="Encounters a day" placeholder="4, or 1d4+2" {...draft.bind("encounters")} />
          <TextField label="The first at" placeholder="08:00" {...draft.bind("start")} />
          <TextField label="Then every" placeholder="2h, or 3 turns" {...draft.bind("spacing")} />
          <NumberField label="Hours in metal" min={0} max={23} placeholder="0" {...draft.bind("metalHours")} />
          <NumberField label="Hours meditating" min={0} max={23} placeholder="0" {...draft.bind("meditationHours")} />
          <NumberField label="Hit each round, %" min={0} max={100} placeholder="0" {...draft.bind("hitChance")} />
          <NumberField label="Turns added" min={0} max={100} placeholder="0" {...draft.bind("extraTurns")} />
        </div>
        <TextField
          label="Spell levels wanted"
          hint="By each wizard in each encounter, in order."
          placeholder="3, 1"
          {...draft.bind("spells")}
        />
        <Toggle label="Settle for a lower spell" {...draft.bind("settleForLess")} />
        <TextField
          label="Battle magic wanted, in points"
          hint="By the others, in each encounter."
          placeholder="2, 1"
          {...draft.bind("battleMagic")}
        />
        <ItemsTried />
        <div class="row">
          <FileButton accept=".yaml,.yml,.json,.txt" onFile={(file) => task.run(() => openScenario(file))}>
            Open a file
          </FileButton>
          <button type="button" onClick={() => task.run(saveScenario)}>
            Save as a file
          </button>
        </div>
        <Problem of={task.failure} />
      </Fold>
    </>
  );
}
