// Who holds which stone, and what a swap does to the scores.
import { formatNumber } from '../../../solvers/core/format.ts';
import type { Scores } from '../../../solvers/core/line.ts';
import { sumOf } from '../../../solvers/core/picture.ts';

/** Alice's values and Bob's. */
export type Values = readonly [readonly number[], readonly number[]];

/** Alice gives one stone to Bob, and gets one of his. */
export interface Swap {
  gives: number;
  gets: number;
}

export function combinedValuesOf([a, b]: Values): number[] {
  return a.map((value, stone) => value + b[stone]);
}

/** Alice holds the stones in `hers`, and Bob the rest. */
export function scoresWith([a, b]: Values, hers: readonly number[]): Scores {
  return {
    alice: sumOf(a.filter((_, stone) => hers.includes(stone))),
    bob: sumOf(b.filter((_, stone) => !hers.includes(stone))),
  };
}

export function afterSwap(hers: readonly number[], { gives, gets }: Swap): number[] {
  return hers.map((stone) => (stone === gives ? gets : stone));
}

function change(by: number): string {
  if (by === 0) return 'stays the same';
  return `${by > 0 ? 'rises' : 'falls'} by ${formatNumber(Math.abs(by))}`;
}

export function describeSwap(values: Values, { gives, gets }: Swap): string {
  const [a, b] = values;
  const combined = combinedValuesOf(values);
  return (
    `Alice’s score ${change(a[gets] - a[gives])}, and Bob’s ${change(b[gives] - b[gets])}. ` +
    `So her lead ${change(combined[gets] - combined[gives])}. ` +
    `She gave up a combined value of ${combined[gives]}, and got one of ${combined[gets]}.`
  );
}
