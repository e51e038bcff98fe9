export type { Action } from "../campaign/actions.ts";
export type { CharacterStatus, TableStatus } from "../campaign/status.ts";
export { ConjuryError } from "../errors.ts";
export { RULEBOOK } from "../rules/rulebook.ts";
export { DEFAULT_SETTINGS, type Settings } from "../rules/settings.ts";
export type { Sum } from "../rules/sum.ts";
export { Campaign, type CampaignOptions, type ResultOf } from "./campaign.ts";
export { type CheckOptions, checkItem } from "./check.ts";
