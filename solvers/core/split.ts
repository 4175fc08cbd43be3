/** Parts that add up to `amount`, none of them above `most`. */
export function split(amount: number, most: number): number[] {
  return Array.from({ length: Math.ceil(amount / most) }, (_, index) =>
    Math.min(most, amount - index * most),
  );
}
