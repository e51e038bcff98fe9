import { BadInput } from "../../basics/errors.ts";
import { listed, sameName } from "../../basics/words.ts";
import { readDuration, spanOf } from "../../lists/duration.ts";
import { diceOfSpan } from "../../lists/span.ts";
import { type BattleFacts, pointsOf, type Spell } from "../../lists/spell.ts";
import { type BattleOutcome, planBattleSpell, resolveBattleSpell } from "../../rules/battle/casting.ts";
import { pay } from "../../rules/cost.ts";
import { currentMagic, UNKNOWN_MAGIC } from "../../rules/magic/pool.ts";
import { RESISTANCE_DIE } from "../../rules/magic/rolls.ts";
import type { ActionContext, Plan } from "../context.ts";
import type { EventRules } from "../definition.ts";
import { aiming, pendingEffect, pendingImpact, rollDuration, takeEffect } from "../effects/taking-effect.ts";
import { encounterMeant, findTargets } from "../find.ts";
import { type Lasts, lastsText, onText } from "../phrases.ts";
import { ownWorking } from "../players.ts";
import { type Character, type Effect, type Who, whoIs } from "../records.ts";
import type { State } from "../state.ts";
import { sameTarget } from "../who.ts";
import { withDebt } from "./debts.ts";
import { type CastRequest, type FoeMagic, toldOfFoe } from "./request.ts";
import { pointsLearned } from "./spells.ts";

export interface BattleMagic {
  readonly type: "battleMagic";
  readonly who: Who;
  readonly spell: string;
  readonly target: Who | null;
  readonly outcome: BattleOutcome;
  readonly magic: number;
  readonly chance: number | null;
  readonly lasts: Lasts | null;
  readonly ended: readonly string[];
}

function magicOf(state: State, target: Who, stated: number | undefined): number {
  const sheet = state.get("characters", target.id);
  if (!sheet || sheet.magic === null) return stated ?? UNKNOWN_MAGIC;
  if (stated === undefined) return currentMagic(sheet);
  throw new BadInput(
    `${sheet.name} has a Magic score on the sheet. A target's Magic is stated only where there is none.`,
  );
}

function onlyTarget(state: State, spell: Spell, { targets, force }: CastRequest): Who | null {
  const [aimed = null, ...others] = findTargets(state, targets, force);
  if (others.length > 0 || targets.some((target) => encounterMeant(state, target))) {
    throw new BadInput(`${spell.name} is battle magic, which takes one target.`);
  }
  if (spell.battle?.resisted && !aimed) throw new BadInput(`${spell.name} can be resisted, so it needs a target.`);
  return aimed;
}

const battleSpellsOn = (state: State, target: Who): Effect[] =>
  state.all("effects").filter((effect) => effect.battle && effect.targets.some((each) => sameTarget(each, target)));

export function castBattleMagic(
  context: ActionContext,
  caster: Character,
  spell: Spell,
  battle: BattleFacts,
  action: CastRequest,
): Plan<BattleMagic> {
  const { state } = context;
  const aimed = onlyTarget(state, spell, action);
  const who = whoIs(caster);
  const target = aimed ?? who;
  const points = pointsOf(spell.name, battle, action.points, pointsLearned(caster, spell.name));
  const targetMagic = magicOf(state, target, action.targetMagic);
  const resists = battle.resisted && !action.willing && target.id !== caster.id;
  const ward = battleSpellsOn(state, target).find(
    (effect) => sameName(effect.name, "Countermagic") && effect.caster?.id !== caster.id,
  );
  const casting = { points, resistedBy: resists ? targetMagic : null, countermagic: ward?.battle?.points ?? null };
  const plan = planBattleSpell(caster, casting, context.now);
  const duration = readDuration(spell.duration);
  context.warnIfMeditating(caster);

  /** Returns the effects that it replaces (B6). */
  const takeHold = (lasts: Lasts): Effect[] => {
    const { group } = battle;
    const aim = aiming(state, spell.name, caster, [target], action);
    const effect = pendingEffect(context, aim, lasts, { points, group });
    const rivals = (other: Effect): boolean =>
      sameName(other.name, spell.name) || (group !== "" && sameName(other.battle?.group ?? "", group));
    const replaced = effect ? battleSpellsOn(context.state, target).filter(rivals) : [];
    context.remove("effects", replaced);
    takeEffect(context, effect, pendingImpact(context, aim, spell, caster.level, points));
    return replaced;
  };

  return {
    name: caster.name,
    sums: plan.sums,
    // The die is asked for even if Countermagic will stop the spell, or the asking would give the ward away.
    dice: [...(resists ? [RESISTANCE_DIE] : []), ...diceOfSpan(spanOf(duration))],
    refusals: plan.refusals,
    commit(dice) {
      const outcome = resolveBattleSpell(plan, dice);
      context.putCharacter(withDebt(pay(context.settings, caster, plan, context.now), context.number, plan));
      context.sums.push(...plan.sums.filter((each) => !(plan.stopped && each === plan.resistance)));
      context.rules.push("B3");
      const broken = ward && plan.endsCountermagic ? [ward] : [];
      context.remove("effects", broken);
      const lasts = outcome === "cast" ? rollDuration(context, duration, caster.level, dice) : null;
      const ended = [...broken, ...(lasts === null ? [] : takeHold(lasts))].map(({ name }) => name);
      const chance = plan.stopped ? null : (plan.resistance?.total ?? null);
      return {
        type: "battleMagic",
        who,
        spell: spell.name,
        target: aimed,
        outcome,
        magic: points,
        chance,
        lasts,
        ended,
      };
    },
  };
}

export const battleMagic: EventRules<BattleMagic, BattleMagic | FoeMagic> = {
  topic: "spells",
  sentence({ who, spell, target, outcome, magic, chance, lasts, ended }) {
    const fate = {
      cast: (chance === null ? "" : ", and it takes hold") + lastsText(lasts),
      resisted: ", but it is resisted",
      countered: ", but Countermagic stops it",
    }[outcome];
    const ends = ended.length > 0 ? `; that ends ${listed(ended.map((name) => `the earlier ${name}`))}` : "";
    return `${who.name} casts ${spell}${onText(target)} for ${magic} Magic${fate}${ends}.`;
  },
  told({ type, who, spell, target, outcome, magic, lasts }, players) {
    if (!players.own(who)) return toldOfFoe(players, who, outcome === "cast" ? "struck" : "withstood", spell, [target]);
    // The odds would tell every seat the target's current Magic.
    return {
      type,
      who,
      spell,
      target: target && (players.aimedAt([target])[0] ?? null),
      outcome,
      magic,
      chance: null,
      lasts,
      ended: [],
    };
  },
  working: ownWorking,
};
