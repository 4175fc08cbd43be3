import { countOf } from '../../core/format.ts';
import { andScore, fieldsKey, phrase, type Game, type Move, type Phrase } from '../../core/game.ts';
import { stretch, sumOf } from '../../core/picture.ts';
import { solo } from '../../core/recurrence.ts';

/** The first and last stones still on the table. */
type State = { left: number; right: number };

export const recurrence = solo('f');

export function rules(stones: readonly number[]): Game<State> {
  /** The part with the smaller sum stays, so a cut is two moves only on a tie. */
  function cutAfter(last: number, { left, right }: State): Move<State>[] {
    const parts = [
      { side: 'left', from: left, to: last + 1 },
      { side: 'right', from: last + 1, to: right + 1 },
    ];
    return parts.flatMap((kept, index): Move<State>[] => {
      const { from, to } = parts[1 - index];
      const points = sumOf(stones, kept);
      if (points > sumOf(stones, { from, to })) return [];
      return [
        {
          id: `${last}-${kept.side}`,
          label: `keep ${kept.side} ${kept.to - kept.from}`,
          handle: last,
          touches: { from, to },
          points,
          next: { left: kept.from, right: kept.to - 1 },
          again: true,
        },
      ];
    });
  }

  return {
    start: { left: 0, right: stones.length - 1 },
    moves: (state) =>
      Array.from({ length: state.right - state.left }, (_, offset) =>
        cutAfter(state.left + offset, state),
      ).flat(),
    key: fieldsKey,
    picture: ({ left, right }) => ({
      kind: 'stones',
      values: stones,
      remaining: stretch(left, right + 1),
      cut: true,
      discards: true,
    }),
    prompt: 'choose where to cut',
    describe({ touches, points }): Phrase {
      const part = `${countOf(touches.to - touches.from, 'stone')} (sum ${sumOf(stones, touches)})`;
      return andScore(phrase('cut off', 'cuts off', part), points);
    },
  };
}
