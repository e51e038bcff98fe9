import { dump, load } from "js-yaml";
import { BadInput, messageOf } from "../../errors.ts";
import { parseScenario, type Scenario } from "./scenario.ts";

const LARGEST_FILE = 100_000;

export function checkScenarioSize(bytes: number): void {
  if (bytes > LARGEST_FILE) throw new BadInput(`A scenario file can be up to ${LARGEST_FILE / 1000} kB.`);
}

function fieldsIn(text: string): unknown {
  try {
    return load(text, { maxAliases: 0 });
  } catch (error) {
    throw new BadInput(`The scenario is neither YAML nor JSON: ${messageOf(error).split("\n")[0]}.`);
  }
}

/** Reads YAML, of which JSON is a part. */
export const readScenario = (text: string): Scenario => parseScenario(fieldsIn(text));

export const writeScenario = (scenario: Scenario): string => dump(scenario, { flowLevel: 1, skipInvalid: true });
