import type { Mistake, Rewrite, Solve } from '../../core/mistake.ts';
import { sumOf } from '../../core/picture.ts';
import { stoneGameII as mShrinks } from './listings/mistakes/m-shrinks.ts';
import { stoneGameII as memoIgnoresM } from './listings/mistakes/memo-ignores-m.ts';

/** Where a memoised solution departs from the lesson's. */
interface Changes {
  reach?(m: number): number;
  key?(i: number, m: number, n: number, turn: number): number;
  /** Takes all that is left, when it is in reach, before looking in the memo. */
  shortcut?: boolean;
}

function memoised({
  reach = (m) => 2 * m,
  key = (i, m, n) => m * n + i,
  shortcut = false,
}: Changes): (piles: number[]) => number {
  return (piles) => {
    const n = piles.length;
    const memo = new Map<number, number>();
    function f(i: number, m: number, turn: number): number {
      if (i === n) return 0;
      const left = (): number => sumOf(piles, { from: i, to: n });
      if (shortcut && i + 2 * m >= n) return left();
      const slot = key(i, m, n, turn);
      const known = memo.get(slot);
      if (known !== undefined) return known;
      let reply = Infinity;
      for (let x = 1; x <= reach(m) && i + x <= n; x++) {
        reply = Math.min(reply, f(i + x, Math.max(m, x), 1 - turn));
      }
      const best = left() - reply;
      memo.set(slot, best);
      return best;
    }
    return f(0, 1, 0);
  };
}

const greedy: Solve = (piles: number[]) => {
  let alice = 0;
  for (let i = 0, m = 1, turn = 0; i < piles.length; turn++) {
    m *= 2;
    const to = Math.min(i + m, piles.length);
    if (turn % 2 === 0) alice += sumOf(piles, { from: i, to });
    i = to;
  }
  return alice;
};

const oneShort = (m: number): number => 2 * m - 1;
const byPileAndTurn: Changes['key'] = (i, _m, _n, turn) => 2 * i + turn;

/** A name or a sum that is a later argument, a second index or the whole of an assignment. */
const NEXT_M = /(?<=, ?|\]\[|[^=<>!]= ?)\w+( ?[+-] ?\w+)*(?=[,)\];]|$)/g;
const RAISE_M: Rewrite[] = [
  { find: NEXT_M, js: 'Math.max(NAME, $&)', py: 'max(NAME, $&)' },
  { find: NEXT_M, js: 'Math.max($&, NAME + 1)', py: 'max($&, NAME + 1)' },
];
const WIDEN_KEY: Rewrite = {
  find: /(?<=\w ?= ?)(\w+|`.*`)(?=;?$)/g,
  js: '[$&, NAME].join()',
  py: '($&, NAME)',
};

