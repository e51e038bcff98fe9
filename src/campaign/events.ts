import { counted } from "../basics/words.ts";
import { ACTIONS, type ActionType, type Definitions } from "./actions.ts";
import type { Plan } from "./context.ts";
import { type AnyEvent, type EventRules, untold } from "./definition.ts";
import type { Visibility } from "./effects/taking-effect.ts";
import { type ActionReport, NO_WORKING } from "./entry.ts";
import type { Players } from "./players.ts";

// Two events come from no action: a campaign's first entry, and an upgrade.

export interface Began {
  readonly type: "began";
  readonly name: string;
}

export interface Restocked {
  readonly type: "restocked";
  readonly added: number;
}

/** What an action of that type can come to. */
export type EventOfAction<Type extends ActionType> = Exclude<ReturnType<Definitions[Type]["run"]>, Plan<AnyEvent>>;

/** What an action came to, in the past tense. */
export type Event = EventOfAction<ActionType> | Began | Restocked;
export type EventType = Event["type"];
export type EventOf<Type extends EventType> = Extract<Event, { type: Type }>;

const began: EventRules<Began> = { topic: "table", sentence: ({ name }) => `“${name}” begins.`, told: untold };

const restocked: EventRules<Restocked> = {
  topic: "table",
  sentence: ({ added }) =>
    `The campaign is brought up to date${added > 0 ? `, with ${counted(added, "new entry", "new entries")} on its lists` : ""}.`,
  told: untold,
};

const EVENT_RULES: Readonly<Record<EventType, EventRules<Event>>> = Object.assign(
  { began, restocked },
  ...Object.values(ACTIONS).map(({ events }) => events),
);

export const rulesOf = ({ type }: Event): EventRules<Event> => EVENT_RULES[type];

/** What players are told of an action, given the state that it left. */
export function tell(players: Players, action: object, report: ActionReport): ActionReport | null {
  const { secret, shown } = action as Visibility;
  // Players hear of their own characters' actions even where the effect is hidden, but not of anyone else's.
  if (secret || (shown === false && "who" in report.event && !players.own(report.event.who))) return null;
  const rules = rulesOf(report.event);
  const event = rules.told(report.event, players);
  return event && { event, ...NO_WORKING, ...rules.working?.(report, report.event, players) };
}
