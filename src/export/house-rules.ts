import { BadInput } from "../basics/errors.ts";
import { parseInput } from "../basics/input.ts";
import { LARGEST_HOUSE_RULES } from "../import/limits.ts";
import { isKeyed } from "../import/tables/documents.ts";
import { readYaml } from "../import/tables/yaml.ts";
import { decodeText } from "../import/text.ts";
import { settingChanges } from "../rules/input.ts";
import { findSetting, type Settings, withSettings } from "../rules/settings.ts";

const SIGNATURE = "conjury-house-rules";
const NO_RULES = 'This file holds no house rules. Save one from Conjury, or write lines like "level-cap: yes".';

export function checkHouseRulesSize(bytes: number): void {
  if (bytes > LARGEST_HOUSE_RULES) throw new BadInput(NO_RULES);
}

export const houseRulesText = (settings: Settings): string =>
  `${JSON.stringify({ is: SIGNATURE, settings }, null, 2)}\n`;

/** The settings that a file would change. It is one that Conjury saved, or a few `name: value` lines. */
export function readHouseRules(bytes: Uint8Array, present: Settings): Partial<Settings> {
  checkHouseRulesSize(bytes.length);
  // JSON is YAML too.
  const file = readYaml(decodeText(bytes), "house rules")[0]?.value;
  const written = isKeyed(file) && "settings" in file ? file.settings : file;
  if (!isKeyed(written) || Object.keys(written).length === 0) throw new BadInput(NO_RULES);
  const worded = Object.entries(written).map(([name, value]) => [
    findSetting(name),
    typeof value === "boolean" ? (value ? "yes" : "no") : (value ?? ""),
  ]);
  const settings = withSettings(present, parseInput(settingChanges, Object.fromEntries(worded)));
  return Object.fromEntries(Object.entries(settings).filter(([name, value]) => present[findSetting(name)] !== value));
}
