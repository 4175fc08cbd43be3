import type { Mistake, Solve } from '../../core/mistake.ts';
import { sumOf } from '../../core/picture.ts';
import { stoneGameIII as bestStartsTooHigh } from './listings/mistakes/best-starts-too-high.ts';
import { stoneGameIII as movePastEnd } from './listings/mistakes/move-past-end.ts';

function winner(lead: number): string {
  if (lead > 0) return 'Alice';
  return lead < 0 ? 'Bob' : 'Tie';
}

/** Where a table departs from the lesson's. */
interface Changes {
  /** What the best move so far is worth before any is tried. */
  start?: number;
  /** What a move past the end is worth. */
  pastEnd?: number;
  /** Cells hold the mover's total instead of the mover's lead. */
  totals?: boolean;
}

function tabled({ start = -Infinity, pastEnd = -Infinity, totals = false }: Changes): Solve {
  return (stones: number[]) => {
    const n = stones.length;
    const dp = new Array<number>(n + 1).fill(0);
    let left = 0;
    for (let i = n - 1; i >= 0; i--) {
      left += stones[i];
      dp[i] = i + 3 > n ? Math.max(start, pastEnd) : start;
      for (let to = i + 1; to <= Math.min(i + 3, n); to++) {
        const gain = totals ? left : sumOf(stones, { from: i, to });
        dp[i] = Math.max(dp[i], gain - dp[to]);
      }
    }
    return winner(totals ? 2 * dp[0] - left : dp[0]);
  };
}

function greedy(onTie: 'fewest' | 'most'): Solve {
  return (stones: number[]) => {
    let lead = 0;
    for (let i = 0, sign = 1; i < stones.length; sign = -sign) {
      const sums = stones.slice(i, i + 3).map((_, k) => sumOf(stones, { from: i, to: i + k + 1 }));
      const best = Math.max(...sums);
      lead += sign * best;
      i += 1 + (onTie === 'most' ? sums.lastIndexOf(best) : sums.indexOf(best));
    }
    return winner(lead);
  };
}

function memoised(
  stones: readonly number[],
  unsolved: number | undefined,
): { lead: number; calls: number } {
  const memo = stones.map(() => unsolved);
  let calls = 0;
  function d(i: number): number {
    calls++;
    if (i === stones.length) return 0;
    const known = memo[i];
    if (known !== undefined && known !== unsolved) return known;
    let best = -Infinity;
    for (let to = i + 1; to <= Math.min(i + 3, stones.length); to++) {
      best = Math.max(best, sumOf(stones, { from: i, to }) - d(to));
    }
    memo[i] = best;
    return best;
  }
  const lead = d(0);
  return { lead, calls };
}

/** From every position, the mover's best lead is −1. */
function alwaysOneBehind(length: number): number[] {
  return [...new Array<number>(length - 1).fill(-2), -1];
}

