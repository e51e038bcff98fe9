import { BadInput, quote } from "../basics/errors.ts";
import { type Dice, type Handful, MOST_DICE, MOST_SIDES } from "./dice.ts";

/** `NdM+K`. A plain number has no dice. */
export interface Amount {
  readonly count: number;
  readonly sides: number;
  readonly plus: number;
}

export function parseAmount(text: string): Amount {
  const compact = text.replace(/\s/g, "").replace(/[−–]/, "-").replace(/d%/i, "d100");
  if (/^\d+(\.\d+)?$/.test(compact)) return { count: 0, sides: 0, plus: Number(compact) };
  const match = /^(\d*)d(\d+)([+-]\d+)?$/i.exec(compact);
  if (!match) throw new BadInput(`${quote(text)} is neither a number nor dice such as 2d6+1.`);
  const amount = { count: Number(match[1] || 1), sides: Number(match[2]), plus: Number(match[3] ?? 0) };
  if (amount.count < 1 || amount.count > MOST_DICE || amount.sides < 1 || amount.sides > MOST_SIDES) {
    throw new BadInput(`${quote(text)} cannot be rolled: use 1 to ${MOST_DICE} dice of 1 to ${MOST_SIDES} sides.`);
  }
  return amount;
}

export function formatAmount({ count, sides, plus }: Amount): string {
  if (count === 0) return String(plus);
  return `${count}d${sides}${plus > 0 ? "+" : ""}${plus || ""}`;
}

/** What the dice and their bonus come to, which may be less than nothing. */
export function rollTotal({ count, sides, plus }: Amount, dice: Dice, purpose: string): number {
  const called = count > 0 ? dice.calledTotal?.({ count, sides, purpose }) : undefined;
  if (called !== undefined) return called + plus;
  let total = plus;
  for (let die = 0; die < count; die++) total += dice.roll(sides, purpose);
  return total;
}

export const rollAmount = (amount: Amount, dice: Dice, purpose: string): number =>
  Math.max(0, rollTotal(amount, dice, purpose));

/** All of an amount, so many times over: 1d6+1 three times is 3d6+3. */
export const multiplied = ({ count, sides, plus }: Amount, times: number): Amount => ({
  count: count * times,
  sides,
  plus: plus * times,
});

export const highestOf = ({ count, sides, plus }: Amount): number => count * sides + plus;

export const handfulsOf = ({ count, sides }: Amount, purpose: string): Handful[] =>
  count === 0 ? [] : [{ count, sides, purpose, summed: true }];
