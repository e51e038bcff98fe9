import { Ratio, ZERO } from "../../dice/ratio.ts";
import { pay } from "../../rules/cost.ts";
import { currentMagic } from "../../rules/magic/pool.ts";
import { liftedAt, type Refusal } from "../../rules/refusal.ts";
import type { Settings } from "../../rules/settings.ts";
import { RESTED, type Sheet } from "../../rules/sheet.ts";
import { DAY } from "../../rules/time.ts";
import { elapse } from "../../rules/upkeep.ts";
import { plainCasting, planCasting } from "../../rules/wizardry/casting.ts";
import { fumbleChance } from "../../rules/wizardry/fumble.ts";
import { fullMana, manaLeft, usableMana } from "../../rules/wizardry/mana.ts";
import { SPELL_LEVELS } from "./map.ts";

export interface SpellOutlook {
  readonly level: number;
  readonly mana: number;
  readonly magic: number;
  readonly rounds: number;
  /** How many could be cast now, one after another. */
  readonly castsNow: number;
  /** Seconds until one can be cast; null if waiting will not help. */
  readonly readyIn: number | null;
  /** Every limit in the way of the first cast, or else of the one after the last. */
  readonly limits: readonly Pick<Refusal, "code" | "rule" | "reason">[];
}

export interface WizardOutlook {
  readonly magic: number;
  readonly mana: { readonly left: number; readonly max: number; readonly usable: number };
  readonly fumbleChance: number;
  readonly spells: readonly SpellOutlook[];
  /** Mana a day in the long run, out of metal and spending all that can be spent. */
  readonly sustainedMana: Ratio;
}

/** Casts spells of one level until the rules refuse. */
function castAll(
  settings: Settings,
  sheet: Sheet,
  level: number,
  now: number,
): { casts: number; left: Sheet; refusals: readonly Refusal[] } {
  for (let casts = 0, left = sheet; ; casts++) {
    const plan = planCasting(settings, left, plainCasting(level), now);
    if (plan.refusals.length > 0) return { casts, left, refusals: plan.refusals };
    left = pay(settings, left, plan, now);
  }
}

/** Casts first-level spells whenever anything comes back, until a moment repeats an earlier one. */
function sustainedMana(settings: Settings, wizard: Sheet): Ratio {
  const seen = new Map<string, { now: number; spent: number }>();
  let sheet: Sheet = { ...wizard, ...RESTED, metal: "off" };
  for (let now = 0, spent = 0; ; ) {
    const { left } = castAll(settings, sheet, 1, now);
    spent += left.manaSpent - sheet.manaSpent;
    const timers = [left.magicDueAt, left.manaDueAt].map((dueAt) => dueAt ?? Number.POSITIVE_INFINITY);
    const next = Math.min(...timers);
    if (!Number.isFinite(next)) return ZERO;
    const moment = [now % DAY, left.magicSpent, left.manaSpent, ...timers.map((dueAt) => dueAt - now)].join();
    const before = seen.get(moment);
    if (before) return new Ratio((spent - before.spent) * DAY, now - before.now);
    seen.set(moment, { now, spent });
    sheet = elapse(left, now, next);
    now = next;
  }
}

export function wizardOutlook(settings: Settings, sheet: Sheet, now: number): WizardOutlook {
  const spells = SPELL_LEVELS.map((level) => {
    const { mana, magic, rounds, refusals: first } = planCasting(settings, sheet, plainCasting(level), now);
    const { casts, refusals } = castAll(settings, sheet, level, now);
    const readyAt = liftedAt(first, now);
    const limits = refusals.map(({ code, rule, reason }) => ({ code, rule, reason }));
    return {
      level,
      mana,
      magic,
      rounds,
      castsNow: casts,
      readyIn: readyAt === null ? null : readyAt - now,
      limits,
    };
  });
  return {
    magic: currentMagic(sheet),
    mana: { left: manaLeft(sheet), max: fullMana(sheet), usable: usableMana(sheet) },
    fumbleChance: fumbleChance(settings, sheet).total,
    spells,
    sustainedMana: sustainedMana(settings, sheet),
  };
}
