import { fieldsKey, opponentOf, phrase, type Game } from '../../core/game.ts';
import { anyItem, unusedSpans, usedOf, type Used } from '../../core/moves/any-item.ts';
import { sumOf } from '../../core/picture.ts';
import { wins } from '../../core/recurrence.ts';

export const recurrence = wins('wins');

export function rules(highest: number, target: number): Game<Used> {
  const values = Array.from({ length: highest }, (_, index) => index + 1);
  const totalAt = (state: Used): number => sumOf(usedOf(values, state));
  const inReach = sumOf(values) >= target;

  function statusAt(state: Used): string {
    if (!inReach) return `${target} is out of reach`;
    if (target === 0) return 'a target of 0 is already won';
    return `total = ${totalAt(state)} of ${target}`;
  }

  return {
    start: { used: 0 },
    moves: (state) =>
      inReach && totalAt(state) < target
        ? anyItem(highest, state, (index) => ({
            label: `pick ${values[index]}`,
            points: 0,
          }))
        : [],
    key: fieldsKey,
    // Nobody wins a target out of reach, and a target of 0 is won before any move.
    ending({ used }): number {
      if (!inReach) return 0;
      return used === 0 ? 1 : -1;
    },
    picture: (state) => ({
      kind: 'tokens',
      values,
      remaining: unusedSpans(highest, state),
      status: statusAt(state),
    }),
    prompt: 'choose a number to add to the total',
    describe: ({ touches }) => phrase('pick', 'picks', `${values[touches.from]}`),
    whyOver: (state, mover) =>
      state.used === 0
        ? statusAt(state)
        : `${opponentOf(mover)} brought the total to ${totalAt(state)}`,
  };
}
