import { fieldsKey, type Game } from '../../core/game.ts';
import { takeFromFront } from '../../core/moves/from-front.ts';
import { stretch } from '../../core/picture.ts';
import { lead } from '../../core/recurrence.ts';

/** The first stone still on the table. */
type State = { i: number };

export const recurrence = lead('d');

export function rules(stones: readonly number[]): Game<State> {
  return {
    start: { i: 0 },
    moves: ({ i }) =>
      [1, 2, 3]
        .filter((k) => i + k <= stones.length)
        .map((k) => takeFromFront(stones, i, k, { i: i + k })),
    key: fieldsKey,
    picture: ({ i }) => ({
      kind: 'stones',
      values: stones,
      remaining: stretch(i, stones.length),
    }),
    prompt: 'choose how many stones to take',
  };
}
