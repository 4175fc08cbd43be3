import { andScore, fieldsKey, phrase, type Game } from '../../core/game.ts';
import { anyItem, unusedSpans, usedOf, type Used } from '../../core/moves/any-item.ts';
import { lead } from '../../core/recurrence.ts';

export const recurrence = lead('d');

export function rules(aliceValues: readonly number[], bobValues: readonly number[]): Game<Used> {
  const n = aliceValues.length;
  return {
    start: { used: 0 },
    moves: (state) => {
      const aliceMoves = usedOf(aliceValues, state).length % 2 === 0;
      const values = aliceMoves ? aliceValues : bobValues;
      return anyItem(n, state, (index) => ({
        label: `take stone ${index}`,
        points: values[index],
      }));
    },
    key: fieldsKey,
    picture: (state) => ({
      kind: 'stones',
      values: aliceValues,
      bobValues,
      remaining: unusedSpans(n, state),
    }),
    prompt: 'choose any stone to take',
    describe: ({ touches, points }) =>
      andScore(phrase('take', 'takes', `stone ${touches.from}`), points),
  };
}
