import { countOf, formatNumber } from '../../core/format.ts';
import { phrase, type Game, type Move, type Phrase, type Position } from '../../core/game.ts';
import { heapOf, heapSpans, stretch } from '../../core/picture.ts';
import { wins } from '../../core/recurrence.ts';

export const recurrence = wins('wins');

/** A state has a field for each heap: h0, h1 and so on. */
export function rules(sizes: readonly number[]): Game {
  const firstStone = heapSpans(sizes).map(({ from }) => from);

  function take(state: Position, heap: number, count: number): Move {
    const size = state[`h${heap}`];
    const to = firstStone[heap] + size;
    return {
      id: `${heap}-${count}`,
      label: `take ${count} from heap ${heap + 1}`,
      handle: to - count,
      touches: { from: to - count, to },
      points: 0,
      next: { ...state, [`h${heap}`]: size - count },
    };
  }

  return {
    start: Object.fromEntries(sizes.map((size, heap) => [`h${heap}`, size])),
    moves: (state) =>
      Object.values(state).flatMap((size, heap) =>
        Array.from({ length: size }, (_, index) => take(state, heap, index + 1)),
      ),
    // The order of the heaps makes no difference.
    key: (state) =>
      Object.values(state)
        .sort((a, b) => a - b)
        .join(', '),
    ending: () => -1,
    picture: (state) => ({
      kind: 'heaps',
      sizes,
      remaining: Object.values(state).flatMap((size, heap) =>
        stretch(firstStone[heap], firstStone[heap] + size),
      ),
    }),
    prompt: 'choose stones to take from one heap',
    describe({ touches: { from, to } }): Phrase {
      const heap = heapOf(sizes, from);
      const taken = `${countOf(to - from, 'stone')} from heap ${heap + 1}`;
      return phrase('take', 'takes', `${taken}, leaving ${formatNumber(from - firstStone[heap])}`);
    },
  };
}
