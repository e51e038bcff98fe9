import type { Dice } from "../../dice/dice.ts";
import { type BattlePlan, resolveBattleSpell, unlessLay } from "../../rules/battle/casting.ts";
import { pay } from "../../rules/cost.ts";
import { resolveCheck, spendsCharges } from "../../rules/items/check.ts";
import { currentMagic } from "../../rules/magic/pool.ts";
import { planSave } from "../../rules/magic/rolls.ts";
import type { Settings } from "../../rules/settings.ts";
import { hasWizardry, type Sheet } from "../../rules/sheet.ts";
import { DAY, HOUR } from "../../rules/time.ts";
import { elapse, settle } from "../../rules/upkeep.ts";
import { declare, fumbleSpell, fumbles } from "../../rules/wizardry/casting.ts";
import { meditationRefusals, roused } from "../../rules/wizardry/meditation.ts";
import { type Adventurer, restedSheet } from "../input.ts";
import { fromTo } from "../numbers.ts";
import { battleChoosers, type Chooser, type LevelledPlan, spellChoosers } from "./choices.ts";
import { type Itinerary, itineraryOf } from "./itinerary.ts";
import { kitOf, type Tool } from "./kit.ts";
import { HOURS_IN_A_DAY, LEVELS_ON, MAGIC_AT, SAVE_AT, SLOT } from "./measures.ts";
import type { Scenario } from "./scenario.ts";

/** One adventurer's days under one set of settings. This holds what the player chooses; the rules do the rest. */
export class Expedition {
  /** The totals of the last trial, by slot. */
  readonly row: Float64Array;

  private readonly itinerary: Itinerary;
  private readonly rested: Sheet;
  private readonly spells: readonly Chooser<LevelledPlan>[];
  private readonly battleSpells: readonly Chooser<BattlePlan>[];
  private readonly kit: readonly Tool[];
  /** The saving throw at each amount of Magic spent. */
  private readonly saves: readonly number[];

  private sheet: Sheet;
  private now = 0;
  private day = 0;
  /** How many hours have been looked at. */
  private hours = 0;

  constructor(
    private readonly settings: Settings,
    private readonly scenario: Scenario,
    who: Adventurer,
  ) {
    this.row = new Float64Array(LEVELS_ON + scenario.days);
    this.itinerary = itineraryOf(settings, scenario);
    const rested = restedSheet(who, this.setOutAt);
    this.sheet = this.rested = rested;
    const wizard = hasWizardry(rested);
    this.spells = wizard ? spellChoosers(settings, scenario) : [];
    this.battleSpells = wizard || rested.magic === null || unlessLay(rested) ? [] : battleChoosers(scenario);
    this.kit = kitOf(settings, who, scenario);
    this.saves = fromTo(0, rested.magic ?? 0).map((magicSpent) => planSave(settings, { ...rested, magicSpent }).total);
  }

  /** Plays one trial from rested, with so many encounters on each day. */
  play(encounters: readonly number[], dice: Dice): void {
    const { start, spacing } = this.itinerary;
    this.row.fill(0);
    this.sheet = this.rested;
    this.now = this.setOutAt;
    this.hours = 0;
    for (const tool of this.kit) tool.recharge();
    for (this.day = 0; this.day < encounters.length; this.day++) {
      const first = start + this.day * DAY;
      this.spendNight(first);
      const count = encounters[this.day] ?? 0;
      for (let encounter = 0; encounter < count; encounter++) {
        this.waitUntil(first + encounter * spacing);
        this.fight(dice);
      }
    }
    this.waitUntil(start + encounters.length * DAY - HOUR);
  }

  private get setOutAt(): number {
    return this.itinerary.start - this.itinerary.meditation - this.itinerary.metal;
  }

