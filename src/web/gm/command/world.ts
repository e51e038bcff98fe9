import { named, nearlyNames } from "../../../basics/names.ts";
import { capitalised, counted, sameName } from "../../../basics/words.ts";
import { BURNS_FOR, LIGHTS, USUAL_REMINDERS } from "../../../rules/exploring.ts";
import { NAMED_TIMES } from "../../../rules/time.ts";
import { stemOf } from "./aiming.ts";
import { DICE, doing, type Form, isTime } from "./form.ts";
import { after, EXACT, entire, GUESS, keyword, LOOSE, naming, PREFIX, type Words, without } from "./matching.ts";
import { namesOfBand } from "./plurals.ts";
import type { Meaning, Scene } from "./scene.ts";

// The commands that are about the clock, the dice, foes and the table itself.

const UNITS = ["turn", "round", "minute", "hour", "day", "week"];

const passing = (time: string, cost = EXACT): Meaning => doing(`Pass ${time}`, time, { type: "pass", time }, cost);

const unitsLike = (word: string): string[] =>
  UNITS.filter((unit) => !isTime(`1 ${word}`) && nearlyNames(word, `${unit}s`));

const time: Form = (typed, { fighting }) => {
  const words = without(typed, "pass", "wait", "next");
  const text = words.join(" ").toLowerCase();
  const untilWords = without(words, "until", "till", "to");
  const hours = [...NAMED_TIMES.keys()].flatMap((hour) =>
    after(entire(keyword(untilWords, hour)), () => [passing(`until ${hour}`)]),
  );
  if (/^\d\d?:\d\d$/.test(untilWords.join(" "))) return [passing(`until ${untilWords[0]}`)];

  const [, count = "1", unit = ""] = /^(?:(\d+) ?)?([a-z]+)$/.exec(text) ?? [];
  const spelled = (each: string, cost: number): Meaning => passing(counted(Number(count), each), cost);
  const begun = UNITS.filter((each) => unit && `${each}s`.startsWith(unit));
  // "3 tunrs" is more likely a slip than three Tunrs.
  const slips = begun.length === 0 && unit.length > 3 ? unitsLike(unit) : [];
  const units = begun.map((each) => spelled(each, isTime(text) || unit === each ? EXACT : PREFIX));
  return [
    ...hours,
    ...(isTime(text) && begun.length === 0 ? [passing(text)] : units),
    ...slips.map((each) => spelled(each, GUESS)),
    ...after(entire(keyword(typed, "next")), () => [passing(fighting ? "1 round" : "1 turn")]),
  ];
};

const ROLL = new RegExp(String.raw`^(${DICE})(?: (?:for )?(\p{L}.*))?$`, "iu");

const rolling: Form = (words) => {
  const [, dice, purpose] = ROLL.exec(without(words, "roll").join(" ").replace(/d%/i, "d100")) ?? [];
  if (!dice) return [];
  const title = `Roll ${dice}${purpose ? ` for ${purpose}` : ""}`;
  // "1d6 turns" passes time.
  return [
    doing(
      title,
      words.join(" "),
      { type: "roll", dice, purpose: purpose && capitalised(purpose) },
      purpose ? 1 : EXACT,
    ),
  ];
};

const BAND = new RegExp(
  String.raw`^(\d+) (\p{L}[^\d]*?)(?: (?:hp )?(${DICE}|\d+)(?: ?hp)?)?(?: (?:in|to) (.+))?$`,
  "iu",
);

/** New foes join their like on stage. They never join a band off stage, which would bring that on with them. */
function encounterToJoin(name: string, plural: string, { characters, encounters }: Scene): string {
  const alike = characters.find((who) => who.encounter !== null && !who.offStage && sameName(stemOf(who) ?? "", name));
  const theirs = encounters.find(({ id }) => id === alike?.encounter);
  let title = theirs?.name ?? plural;
  for (let count = 2; named(encounters, title)?.onStage === false; count++) title = `${plural} ${count}`;
  return title;
}

const band: Form = (typed, scene) => {
  const words = without(typed, "add");
  const [, number, kind, hp, place] = BAND.exec(words.join(" ")) ?? [];
  if (!number || !kind || isTime(words.join(" "))) return [];
  const count = Number(number);
  const { name, together } = namesOfBand(kind, count);
  const wanted = place ? (named(scene.encounters, place)?.name ?? capitalised(place)) : null;
  const encounter = wanted ?? encounterToJoin(name, together, scene);
  const onStage = wanted === null || named(scene.encounters, wanted)?.onStage === true;
  const title = `Add ${count} × ${name}${hp ? `, with ${hp} hit points each,` : ""} to ${encounter}, ${onStage ? "on" : "off"} stage`;
  const action = { type: "add", name, count, numberOn: true, hp, encounter, onStage: wanted === null } as const;
  const doubtful = words === typed && !hp && kind.length > 3 && unitsLike(kind).length > 0;
  return [doing(title, typed.join(" "), action, doubtful ? GUESS : LOOSE)];
};

