import { andScore, fieldsKey, phrase, type Game } from '../../core/game.ts';
import { eitherEnd, type Range } from '../../core/moves/either-end.ts';
import { stretch, sumOf } from '../../core/picture.ts';
import { lead } from '../../core/recurrence.ts';

export const recurrence = lead('d');

export function rules(stones: readonly number[]): Game<Range> {
  return {
    start: { left: 0, right: stones.length - 1 },
    moves: (range) => {
      const sum = sumOf(stones, { from: range.left, to: range.right + 1 });
      return eitherEnd(range, (index) => sum - stones[index]);
    },
    key: fieldsKey,
    picture: ({ left, right }) => ({
      kind: 'stones',
      values: stones,
      remaining: stretch(left, right + 1),
      discards: true,
    }),
    prompt: 'choose an end to remove',
    describe: ({ touches, points }) =>
      andScore(phrase('remove', 'removes', `the ${stones[touches.from]}`), points),
  };
}
