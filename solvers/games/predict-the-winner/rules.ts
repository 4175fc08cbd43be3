import type { Game, Move } from '../../core/game.ts';

/** The first and last numbers still on the table. */
type State = { left: number; right: number };

export function rules(nums: readonly number[]): Game<State> {
  function take(label: string, index: number, next: State): Move<State> {
    return {
      label,
      points: nums[index],
      taken: { from: index, to: index + 1 },
      next,
    };
  }

  return {
    start: { left: 0, right: nums.length - 1 },
    moves: ({ left, right }) =>
      [
        take('take left', left, { left: left + 1, right }),
        take('take right', right, { left, right: right - 1 }),
        // The last number is at both ends, and is one move.
      ].slice(0, right - left + 1),
    key: ({ left, right }) => `${left}, ${right}`,
    remaining: ({ left, right }) => ({ from: left, to: right + 1 }),
  };
}