const mistakes: Mistake[] = [
  {
    id: 'greedy',
    title: 'Always taking as many piles as allowed',
    explanation:
      'A big move wins the most stones now, but it raises M for the opponent too, and can put ' +
      'the richest piles within their reach. No rule of thumb says when to hold back: try ' +
      'every X, and judge each by what it leaves the opponent.',
    behaviour: {
      title: 'It plays as if it always took as many piles as allowed',
      explanation:
        'It may try only the longest move, or keep the last move that it tried instead of the ' +
        'best. A big move raises M for the opponent too, so every X has to be compared.',
    },
    input: [[1, 1, 1, 2]],
    symptom: 'wrong',
    solve: greedy,
  },
  {
    id: 'memo-ignores-m',
    title: 'A memo keyed on i alone',
    explanation:
      'Play can arrive at the same pile with different values of M, and a larger M allows ' +
      'more moves. A memo that knows only i stores the value for whichever M came first, then ' +
      'hands it back for all the others. Key it on both i and M. Never raising M gives the ' +
      'same wrong answers.',
    behaviour: {
      title: 'It plays as if M never grew',
      explanation:
        'The next turn may be given the old M, or one worked out from X − 1. The loop over X ' +
        'may stop at 2. Or a memo may leave M out of its key, and hand back a value that was ' +
        'found for another M.',
    },
    input: [[1, 1, 1, 1, 2]],
    symptom: 'wrong',
    solve: memoIgnoresM,
    variants: [
      memoised({ key: (i) => i, shortcut: true }),
      memoised({ key: byPileAndTurn }),
      memoised({ key: byPileAndTurn, shortcut: true }),
    ].map((solve) => ({ solve, title: 'It plays as if it lost track of M' })),
    rewrites: [...RAISE_M, WIDEN_KEY],
    hasListing: true,
  },
  {
    id: 'm-shrinks',
    title: 'M = X instead of max(M, X)',
    explanation:
      'M never goes down. Setting it to X lets a player take one pile to shorten the ' +
      'opponent’s reach, which the rules do not allow. It takes a longer row for that to pay, ' +
      'so the official examples pass. Give the next call max(M, X).',
    behaviour: {
      title: 'It plays as if M could go down',
      explanation:
        'Its answers are those of a game in which M becomes X. The next turn may be given X, ' +
        'where the rules give it the larger of M and X.',
    },
    input: [[1, 1, 1, 1, 1, 1, 1, 10]],
    symptom: 'wrong',
    solve: mShrinks,
    rewrites: RAISE_M,
    hasListing: true,
  },
  {
    id: 'reach-one-short',
    title: 'X < 2M instead of X ≤ 2M',
    explanation:
      'Taking exactly 2M piles is allowed. A loop that stops one short leaves a single move ' +
      'at the start, so M never grows and the players just take turns at one pile each, as ' +
      'they do if it stops at M. In Python, remember that range leaves out its upper end.',
    behaviour: {
      title: 'It plays as if each turn took one pile',
      explanation:
        'The loop over X may stop at M or one short of 2M, or something may leave it after its ' +
        'first pass. Or every move may be scored as if it took one pile.',
    },
    input: [[1, 1]],
    symptom: 'wrong',
    solve: memoised({ reach: oneShort }),
    variants: [
      {
        solve: memoised({ reach: oneShort, shortcut: true }),
        title: 'It plays as if each turn took one pile, until two are left',
      },
    ],
    rewrites: [
      {
        find: /(?<=<=? ?|, ?|\()\b[a-z]\w*\b(?![.([])/gi,
        js: '2 * $&',
        py: '2 * $&',
      },
    ],
  },
  {
    id: 'returns-lead',
    title: 'Returning the lead, not the stones',
    explanation:
      'Working with the mover’s lead over the opponent is sound, but the question asks what Alice ' +
      'gets. The two scores add up to the total and differ by the lead, so she has ' +
      '(total + lead) / 2.',
    behaviour: {
      title: 'Its answers equal Alice’s lead, not her stones',
      explanation:
        'It may be returning the lead as it is. The two scores add up to the total and differ ' +
        'by the lead, so Alice has (total + lead) / 2.',
    },
    input: [[1, 1, 1]],
    symptom: 'wrong',
    solve: (piles: number[]) => 2 * memoised({})(piles) - sumOf(piles),
    rewrites: [
      {
        find: /(?<=\breturn )[^;]+/g,
        js: '(NAME.reduce((a, b) => a + b) + $&) / 2',
        py: '(sum(NAME) + $&) // 2',
      },
    ],
  },
  {
    id: 'memo-too-small',
    title: 'A memo of n × n cells',
    explanation:
      'M counts from one, not from zero. With a single pile M already equals n, so the ' +
      'very first call looks past the end of its row. Give each row n + 1 cells.',
    behaviour: {
      title: 'Among short rows, it fails only on a single pile',
      explanation:
        'A memo of n × n cells may have no place for M = 1 when n is 1. Or the code may read a ' +
        'second pile without checking that there is one.',
    },
    input: [[1]],
    symptom: 'crash',
    solve: memoised({
      key(i, m, n) {
        if (m >= n) throw new RangeError('an index out of bounds');
        return m * n + i;
      },
    }),
  },
];

export default mistakes;
