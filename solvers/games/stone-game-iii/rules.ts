import { takeFromFront, type Game } from '../../core/game.ts';

/** The first stone still on the table. */
type State = { i: number };

export function rules(stones: readonly number[]): Game<State> {
  return {
    start: { i: 0 },
    moves: ({ i }) =>
      [1, 2, 3]
        .filter((k) => i + k <= stones.length)
        .map((k) => takeFromFront(stones, i, k, { i: i + k })),
    key: ({ i }) => `${i}`,
    remaining: ({ i }) => ({ from: i, to: stones.length }),
  };
}