const mistakes: Mistake[] = [
  {
    id: 'greedy',
    title: 'Taking the best sum in sight, and the fewest stones on a tie',
    explanation:
      'A move decides where the opponent starts as well as what you score. Taking less, or ' +
      'taking a stone worth nothing, can leave them a bad stone that they cannot refuse. Judge ' +
      'each move by its stones minus the opponent’s best lead afterwards.',
    behaviour: {
      title: 'It plays as if it always took the best sum in sight',
      explanation:
        'It may be comparing moves by their stones alone. A move also decides where the ' +
        'opponent starts, so judge each by its stones minus the opponent’s best lead ' +
        'afterwards.',
    },
    input: [[0, 0, -1]],
    symptom: 'wrong',
    solve: greedy('fewest'),
    variants: [{ solve: greedy('most') }],
  },
  {
    id: 'best-starts-at-zero',
    title: 'The best so far starts at 0',
    explanation:
      'Starting from zero offers the mover a way out that the rules do not: score nothing and ' +
      'end the game. When every move loses, the least bad one must still be played. Start ' +
      'from minus infinity, or from the value of taking one stone.',
    behaviour: {
      title: 'It plays as if a player could stop, and score nothing',
      explanation:
        'The best so far may start at 0, or a table’s cell may still hold 0 when the moves are ' +
        'compared with it. When every move loses, the least bad one must still be played.',
    },
    input: [[-1]],
    symptom: 'wrong',
    solve: tabled({ start: 0 }),
    variants: [{ solve: tabled({ start: 0, totals: true }) }],
  },
  {
    id: 'move-past-end',
    title: 'A move past the end counts as 0',
    explanation:
      'Near the end of the row there are fewer than three moves. Giving a missing move the ' +
      'value zero makes it the best choice whenever the real ones all lose, so the mover ' +
      'escapes the last bad stones. Leave such a move out of the comparison.',
    behaviour: {
      title: 'It plays as if a player could skip the last stones',
      explanation:
        'Near the end there are fewer than three moves. A move past the end may be counting as ' +
        '0, where it should be left out of the comparison.',
    },
    input: [[-1, 0]],
    symptom: 'wrong',
    solve: movePastEnd,
    variants: [{ solve: tabled({ pastEnd: 0, totals: true }) }],
    rewrites: [
      {
        find: /\b0, ?0, ?0\b/g,
        js: '0, -Infinity, -Infinity',
        py: "0, -float('inf'), -float('inf')",
      },
    ],
    hasListing: true,
  },
  {
    id: 'best-starts-too-high',
    title: 'The best so far starts at −1000',
    explanation:
      'That is the lowest value of one stone, but a position’s value adds up many stones and ' +
      'can fall far below it. The starting value then beats every real move, and hides how ' +
      'bad the position is. Start from minus infinity, or from the value of taking one stone.',
    behaviour: {
      title: 'It plays as if no position were worth less than −1000',
      explanation:
        'The best so far, or a table’s cells, may start at the lowest value of one stone. A ' +
        'position adds up many stones, and can fall far below that.',
    },
    input: [[-1000, -1000, 0, 0, 1]],
    symptom: 'wrong',
    solve: bestStartsTooHigh,
    variants: [{ solve: tabled({ start: -1000, totals: true }) }],
    hasListing: true,
  },
  {
    id: 'zero-means-unsolved',
    title: '0 means “not computed”',
    explanation:
      'Zero is also a real value: it is the lead in any level position. The memo takes each ' +
      'of those for unsolved and solves it again, so on a row full of ties it saves nothing. ' +
      'Mark unsolved cells with something that no position can be worth.',
    behaviour: {
      title: 'It is slow on a row of zeros, and quick on a random row as long',
      explanation:
        'On this row every position is worth 0. A memo may be taking 0 for “not computed”, and ' +
        'so solving each position again and again.',
    },
    input: [new Array<number>(20).fill(0)],
    symptom: 'slow',
    longInputs: [[new Array<number>(100).fill(0)]],
    solve: (stones: number[]) => winner(memoised(stones, 0).lead),
    countCalls: (stones: number[]) => ({
      mistaken: memoised(stones, 0).calls,
      right: memoised(stones, undefined).calls,
    }),
  },
  {
    id: 'minus-one-means-unsolved',
    title: '−1 means “not computed”',
    explanation:
      'That mark is safe where no value is negative, but here a lead can be −1, and on some rows ' +
      'every lead is. The memo then finds nothing solved. Mark unsolved cells with something that ' +
      'no position can be worth.',
    behaviour: {
      title: 'It is slow on a row where every lead is −1, and quick on a random row as long',
      explanation:
        'A memo may be taking −1 for “not computed”, and so solving each position again and again.',
    },
    input: [alwaysOneBehind(20)],
    symptom: 'slow',
    longInputs: [[alwaysOneBehind(100)]],
    solve: (stones: number[]) => winner(memoised(stones, -1).lead),
    countCalls: (stones: number[]) => ({
      mistaken: memoised(stones, -1).calls,
      right: memoised(stones, undefined).calls,
    }),
  },
];

export default mistakes;