const staging: Form = (words, { encounters }) => {
  const wanted = [
    { onStage: true, verbs: ["on", "bring on", "show"] },
    { onStage: false, verbs: ["off", "take off", "clear", "hide"] },
  ];
  const byName = (typed: Words) => naming(typed, encounters, ({ name }) => [name]);
  return wanted.flatMap(({ onStage, verbs }) => {
    const matches = [
      ...byName(words),
      ...after(byName(words), (value, rest) => keyword(rest, ...verbs).map((verb) => ({ ...verb, value }))),
      ...after(keyword(words, ...verbs), (_, rest) =>
        rest.length > 0 ? byName(rest) : encounters.map((value) => ({ value, rest, cost: PREFIX })),
      ),
    ];
    return after(entire(matches), ({ id, name, onStage: now }) => {
      const title = onStage ? `Bring on ${name}` : `Take ${name} off stage`;
      return now === onStage
        ? []
        : [doing(title, `${name} ${verbs[0]}`, { type: "encounter", encounter: id, onStage, numberOn: true })];
    });
  });
};

const finding: Form = (words, { hiddenHoards }) =>
  after(keyword(words, "find", "found"), (_, rest) =>
    after(entire(naming(without(rest, "the"), hiddenHoards, ({ name }) => [name])), ({ id, name }) => [
      doing(`The party finds ${name}`, `find ${name}`, { type: "edit-hoard", hoard: id, found: true }),
    ]),
  );

const reminding: Form = (words, { reminders }) => [
  ...after(keyword(words, "remind"), (_, rest) => {
    const [, name, every, dice] = new RegExp(`^(.+?) every (.+?)(?: (${DICE}))?$`, "i").exec(rest.join(" ")) ?? [];
    const own = name && every ? [{ name: capitalised(name), every: isTime(every) ? every : `1 ${every}`, dice }] : [];
    const usual =
      rest.length > 0
        ? entire(naming(rest, USUAL_REMINDERS, (each) => [each.name])).map(({ value }) => value)
        : USUAL_REMINDERS;
    return [...own, ...usual].map((reminder) =>
      doing(
        `Remind of “${reminder.name}” every ${reminder.every}${reminder.dice ? `, with ${reminder.dice} to roll` : ""}`,
        `remind ${reminder.name} every ${reminder.every} ${reminder.dice ?? ""}`,
        { type: "remind", ...reminder, dice: reminder.dice ?? undefined },
      ),
    );
  }),
  ...after(keyword(words, "stop", "end"), (_, rest) =>
    after(entire(naming(rest, reminders, ({ name }) => [name])), ({ id, name }) => [
      doing(`Stop the reminder “${name}”`, `stop ${name}`, { type: "remind", name: id, stop: true }),
    ]),
  ),
];

/** The commands that are always the same words. The first spelling is the completion. */
function fixedCommands({
  fighting,
  undo,
  redo,
  pages,
}: Scene): [spellings: string[], title: string, step: Meaning["step"]][] {
  type Row = ReturnType<typeof fixedCommands>[number];
  const fight: Row[] = fighting
    ? [
        [
          ["end fight", "peace"],
          "End the fight, and round up to the turn",
          { action: { type: "fight", on: false, roundUp: true } },
        ],
        [["end fight now"], "End the fight, and leave the clock", { action: { type: "fight", on: false } }],
      ]
    : [[["fight", "start fight"], "Begin a fight", { action: { type: "fight", on: true } }]];
  return [
    ...LIGHTS.map(
      (light): Row => [
        [light, `light ${light}`, `light a ${light}`],
        `Light a ${light}, for ${counted(BURNS_FOR[light], "turn")}`,
        { action: { type: "light", light } },
      ],
    ),
    [["no light"], "Go on without a new light", { action: { type: "light", light: "none" } }],
    ...fight,
    ...(undo ? [[["undo"], `Undo: ${undo.text}`, { action: { type: "undo", entry: undo.entry } }] satisfies Row] : []),
    ...(redo ? [[["redo"], `Redo: ${redo.text}`, { action: { type: "redo", entry: redo.entry } }] satisfies Row] : []),
    ...pages.map(({ path, title }): Row => [[title.toLowerCase()], `Turn to ${title}`, { page: path }]),
    [["recap", "end evening"], "Turn to the end of the evening", { page: "evening" }],
  ];
}

const fixed: Form = (words, scene) =>
  fixedCommands(scene).flatMap(([spellings, title, step]) =>
    after(entire(keyword(words, ...spellings)), () => [{ title, completion: spellings[0] ?? "", step, cost: EXACT }]),
  );

export const WORLD_FORMS: readonly Form[] = [fixed, time, rolling, band, staging, finding, reminding];
