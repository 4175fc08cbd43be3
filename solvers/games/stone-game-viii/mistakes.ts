import type { Mistake } from '../../core/mistake.ts';
import { sumOf } from '../../core/picture.ts';
import { stoneGameVIII as mergesOne } from './listings/mistakes/merges-one.ts';

/** What each first move scores: the sums of two stones, of three, and so on. */
function mergeSums(stones: readonly number[]): number[] {
  let sum = 0;
  return stones.map((stone) => (sum += stone)).slice(1);
}

function mayPass(stones: number[]): number {
  return mergeSums(stones).reduceRight((best, sum) => Math.max(best, sum - best), 0);
}

/** Of equal sums, it merges the most stones. */
function greedy(stones: number[]): number {
  let largest = -Infinity;
  let lead = 0;
  for (const sum of mergeSums(stones).reverse()) {
    if (sum <= largest) continue;
    largest = sum;
    lead = sum - lead;
  }
  return lead;
}

/** The memo's listing, with a mark of one's choosing for an unsolved state. */
function memoised(stones: readonly number[], unsolved?: number): { lead: number; calls: number } {
  const sums = mergeSums(stones);
  const memo = sums.map(() => unsolved);
  let calls = 0;
  function d(i: number): number {
    calls++;
    if (i === sums.length) return 0;
    const known = memo[i];
    if (known !== undefined && known !== unsolved) return known;
    let best = -Infinity;
    for (let j = i; j < sums.length; j++) {
      best = Math.max(best, sums[j] - d(j + 1));
    }
    memo[i] = best;
    return best;
  }
  const lead = d(0);
  return { lead, calls };
}

/** `rowOf` gives a row on which every position is worth the mark. */
function unsolvedMark(
  unsolved: number,
  rowOf: (length: number) => number[],
): Pick<
  Extract<Mistake, { symptom: 'slow' }>,
  'symptom' | 'input' | 'longInputs' | 'solve' | 'countCalls'
> {
  return {
    symptom: 'slow',
    input: [rowOf(16)],
    longInputs: [[rowOf(100)]],
    solve: (stones: number[]) => memoised(stones, unsolved).lead,
    countCalls: (stones: number[]) => ({
      mistaken: memoised(stones, unsolved).calls,
      right: memoised(stones).calls,
    }),
  };
}

const mistakes: Mistake[] = [
  {
    id: 'merges-one',
    title: 'Letting Alice merge one stone',
    explanation:
      'A move merges at least two stones. Running the loop down to the first stone lets Alice ' +
      'score it alone and hand Bob the whole row. Stop at the second.',
    behaviour: {
      title: 'It plays as if the first move could take one stone',
      explanation:
        'The loop may run one step too far, or the answer may be read from the state before ' +
        'the first stone. A move merges at least two.',
    },
    input: [[-1, 0]],
    symptom: 'wrong',
    solve: mergesOne,
    hasListing: true,
  },
  {
    id: 'best-starts-at-zero',
    title: 'The best so far starts at 0',
    explanation:
      'That lets the mover pass and end the game. With two stones left they must be merged, ' +
      'whatever they add up to. Start below every lead, or from that last merge.',
    behaviour: {
      title: 'It plays as if a player could pass',
      explanation:
        'The best so far may start at 0, or “go on” may be allowed at the last stone. The last ' +
        'merge has to be made, even at a loss.',
    },
    input: [[-1, 0]],
    symptom: 'wrong',
    solve: mayPass,
  },
  {
    id: 'merges-everything',
    title: 'Merging everything at once',
    explanation:
      'With no negative stones that is best. With them, a shorter merge can leave the ' +
      'opponent nothing but bad sums.',
    behaviour: {
      title: 'It answers with the sum of the row',
      explanation:
        'That is right only where no shorter merge does better. It may never be weighing a ' +
        'prefix against the opponent’s best lead after it.',
    },
    input: [[-1, 0, 0]],
    symptom: 'wrong',
    solve: (stones: number[]) => sumOf(stones),
  },
  {
    id: 'greedy',
    title: 'Taking the largest prefix',
    explanation:
      'A merge also decides which sums the opponent can still reach. Judge each by its sum ' +
      'minus the opponent’s best lead afterwards.',
    behaviour: {
      title: 'It plays as if it always took the largest prefix',
      explanation:
        'It may be choosing by the sum alone, without taking away the opponent’s best lead on ' +
        'what is left.',
    },
    input: [[-2, -1, 1]],
    symptom: 'wrong',
    solve: greedy,
    variants: [
      {
        title: 'It answers with the largest prefix sum',
        solve: (stones: number[]) => mergeSums(stones).reduce((a, b) => Math.max(a, b)),
      },
    ],
  },
  {
    id: 'minus-one-means-unsolved',
    title: '−1 means “not computed”',
    explanation:
      'A lead can be −1, and on some rows every lead is. The memo takes each for unsolved and ' +
      'solves it again. Mark unsolved cells with something that no position can be worth.',
    behaviour: {
      title: 'It is slow on a row where every position is worth −1',
      explanation:
        'A memo may be taking −1 for “not computed”, and so solving each position again and again.',
    },
    ...unsolvedMark(-1, (length) => [-1, -1, ...new Array<number>(length - 3).fill(0), 1]),
  },
  {
    id: 'zero-means-unsolved',
    title: '0 means “not computed”',
    explanation:
      'On a row of zeros every lead is 0, so the memo never finds anything solved. Mark ' +
      'unsolved cells with something that no position can be worth.',
    behaviour: {
      title: 'It is slow on a row of zeros',
      explanation:
        'On this row every position is worth 0. A memo may be taking 0 for “not computed”, and ' +
        'so solving each position again and again.',
    },
    ...unsolvedMark(0, (length) => new Array<number>(length).fill(0)),
  },
];

export default mistakes;
