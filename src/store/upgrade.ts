import type { Entry, EntryChanges } from "../campaign/entry.ts";
import type { EventOf, EventType } from "../campaign/events.ts";
import {
  type Conjuring,
  type Learned,
  NO_NOTES,
  type Prepared,
  type RecordKind,
  type RecordTypes,
} from "../campaign/records.ts";
import { NO_IMPACT } from "../lists/impact.ts";
import type { Power } from "../lists/item.ts";
import type { Spell } from "../lists/spell.ts";
import { DEFAULT_SETTINGS, type Settings } from "../rules/settings.ts";

// The one place where older data is brought up to date. It is done as data is read, so no row is ever rewritten and
// undo reaches back through any upgrade. A field or setting that is absent takes its default.

type Fields = Record<string, unknown>;

/** How a stored object differs from today's. */
interface Upgrade {
  readonly defaults: Fields;
  /** The fields that hold an object, or a list of them, with an upgrade of its own. */
  readonly within: Readonly<Record<string, Upgrade>>;
}

/** `Original` names the fields that the type has always had. The compiler then insists on a default for every other. */
const upgradeOf = <Type, Original extends keyof Type>(
  defaults: Omit<Type, Original>,
  within: { readonly [Field in keyof Type]?: Upgrade } = {},
): Upgrade => ({ defaults: defaults as Fields, within: within as Upgrade["within"] });

type OriginalSpell = "name" | "list" | "level" | "range" | "duration" | "about" | "battle";
type OriginalItem =
  "id" | "name" | "restriction" | "madeFor" | "casterLevel" | "singleUse" | "charges" | "powers" | "about";
type OriginalScores = "class" | "race" | "level" | "int" | "dex" | "dexPenalty" | "armour" | "metal" | "magic";
type OriginalPools =
  "magicSpent" | "magicDueAt" | "manaSpent" | "manaDueAt" | "metalDueAt" | "meditationOwed" | "meditating";
type OriginalCharacter =
  | OriginalScores
  | OriginalPools
  | "id"
  | "name"
  | "npc"
  | "retired"
  | "seat"
  | "shown"
  | "conjuring"
  | "learned"
  | "debts";
type Aim = "name" | "caster" | "targets" | "secrecy" | "unnamed" | "entry";

const SPELL = upgradeOf<Spell, OriginalSpell>({ reverses: null, ...NO_IMPACT });
const POWER = upgradeOf<Power, "name" | "spellLevel" | "modifier" | "suggested" | "cost" | "duration">(NO_IMPACT);

const RECORDS: Readonly<Record<RecordKind, Upgrade>> = {
  tables: upgradeOf<RecordTypes["tables"], "id" | "name" | "now" | "fighting" | "fightBeganAt" | "settings">(
    {
      roundMark: null,
      delveBeganAt: 0,
      burntOut: null,
      mishaps: { "bad-mojo": null, fumble: null },
      leatherSettled: false,
      listsVersion: 1,
      restockedAt: 0,
    },
    { settings: upgradeOf<Settings, never>(DEFAULT_SETTINGS) },
  ),
  characters: upgradeOf<RecordTypes["characters"], OriginalCharacter>(
    { classAs: null, raceAs: null, hp: null, hpLost: 0, encounter: null, prepared: [], handle: null, ...NO_NOTES },
    {
      learned: upgradeOf<Learned, "spell" | "points">({}, { spell: SPELL }),
      prepared: upgradeOf<Prepared, "spell" | "spentBy">({}, { spell: SPELL }),
      conjuring: upgradeOf<Conjuring, "spell" | "endsAt" | "cost" | "effect" | "secret" | "entry">({
        targets: [],
        impact: null,
      }),
    },
  ),
  items: upgradeOf<RecordTypes["items"], OriginalItem | "holder" | "countedAt" | "looksLike" | "chargesKnown">(
    // An older item may hold the GM's own work. Restocking clears the mark where it is plainly as listed.
    { worn: false, edited: true, handle: null, ...NO_NOTES },
    { powers: POWER },
  ),
  effects: upgradeOf<RecordTypes["effects"], Aim | "id" | "battle" | "startedAt" | "endsAt">({
    byHand: false,
    light: null,
    handle: null,
  }),
  unresolved: upgradeOf<RecordTypes["unresolved"], Aim | "id" | "about" | "level" | "points" | "lapsesAt">({
    ...NO_IMPACT,
    rolled: null,
    saves: [],
    handle: null,
  }),
  encounters: upgradeOf<RecordTypes["encounters"], "id" | "name" | "onStage" | "note">({}),
  hoards: upgradeOf<RecordTypes["hoards"], "id" | "name" | "found">(NO_NOTES),
  reminders: upgradeOf<RecordTypes["reminders"], "id" | "name" | "every" | "dueAt" | "dice">({}),
  seats: upgradeOf<RecordTypes["seats"], "id" | "name" | "screen" | "key">({}),
  spells: SPELL,
  catalogue: upgradeOf<RecordTypes["catalogue"], OriginalItem | "edited">({ worn: false }, { powers: POWER }),
};

/** Fills in a freshly parsed object, in place. A part of a record gains no fields, though what it holds may. */
function fill(fields: Fields, { defaults, within }: Upgrade, isWhole: boolean): void {
  if (isWhole) for (const name in defaults) if (!(name in fields)) fields[name] = defaults[name];
  for (const name in within) {
    const held = fields[name] as Fields | Fields[] | null | undefined;
    for (const each of Array.isArray(held) ? held : held ? [held] : []) fill(each, within[name] as Upgrade, true);
  }
}

/** The fields that events have gained. */
const EVENTS: { readonly [Type in EventType]?: Partial<EventOf<Type>> } = {
  added: { hp: null },
  corrected: { interrupted: false },
  effectEnded: { goesOn: false },
  fight: { roundedTo: null, reminders: [] },
  handedOver: { fromHoard: false },
  passed: { reminders: [] },
  ruled: { kept: null },
  takenBack: { prepared: false, targets: [] },
};

function fillEvent(event: Fields): void {
  fill(event, { defaults: EVENTS[event.type as EventType] ?? {}, within: {} }, true);
  if (event.type === "used" || event.type === "tried") event.targets ??= event.target ? [event.target] : [];
  if (event.type === "undone" || event.type === "redone") fillEvent(event.what as Fields);
  for (const happening of (event.happenings ?? []) as Fields[])
    if (happening.type === "landed") happening.targets ??= [];
}

// Each of these takes what `JSON.parse` has just made, and changes it in place.

export function upgradeRecord<Kind extends RecordKind>(kind: Kind, stored: object): RecordTypes[Kind] {
  fill(stored as Fields, RECORDS[kind], true);
  return stored as RecordTypes[Kind];
}

export function upgradeChanges(stored: object): EntryChanges {
  for (const { kind, before, after } of (stored as EntryChanges).changes) {
    for (const side of [before, after])
      if (side) fill(side as Fields, RECORDS[kind], before === null || after === null);
  }
  return stored as EntryChanges;
}

export function upgradeEntry(stored: object): Entry {
  const entry = stored as Fields;
  entry.nextHandle ??= 1;
  for (const report of [entry, entry.told as Fields | null]) if (report) fillEvent(report.event as Fields);
  return stored as Entry;
}
