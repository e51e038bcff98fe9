import * as z from "zod/mini";
import { BadInput } from "../../basics/errors.ts";
import { flag, id, whole } from "../../basics/input.ts";
import { grouped } from "../../basics/values.ts";
import { capitalised, counted, listed } from "../../basics/words.ts";
import { type Dice, type Handful, MOST_DICE } from "../../dice/dice.ts";
import { shareAfterSave } from "../../rules/harm.ts";
import { planSave, resolveSave, SAVE_DIE } from "../../rules/magic/rolls.ts";
import { Refused } from "../../rules/refusal.ts";
import type { Sum } from "../../rules/sum.ts";
import type { ActionContext, Plan } from "../context.ts";
import { defineAction, type EventRules, type FieldsOutput } from "../definition.ts";
import { aimOf, retarget } from "../effects/taking-effect.ts";
import { force, targets, who } from "../fields.ts";
import { findAmong, findById, findCharacter, findTargets } from "../find.ts";
import { effectText, names } from "../phrases.ts";
import { openSums, type Players } from "../players.ts";
import type { Aimed, Unresolved, Who } from "../records.ts";
import { amountDice, amountSum, missileCount, rollAmounts } from "./amounts.ts";
import { applyAmount, type Harm, harmClauses, toldHarm } from "./harm.ts";

interface Verdict {
  /** Null if the spell lists no save. */
  readonly saved: boolean | null;
  /** Null if nothing was rolled for it. */
  readonly chance: number | null;
}

export interface ResolvedTarget extends Who, Verdict, Harm {}

export interface Resolved {
  readonly type: "resolved";
  /** Null for players, where they see only the harm. */
  readonly spell: Aimed | null;
  readonly who: Who | null;
  readonly skipped: boolean;
  readonly healing: boolean;
  readonly amount: number | null;
  readonly targets: readonly ResolvedTarget[];
}

const resolveFields = () => ({
  who: z.optional(who),
  /** Which unresolved spell. Without it, the oldest of `who`. */
  spell: z.optional(id),
  targets,
  saved: targets,
  failed: targets,
  /** How many missiles go to each target. Without it they are dealt round. */
  missiles: z.optional(z.array(whole(1, MOST_DICE)).check(z.maxLength(MOST_DICE))),
  skip: flag,
  force,
});

type ResolveRequest = FieldsOutput<ReturnType<typeof resolveFields>>;

/** A target, with its save as far as that is settled before the dice. */
interface Aim {
  readonly target: Who;
  readonly known: Verdict | null;
  readonly odds: Sum;
  readonly die: Handful;
}

const savePurpose = (name: string): string => `${name}’s save`;

function spellMeant({ state }: ActionContext, action: ResolveRequest): Unresolved {
  if (action.spell !== undefined) return findById(state, "unresolved", action.spell, "spell");
  if (action.who === undefined) throw new BadInput("Say whose spell to resolve.");
  const caster = findCharacter(state, action.who);
  const oldest = state.all("unresolved").find((spell) => spell.caster.id === caster.id);
  if (!oldest)
    throw Refused.of(caster.name, { code: "nothing-to-resolve", rule: "H3", reason: "has no spell to resolve" });
  return oldest;
}

/** Those named now, else those named at the cast, else for healing its user. Battle magic keeps its own (H4). */
function targetsOf(context: ActionContext, spell: Unresolved, named: readonly Who[], anyNamed: boolean): Who[] {
  if (anyNamed && spell.points !== null)
    context.remarks.push(`${spell.name} is battle magic, which keeps its own target.`);
  const chosen = anyNamed && spell.points === null ? named : spell.targets;
  const aimed = context.state.remaining(
    chosen.length === 0 && !anyNamed && spell.healing !== null ? [spell.caster] : chosen,
  );
  if (aimed.length === 0)
    throw new BadInput(`${spell.name} needs ${anyNamed ? "a target who is standing" : "its targets"}.`);
  return aimed;
}

