import { fieldsKey, opponentOf, phrase, type Game } from '../../core/game.ts';
import { anyItem, unusedSpans, usedOf, type Used } from '../../core/moves/any-item.ts';
import { sumOf } from '../../core/picture.ts';
import { wins } from '../../core/recurrence.ts';

export const recurrence = wins('wins');

export function rules(stones: readonly number[]): Game<Used> {
  const totalAt = (state: Used): number => sumOf(usedOf(stones, state));
  const isBust = (state: Used): boolean => state.used !== 0 && totalAt(state) % 3 === 0;
  return {
    start: { used: 0 },
    moves: (state) =>
      isBust(state)
        ? []
        : anyItem(stones.length, state, (index) => ({
            label: `take ${stones[index]}`,
            points: 0,
          })),
    key: fieldsKey,
    ending(state): number {
      if (isBust(state)) return 1;
      // The stones ran out, which is a win for Bob whoever is to move.
      return stones.length % 2 === 1 ? 1 : -1;
    },
    picture: (state) => ({
      kind: 'stones',
      values: stones,
      remaining: unusedSpans(stones.length, state),
      status: `total = ${totalAt(state)}`,
    }),
    prompt: 'choose any stone to take',
    describe: ({ touches }) => phrase('take', 'takes', `the ${stones[touches.from]}`),
    whyOver: (state, mover) =>
      isBust(state)
        ? `${opponentOf(mover)} made the total ${totalAt(state)}, a multiple of 3`
        : 'the stones ran out',
  };
}
