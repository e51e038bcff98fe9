import type * as z from "zod/mini";
import type { ActionContext, Plan } from "./context.ts";
import type { Topic, Working } from "./entry.ts";
import type { Players } from "./players.ts";
import type { SeatContext } from "./seats/seat-context.ts";

export type Shape = z.core.$ZodLooseShape;
export type FieldsInput<Fields extends Shape> = [keyof Fields] extends [never]
  ? object
  : z.input<z.ZodMiniObject<Fields, z.core.$strict>>;
export type FieldsOutput<Fields extends Shape> = z.output<z.ZodMiniObject<Fields, z.core.$strict>>;

export interface AnyEvent {
  readonly type: string;
}

/** How one type of event is filed, worded and told. `Told` is what players may be told in its place. */
export interface EventRules<Own extends AnyEvent, Told extends AnyEvent = Own> {
  readonly topic: Topic;
  /** `say` words another event that this one holds. */
  sentence(event: Own, say: (held: AnyEvent) => string): string;
  /** Further lines, such as one for each target. */
  details?(event: Own): string[];
  /** The same in fewer lines, for where they are too many to take in. */
  gist?(event: Own): string[];
  /** What players learn. It must be built field by field, so that a new field stays secret until it is named. */
  told(event: Own, players: Players): Told | null;
  /** The dice and sums that players are shown with it. Without this, none. */
  working?(working: Working, event: Own, players: Players): Partial<Working>;
}

/** For an event that players never hear of, and for one that is only ever told to them in place of another. */
export const untold = (): null => null;

/** How a player asks for an action: with fewer fields, and by the names and handles that a seat knows. */
export interface SeatRules<SeatFields extends Shape, Input> {
  readonly fields: () => SeatFields;
  /** Puts it as the GM would, or throws if the seat may not ask it. */
  translate(asked: FieldsOutput<SeatFields>, seat: SeatContext): Input;
}

/** All that there is to one action. Schemas are made on first use, to keep a command's start short. */
export interface ActionDefinition<Fields extends Shape, Event extends AnyEvent, SeatFields extends Shape> {
  readonly fields: () => Fields;
  /** Null if only the GM may ask for it. */
  readonly seat: SeatRules<SeatFields, NoInfer<FieldsInput<Fields>>> | null;
  /** If it may need dice, it returns a plan. Otherwise it makes its changes and returns what happened. */
  run(context: ActionContext, action: FieldsOutput<Fields>): Plan<Event> | Event;
  readonly events: NoInfer<{ readonly [Type in Event["type"]]: EventRules<Extract<Event, { type: Type }>, Event> }>;
}

/** `run` must state its return type, which is where the action's events are taken from. */
export const defineAction = <Fields extends Shape, Event extends AnyEvent = never, SeatFields extends Shape = never>(
  definition: ActionDefinition<Fields, Event, SeatFields>,
): ActionDefinition<Fields, Event, SeatFields> => definition;