function aimsOf(
  { state, settings }: ActionContext,
  spell: Unresolved,
  aimed: readonly Who[],
  action: ResolveRequest,
): Aim[] {
  const [saved = [], failed = []] = [action.saved, action.failed].map((stated) =>
    findAmong(state, aimed, stated, spell.name),
  );
  if (spell.save === null && saved.length + failed.length > 0) throw new BadInput(`${spell.name} lists no save.`);
  const both = saved.find((target) => failed.includes(target));
  if (both) throw new BadInput(`${both.name} cannot have both saved and failed.`);
  return aimed.map((target) => {
    const stated =
      saved.includes(target) || failed.includes(target) ? { saved: saved.includes(target), chance: null } : undefined;
    const rolled = spell.saves.find(({ who }) => who === target.id);
    const known =
      spell.save === null
        ? { saved: null, chance: null }
        : (stated ?? (rolled && { saved: rolled.saved, chance: rolled.chance }));
    const odds = {
      ...planSave(settings, state.get("characters", target.id) ?? null),
      label: `${target.name}’s chance to save`,
    };
    return { target, known: known ?? null, odds, die: { ...SAVE_DIE, purpose: savePurpose(target.name) } };
  });
}

/** For each missile in turn, the place of its target. Null for a spell that reaches all of its targets alike. */
function missileTargets(spell: Unresolved, targetCount: number, asked: readonly number[] | undefined): number[] | null {
  const count = missileCount(spell);
  if (count === null) {
    if (asked) throw new BadInput(`${spell.name} has no missiles.`);
    return null;
  }
  const has = `${spell.name} has ${counted(count, "missile")}`;
  if (targetCount > count) throw new BadInput(`${has}, too few for ${counted(targetCount, "target")}.`);
  if (!asked) return Array.from({ length: count }, (_, missile) => missile % targetCount);
  const places = asked.flatMap((share, place) => Array<number>(share).fill(place));
  if (asked.length !== targetCount || places.length !== count)
    throw new BadInput(`${has} to share among ${counted(targetCount, "target")}.`);
  return places;
}

const totalOf = (figures: readonly number[]): number => figures.reduce((total, figure) => total + figure, 0);

function resolveOn(
  context: ActionContext,
  spell: Unresolved,
  { target, known, odds, die }: Aim,
  whole: number | null,
  dice: Dice,
): ResolvedTarget {
  if (!known) context.sums.push(odds);
  const verdict = known ?? { saved: resolveSave(odds, dice, die) === "saved", chance: odds.total };
  const share = whole !== null && verdict.saved && spell.save ? shareAfterSave(spell.save, whole) : whole;
  return { ...target, ...verdict, ...applyAmount(context, target, share, spell.healing !== null) };
}

function targetText(target: ResolvedTarget, healing: boolean): string {
  const save = target.saved === null ? [] : [target.saved ? "saves" : "fails to save"];
  return listed([...save, ...harmClauses(target, healing)]);
}

function targetLine(target: ResolvedTarget, healing: boolean): string[] {
  const text = targetText(target, healing);
  return text ? [`${capitalised(target.name)} ${text}.`] : [];
}

/** A line for each thing that happened, with all to whom it did. Those who fell come first, and then those who saved. */
function groupLines({ targets, healing }: Resolved): string[] {
  const weight = ({ fell, saved }: ResolvedTarget): number => 2 * Number(fell) + Number(saved);
  const groups = grouped(
    targets.toSorted((one, other) => weight(other) - weight(one)),
    (target) => targetText({ ...target, hp: null }, healing),
  );
  return [...groups].flatMap(([text, alike]) =>
    text && alike.length > 1
      ? `Each ${text}: ${names(alike)}.`
      : alike.flatMap((target) => targetLine(target, healing)),
  );
}

