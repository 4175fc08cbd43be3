import { takeFromFront, type Game } from '../../core/game.ts';

/** The first pile still on the table, and the current M. */
type State = { i: number; m: number };

export function rules(piles: readonly number[]): Game<State> {
  return {
    start: { i: 0, m: 1 },
    moves: ({ i, m }) =>
      Array.from({ length: Math.min(2 * m, piles.length - i) }, (_, index) => {
        const x = index + 1;
        return takeFromFront(piles, i, x, { i: i + x, m: Math.max(m, x) });
      }),
    key: ({ i, m }) => `${i}, ${m}`,
    remaining: ({ i }) => ({ from: i, to: piles.length }),
    status: ({ m }) => `M = ${m}`,
  };
}
