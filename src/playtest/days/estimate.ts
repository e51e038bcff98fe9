/** A mean over trials. Its 95% interval is the mean ± the margin. */
export interface Estimate {
  readonly mean: number;
  readonly margin: number;
}

export interface Difference extends Estimate {
  /** Whether its interval leaves out zero. */
  readonly beyondNoise: boolean;
}

/** Student's t at 97.5%, by its series in 1/df, which is good to three places from 29 degrees of freedom. */
export const errorsInMargin = (trials: number): number =>
  1.959964 + 2.372272 / (trials - 1) + 2.8225 / (trials - 1) ** 2;

/** The running mean and variance of each place in a row of numbers, by Welford's method. */
export class Moments {
  private trials = 0;
  private readonly means: Float64Array;
  private readonly squares: Float64Array;

  constructor(width: number) {
    this.means = new Float64Array(width);
    this.squares = new Float64Array(width);
  }

  /** Takes in a row, or its difference from another. */
  add(row: Float64Array, less?: Float64Array): void {
    const { means, squares } = this;
    const share = 1 / ++this.trials;
    for (let slot = 0; slot < means.length; slot++) {
      const step = (row[slot] as number) - (less ? (less[slot] as number) : 0) - (means[slot] as number);
      (means[slot] as number) += step * share;
      (squares[slot] as number) += step * step * (1 - share);
    }
  }

  estimate(slot: number, divisor: number): Estimate {
    const { trials } = this;
    const error = Math.sqrt((this.squares[slot] as number) / (trials - 1) / trials);
    return { mean: (this.means[slot] as number) / divisor, margin: (errorsInMargin(trials) * error) / divisor };
  }
}
