import { fieldsKey, type Game } from '../../core/game.ts';
import { eitherEnd, type Range } from '../../core/moves/either-end.ts';
import { stretch } from '../../core/picture.ts';
import { lead } from '../../core/recurrence.ts';

export const recurrence = lead('d');

export function rules(nums: readonly number[]): Game<Range> {
  return {
    start: { left: 0, right: nums.length - 1 },
    moves: (range) => eitherEnd(range, (index) => nums[index]),
    key: fieldsKey,
    picture: ({ left, right }) => ({
      kind: 'piles',
      values: nums,
      remaining: stretch(left, right + 1),
    }),
    prompt: 'choose an end to take',
  };
}
