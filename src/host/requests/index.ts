import type * as z from "zod/mini";
import { CAMPAIGN_REQUESTS } from "./campaigns.ts";
import { EVENING_REQUESTS } from "./evening.ts";
import { EXPORT_REQUESTS } from "./exporting.ts";
import { IMPORT_REQUESTS } from "./importing.ts";
import { LIST_REQUESTS } from "./lists.ts";
import { LOG_REQUESTS } from "./log.ts";
import { PLAY_REQUESTS } from "./play.ts";
import { SEAT_REQUESTS } from "./seats.ts";

/** Everything that a screen may ask of the table, by name. */
export const REQUESTS = {
  ...PLAY_REQUESTS,
  ...LOG_REQUESTS,
  ...EVENING_REQUESTS,
  ...LIST_REQUESTS,
  ...SEAT_REQUESTS,
  ...CAMPAIGN_REQUESTS,
  ...IMPORT_REQUESTS,
  ...EXPORT_REQUESTS,
};

type Requests = typeof REQUESTS;

export type RequestName = keyof Requests;
export type InputOf<Name extends RequestName> = z.input<Requests[Name]["input"]>;
export type AnswerOf<Name extends RequestName> = Awaited<ReturnType<Requests[Name]["handle"]>>;
