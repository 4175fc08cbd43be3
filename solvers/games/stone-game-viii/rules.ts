import { countOf } from '../../core/format.ts';
import { andScore, fieldsKey, phrase, type Game } from '../../core/game.ts';
import { stretch } from '../../core/picture.ts';
import { lead } from '../../core/recurrence.ts';

/** How many of the first stones have become the one at the front. */
type State = { i: number };

export const recurrence = lead('d');

export function rules(stones: readonly number[]): Game<State> {
  const prefix = [0];
  stones.forEach((stone, index) => prefix.push(prefix[index] + stone));
  return {
    start: { i: 1 },
    moves: ({ i }) =>
      Array.from({ length: stones.length - i }, (_, index) => {
        const j = i + index + 1;
        return {
          id: `${j - 1}`,
          label: `merge ${j - i + 1}`,
          handle: j - 1,
          touches: { from: i - 1, to: j },
          points: prefix[j],
          next: { i: j },
        };
      }),
    key: fieldsKey,
    picture: ({ i }) => ({
      kind: 'stones',
      values: stones.with(i - 1, prefix[i]),
      remaining: stretch(i - 1, stones.length),
      merged: i > 1 ? i - 1 : undefined,
    }),
    prompt: 'choose how many stones to merge',
    describe: ({ touches, points }) =>
      andScore(phrase('merge', 'merges', countOf(touches.to - touches.from, 'stone')), points),
  };
}
