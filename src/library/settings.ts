import { DEFAULT_SETTINGS, type Settings, withSettings } from "../rules/settings.ts";

export interface Ruled {
  /** Those that differ from the defaults, or all of a campaign's. */
  readonly settings?: Partial<Settings>;
}

export const settingsFrom = (changes?: Partial<Settings>): Settings =>
  changes ? withSettings(DEFAULT_SETTINGS, changes) : DEFAULT_SETTINGS;
