import type { Move } from '../game.ts';

/** The first and last items still on the table. */
export type Range = { left: number; right: number };

/** Taking one item from either end, where `pointsFor` is given its index. */
export function eitherEnd(
  { left, right }: Range,
  pointsFor: (index: number) => number,
): Move<Range>[] {
  const take = (label: string, index: number, next: Range): Move<Range> => ({
    id: `${index}`,
    label,
    handle: index,
    touches: { from: index, to: index + 1 },
    points: pointsFor(index),
    next,
  });
  if (left > right) return [];
  const first = take('take left', left, { left: left + 1, right });
  // The last item is at both ends, and is one move.
  if (left === right) return [first];
  return [first, take('take right', right, { left, right: right - 1 })];
}