  private spendNight(until: number): void {
    const { metal, meditation } = this.itinerary;
    if (metal > 0) {
      this.waitUntil(until - meditation - metal);
      this.sheet = settle({ ...this.sheet, metal: "on" }, this.now);
      this.waitUntil(until - meditation);
      this.sheet = settle({ ...this.sheet, metal: this.rested.metal }, this.now);
    }
    if (meditation > 0) {
      this.waitUntil(until - meditation);
      if (meditationRefusals(this.sheet).length === 0) this.sheet = { ...this.sheet, meditating: true };
      this.waitUntil(until);
      this.sheet = roused(this.sheet);
    }
  }

  /** Each thing done takes its rounds. What a limit stops takes none. */
  private fight(dice: Dice): void {
    for (const choose of this.spells) {
      const plan = this.chosen(choose);
      if (plan) this.conjure(plan, dice);
    }
    for (const choose of this.battleSpells) {
      const plan = this.chosen(choose);
      if (!plan) continue;
      if (resolveBattleSpell(plan, dice) === "cast") this.count(SLOT.battleSpells);
      this.sheet = pay(this.settings, this.sheet, plan, this.now);
      this.passRounds(1);
    }
    this.tryKit(dice);
  }

  private chosen<Plan>(choose: Chooser<Plan>): Plan | null {
    const { stoppedBy, plan } = choose(this.sheet, this.now);
    if (stoppedBy !== null) this.count(stoppedBy);
    return plan;
  }

  private conjure(plan: LevelledPlan, dice: Dice): void {
    const { settings } = this;
    const { hitChance } = this.scenario;
    const fumbled = fumbles(plan, dice);
    this.spend(declare(settings, this.sheet, plan, fumbled, this.now));
    if (fumbled) {
      this.count(SLOT.fumbles);
      this.passRounds(1);
      return;
    }
    for (let round = 0; round < plan.rounds; round++) {
      const hit = hitChance > 0 && dice.atMost(hitChance, 100, "hit");
      if (hit) {
        this.spend(fumbleSpell(settings, this.sheet, plan, this.now));
        this.count(SLOT.interruptions);
      }
      this.passRounds(1);
      if (hit) return;
    }
    this.count(SLOT.spells);
    this.count(SLOT.spellLevels, plan.level);
    this.count(LEVELS_ON + this.day, plan.level);
  }

  private spend(after: Sheet): void {
    this.count(SLOT.mana, after.manaSpent - this.sheet.manaSpent);
    this.sheet = after;
  }

  private tryKit(dice: Dice): void {
    let tried = 0;
    for (const tool of this.kit) {
      if (!tool.ready) continue;
      tried++;
      const outcome = resolveCheck(tool.plan, dice);
      if (outcome === "works") this.count(SLOT.works);
      else if (outcome === "bad-mojo") this.count(SLOT.badMojo);
      if (spendsCharges(this.settings, tool.plan, outcome)) tool.spend();
    }
    this.count(SLOT.tries, tried);
    this.count(SLOT.noCharges, this.kit.length - tried);
    this.passRounds(tried);
  }

  private passRounds(rounds: number): void {
    this.waitUntil(this.now + rounds * this.itinerary.round);
  }

  /** Looks at the sheet as each hour strikes on the way. A fight that ran late has made the moment pass already. */
  private waitUntil(moment: number): void {
    const { start } = this.itinerary;
    const lastHour = this.scenario.days * HOURS_IN_A_DAY;
    for (; this.hours < lastHour && start + this.hours * HOUR <= moment; this.hours++) {
      this.elapseTo(start + this.hours * HOUR);
      const magic = currentMagic(this.sheet);
      const save = this.saves[this.sheet.magicSpent] ?? 0;
      this.count(SLOT.magic, magic);
      this.count(SLOT.save, save);
      this.count(MAGIC_AT + (this.hours % HOURS_IN_A_DAY), magic);
      this.count(SAVE_AT + (this.hours % HOURS_IN_A_DAY), save);
    }
    this.elapseTo(moment);
  }

  private elapseTo(moment: number): void {
    if (moment <= this.now) return;
    this.sheet = elapse(this.sheet, this.now, moment);
    this.now = moment;
  }

  private count(slot: number, amount = 1): void {
    (this.row[slot] as number) += amount;
  }
}
