import { fieldsKey, type Game } from '../../core/game.ts';
import { takeFromFront } from '../../core/moves/from-front.ts';
import { stretch } from '../../core/picture.ts';
import { total } from '../../core/recurrence.ts';

/** The first pile still on the table, and the current M. */
type State = { i: number; m: number };

export const recurrence = total('f');

export function rules(piles: readonly number[]): Game<State> {
  return {
    start: { i: 0, m: 1 },
    moves: ({ i, m }) =>
      Array.from({ length: Math.min(2 * m, piles.length - i) }, (_, index) => {
        const x = index + 1;
        return takeFromFront(piles, i, x, { i: i + x, m: Math.max(m, x) });
      }),
    key: fieldsKey,
    picture: ({ i, m }) => ({
      kind: 'piles',
      values: piles,
      remaining: stretch(i, piles.length),
      status: `M = ${m}`,
    }),
    prompt: 'choose how many piles to take',
  };
}
