// Single numbers as raw material for cases and for shrinking.
import type { Answer } from '../../../solvers/core/problem.ts';
import type { NumberParameter } from '../../../solvers/input/input.ts';

/** The allowed value nearest to `value`. */
export function clamp({ minValue, maxValue }: NumberParameter, value: number): number {
  // Adding zero turns −0 into 0.
  return Math.min(Math.max(value, minValue), maxValue) + 0;
}

/** Ever smaller cuts, so that trying them again and again closes in on a threshold. */
export function towardZero(limits: NumberParameter, value: number): number[] {
  const cuts = [2, 4, 16, 64, 256].map((parts) => value - value / parts);
  const sign = Math.sign(value);
  const smaller = [0, sign, value / 100, value / 10, ...cuts, value - sign];
  return smaller.map((to) => clamp(limits, Math.trunc(to)));
}

/** A value whose answer differs from that of the one below, if the answers at the two ends differ. */
export function turningPoint(
  answerAt: (value: number) => Answer,
  low: number,
  high: number,
): number | undefined {
  const lowAnswer = answerAt(low);
  if (answerAt(high) === lowAnswer) return;
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (answerAt(middle) === lowAnswer) low = middle;
    else high = middle;
  }
  return high;
}
