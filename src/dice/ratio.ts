function gcd(one: bigint, other: bigint): bigint {
  let [kept, rest] = [one < 0n ? -one : one, other];
  while (rest !== 0n) {
    const next = kept % rest;
    kept = rest;
    rest = next;
  }
  return kept;
}

/** The denominators' least common multiple. */
export const commonUnder = (one: bigint, other: bigint): bigint =>
  one === other ? one : (one / gcd(one, other)) * other;

const bitsIn = (value: bigint): number => value.toString(16).length * 4;

/**
 * An exact fraction. As text or JSON it is in lowest terms ("1/6", "0"), and `Number()` gives its nearest value.
 * It is reduced only when written, since that costs far more than the sums that lead to it.
 */
export class Ratio {
  readonly over: bigint;
  readonly under: bigint;

  constructor(over: bigint | number, under: bigint | number = 1n) {
    this.over = BigInt(over);
    this.under = BigInt(under);
  }

  plus(other: Ratio): Ratio {
    if (this.under === other.under) return new Ratio(this.over + other.over, this.under);
    const under = commonUnder(this.under, other.under);
    return new Ratio(this.over * (under / this.under) + other.over * (under / other.under), under);
  }

  minus(other: Ratio): Ratio {
    return this.plus(other.times(-1));
  }

  times(whole: number): Ratio {
    return new Ratio(this.over * BigInt(whole), this.under);
  }

  /** By a positive whole number. */
  dividedBy(whole: number): Ratio {
    return new Ratio(this.over, this.under * BigInt(whole));
  }

  get isZero(): boolean {
    return this.over === 0n;
  }

  get isOne(): boolean {
    return this.over === this.under;
  }

  valueOf(): number {
    const [over, under] = [Number(this.over), Number(this.under)];
    if (Number.isFinite(over) && Number.isFinite(under)) return over / under;
    // Either part may be too large for a number though their quotient is not.
    const shift = Math.max(0, bitsIn(this.under) - bitsIn(this.over)) + 64;
    return Number((this.over << BigInt(shift)) / this.under) * 2 ** -64 * 2 ** (64 - shift);
  }

  toString(): string {
    const common = gcd(this.over, this.under);
    return common === this.under ? `${this.over / common}` : `${this.over / common}/${this.under / common}`;
  }

  toJSON(): string {
    return this.toString();
  }
}

export const ZERO = new Ratio(0);

export const totalOf = (ratios: readonly Ratio[]): Ratio => ratios.reduce((total, each) => total.plus(each), ZERO);

export const meanOf = (ratios: readonly Ratio[]): Ratio => totalOf(ratios).dividedBy(ratios.length);

/** How many tries it takes on average to meet a chance; null if it never comes. */
export const triesFor = (chance: Ratio): Ratio | null => (chance.isZero ? null : new Ratio(chance.under, chance.over));
