import type { Mistake } from '../../core/mistake.ts';
import { stoneGameV } from './fastest.ts';
import { stoneGameV as tieOverwrites } from './listings/mistakes/tie-overwrites.ts';

/** Where a search departs from the lesson's. */
interface Changes {
  /** How many cuts are tried, the most even first. */
  tries?: number;
  onTie?: 'front' | 'back';
}

function searched({ tries, onTie }: Changes): (stones: number[]) => number {
  return (stones) => {
    const prefix = [0];
    stones.forEach((stone, i) => prefix.push(prefix[i] + stone));
    const memo = new Map<number, number>();

    function f(from: number, to: number): number {
      const key = from * prefix.length + to;
      const known = memo.get(key);
      if (known !== undefined) return known;
      const gap = (cut: number): number => Math.abs(2 * prefix[cut] - prefix[from] - prefix[to]);
      const cuts: number[] = [];
      for (let cut = from + 1; cut < to; cut++) cuts.push(cut);
      if (tries) cuts.sort((a, b) => gap(a) - gap(b)).splice(tries);

      let best = 0;
      for (const cut of cuts) {
        const front = prefix[cut] - prefix[from];
        const back = prefix[to] - prefix[cut];
        const tie = front === back;
        if (tie ? onTie !== 'back' : front < back) best = Math.max(best, front + f(from, cut));
        if (tie ? onTie !== 'front' : back < front) best = Math.max(best, back + f(cut, to));
      }
      memo.set(key, best);
      return best;
    }

    return f(0, stones.length);
  };
}

const mistakes: Mistake[] = [
  {
    id: 'greedy',
    title: 'Making the most even cut',
    explanation:
      'That scores the most now, but the part that is kept may have little more to give: one ' +
      'stone ends the game. Judge each cut by the kept sum plus the best score from that part.',
    behaviour: {
      title: 'It plays as if it always made the most even cut',
      explanation:
        'It may be choosing by this turn’s score alone. A lighter part with more stones can ' +
        'bring more in the end.',
    },
    input: [[2, 2, 2, 5]],
    symptom: 'wrong',
    solve: searched({ tries: 1 }),
  },
  {
    id: 'near-the-middle',
    title: 'Trying only the three most even cuts',
    explanation:
      'Nothing holds the best cut near the balance point. Try every ' +
      'cut, or keep running maxima that cover them all.',
    behaviour: {
      title: 'It plays as if only the three most even cuts were allowed',
      explanation:
        'It may be looking only around the balance point. The best cut can lie well away from it.',
    },
    input: [[24, 1, 1, 1, 1, 1, 4, 13, 13]],
    symptom: 'wrong',
    solve: searched({ tries: 3 }),
  },
  {
    id: 'tie-keeps-left',
    title: 'Keeping the left part on a tie',
    explanation:
      'Equal sums score the same now, but the two parts have different futures, and Alice ' +
      'chooses. Try both.',
    behaviour: {
      title: 'It plays as if a tie always kept the left part',
      explanation:
        'A tie may be falling into just one branch of an if and else. Alice may keep either part.',
    },
    input: [[2, 1, 1]],
    symptom: 'wrong',
    solve: searched({ onTie: 'front' }),
    variants: [
      {
        title: 'It plays as if a tie always kept the right part',
        solve: searched({ onTie: 'back' }),
      },
    ],
  },
  {
    id: 'tie-overwrites',
    title: 'A tie overwrites the best so far',
    explanation:
      'The branch for a tie picks the better of its two parts, and forgets to compare that ' +
      'with the earlier cuts. An even cut is not always the best one.',
    behaviour: {
      title: 'It plays as if an even cut ruled out the cuts before it',
      explanation:
        'The branch for equal sums may be assigning to the best so far without comparing with it.',
    },
    input: [[4, 2, 2, 1, 9]],
    symptom: 'wrong',
    solve: tieOverwrites,
    hasListing: true,
  },
  {
    id: 'sorts-first',
    title: 'Sorting the row first',
    explanation:
      'A cut parts the row where it lies, so the order decides which parts can be made. ' +
      'Sorting makes it another game.',
    behaviour: {
      title: 'It answers as if the row were sorted',
      explanation: 'It may be sorting the stones. Their order decides which parts a cut can make.',
    },
    input: [[1, 2, 1]],
    symptom: 'wrong',
    solve: (stones: number[]) => stoneGameV(stones.toSorted((a, b) => a - b)),
  },
];

export default mistakes;