function toldTargets({ targets, healing }: Resolved, players: Players, seen: boolean): ResolvedTarget[] {
  return targets
    .flatMap((target) => {
      const harm = toldHarm(players, target, target);
      // A hidden spell that did nothing to them was never there.
      const amount = seen || harm?.amount ? (harm?.amount ?? null) : null;
      return harm
        ? { id: target.id, name: target.name, saved: seen ? target.saved : null, chance: null, ...harm, amount }
        : [];
    })
    .filter((target) => targetText(target, healing) !== "");
}

const resolved: EventRules<Resolved> = {
  topic: "spells",
  sentence({ spell, skipped, healing, amount, targets }) {
    if (!spell) return `${targets.map((target) => `${target.name} ${targetText(target, healing)}`).join("; ")}.`;
    const what = effectText({ ...spell, targets: [] });
    if (skipped) return `${what} is left to the GM.`;
    return amount === null
      ? `${what} takes effect.`
      : `${what} ${healing ? `heals ${amount}` : `does ${amount} damage`}.`;
  },
  details: ({ spell, targets, healing }) => (spell ? targets.flatMap((target) => targetLine(target, healing)) : []),
  gist: groupLines,
  told(event, players) {
    const { type, spell, who, skipped, healing, amount } = event;
    const seen = spell !== null && players.see(spell);
    const targets = toldTargets(event, players, seen);
    if (!seen)
      return targets.length > 0 ? { type, spell: null, who: null, skipped, healing, amount: null, targets } : null;
    const view = { ...players.view(spell), targets: [] };
    return skipped
      ? null
      : { type, spell: view, who: view.caster, skipped, healing, amount: players.own(who) ? amount : null, targets };
  },
  // A foe's saves would tell its Magic, and its dice its level.
  working: ({ rolls, sums }, { spell, who }, players) =>
    spell && players.see(spell) && players.own(who)
      ? {
          rolls: rolls.filter(({ purpose }) => !purpose.endsWith(savePurpose(""))),
          sums: openSums(sums).filter(({ rule }) => rule === "H4"),
        }
      : {},
};

export const RESOLVE_ACTIONS = {
  resolve: defineAction({
    fields: resolveFields,
    seat: null,
    run(context, action): Plan<Resolved> | Resolved {
      const named = findTargets(context.state, action.targets, action.force);
      const spell = spellMeant(context, action);
      const caster = context.state.whoNow(spell.caster);
      const event = {
        type: "resolved",
        spell: aimOf(context.state, spell),
        who: caster,
        healing: spell.healing !== null,
      } as const;
      context.remove("unresolved", [spell]);
      context.about = spell.entry;
      if (action.skip) return { ...event, skipped: true, amount: null, targets: [] };

      const aimed = targetsOf(context, spell, named, action.targets.length > 0);
      const aims = aimsOf(context, spell, aimed, action);
      const missiles = missileTargets(spell, aimed.length, action.missiles);
      const toRoll = aims.filter(({ known }) => !known);
      return {
        sums: toRoll.map(({ odds }) => odds),
        dice: [...(spell.rolled ? [] : amountDice(spell)), ...toRoll.map(({ die }) => die)],
        commit(dice) {
          const figures = spell.rolled ?? rollAmounts(spell, dice);
          const amount = amountSum(spell, figures);
          if (amount) context.sums.push(amount);
          context.rules.push("H4", ...(spell.save ? (["H5"] as const) : []));
          const wholeFor = (place: number): number | null =>
            amount && totalOf(missiles ? figures.filter((_, missile) => missiles[missile] === place) : figures);
          const targets = aims.map((aim, place) => resolveOn(context, spell, aim, wholeFor(place), dice));
          const effect = context.state.all("effects").find(({ entry }) => entry === spell.entry);
          const negated = (place: number): boolean => spell.save === "negates" && targets[place]?.saved === true;
          // Missiles last only until they are loosed.
          if (effect) retarget(context, effect, missiles ? [] : aimed.filter((_, place) => !negated(place)));
          return {
            ...event,
            spell: { ...event.spell, targets: aimed },
            skipped: false,
            amount: amount?.total ?? null,
            targets,
          };
        },
      };
    },
    events: { resolved },
  }),
};
