import { formatNumber } from '../../core/format.ts';
import type { Bar, MoveGroup, Shortcut, View, Views } from '../../core/views.ts';

const windows: MoveGroup[] = [
  {
    label: 'moves that keep M',
    place: 'down the column',
    holds: ({ next }, { m }) => next.m === m,
  },
  {
    label: 'moves that raise M',
    place: 'along the diagonal',
    holds: ({ next }, { m }) => next.m > m,
  },
];

const slidingWindows: Shortcut = {
  groups: windows,
  movesFrom(game, state) {
    const moves = game.moves(state);
    const longest = moves[moves.length - 1];
    return game.moves(longest.next).length === 0 ? [longest] : moves;
  },
  explain(state, replies, choice) {
    if (replies.length === 1) {
      return `One move takes all that is left, ${formatNumber(replies[0].move.points)}, so no window is needed.`;
    }
    const lows = windows.map(({ place, holds }) => {
      const inWindow = replies.filter(({ move }) => holds(move, state));
      const low = Math.min(...inWindow.map(({ reply }) => Number(reply)));
      return `${formatNumber(low)} ${place}`;
    });
    return `The smallest reply is ${lows.join(' and ')}. ${choice}`;
  },
};

const triangle: View['region'] = {
  label: 'the triangle that needs a search',
  holds: ({ i, m }, [piles]) => 2 * m - 2 <= i && i + 2 * m < (piles as number[]).length,
};

/** Python's deques drop what has slid out, and so have no head. */
interface SlidingMin {
  keys: number[];
  values: number[];
  head?: number;
}

function barsOf(queue: unknown): Bar[] {
  const { keys = [], values = [], head = 0 } = (queue ?? {}) as SlidingMin;
  // Between two lines of the listing one list is an entry ahead, and its keys would mislead.
  const inStep = keys.length === values.length;
  return values.map((value, at) => ({ value, key: inStep ? keys[at] : undefined })).slice(head);
}

const queues: View['bars'] = {
  variables: ['columns', 'column', 'diagonal', 'keys', 'values', 'this', 'self'],
  key: 'In each queue, the value on the left is the oldest and the smallest. Under each is its key.',
  rows: (variable) =>
    ['column', 'diagonal'].map((name) => ({
      name,
      bars: barsOf(variable(name)),
    })),
};

const byState: View = { best: 'best', firstColumn: 1 };

const views: Views = {
  'brute-force': byState,
  memo: byState,
  table: byState,
  'sliding-windows': {
    firstColumn: 1,
    shortcut: slidingWindows,
    region: triangle,
    bars: queues,
  },
};

export default views;
