import type { Move } from '../game.ts';
import { sumOf } from '../picture.ts';

/** The move that takes `count` items off the front of what is left, starting at `from`. */
export function takeFromFront<State>(
  values: readonly number[],
  from: number,
  count: number,
  next: State,
): Move<State> {
  const touches = { from, to: from + count };
  const handle = touches.to - 1;
  return {
    id: `${handle}`,
    label: `take ${count}`,
    handle,
    touches,
    points: sumOf(values, touches),
    next,
  };
}
