// Games in which any item may be taken. Bit i of `used` is set once item i is gone.
import type { Move } from '../game.ts';
import type { Span } from '../picture.ts';

export type Used = { used: number };

function isUsed(used: number, index: number): boolean {
  return index < 31 && ((used >> index) & 1) === 1;
}

export function usedOf(values: readonly number[], { used }: Used): number[] {
  return values.filter((_, index) => isUsed(used, index));
}

export function unusedSpans(count: number, { used }: Used): Span[] {
  const spans: Span[] = [];
  for (let index = 0; index < count; index++) {
    if (isUsed(used, index)) continue;
    const last = spans.at(-1);
    if (last?.to === index) last.to++;
    else spans.push({ from: index, to: index + 1 });
  }
  return spans;
}

/** A move for each item that is left. */
export function anyItem(
  count: number,
  { used }: Used,
  detailsOf: (index: number) => Pick<Move, 'label' | 'points'>,
): Move<Used>[] {
  return Array.from({ length: count }, (_, index) => index)
    .filter((index) => !isUsed(used, index))
    .map((index) => ({
      id: `${index}`,
      handle: index,
      touches: { from: index, to: index + 1 },
      next: { used: used | (1 << index) },
      ...detailsOf(index),
    }));
}
