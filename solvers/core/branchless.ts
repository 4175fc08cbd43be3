/**
 * Math.min compiles to a branch, which random rows make the processor guess wrong.
 * The two integers must differ by less than 2³¹, as the limit on a row's total ensures.
 */
export function min(a: number, b: number): number {
  const difference = (a - b) | 0;
  return (b + (difference & (difference >> 31))) | 0;
}
