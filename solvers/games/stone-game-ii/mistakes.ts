import { sumOf } from '../../core/game.ts';
import type { Mistake, Solve } from '../../core/mistake.ts';
import { stoneGameII as mShrinks } from './mistakes/m-shrinks.ts';
import { stoneGameII as memoIgnoresM } from './mistakes/memo-ignores-m.ts';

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

const greedy: Solve = (piles) => {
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

const mistakes: Mistake[] = [
  {
    id: 'greedy',
    title: 'Always taking as many piles as allowed',
    explanation:
      'A big move wins the most stones now, but it raises M for the opponent too, and can put ' +
      'the richest piles within their reach. No rule of thumb says when to hold back: try ' +
      'every X, and judge each by what it leaves the opponent.',
    input: [1, 1, 1, 2],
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
    input: [1, 1, 1, 1, 2],
    symptom: 'wrong',
    solve: memoIgnoresM,
    // It raises M: by a max of two plain terms, or by comparing two names.
    telltale:
      /max(<\w+>)?\([\w\s+-]+,[\w\s+-]+\)|\w+ ?[<>]=? ?\w+\)? ?(\?|else\b)|if ?\(?(m ?<|\w+ ?>=? ?m\b)/i,
    variants: [
      memoised({ key: (i) => i, shortcut: true }),
      memoised({ key: byPileAndTurn }),
      memoised({ key: byPileAndTurn, shortcut: true }),
    ],
    hasListing: true,
  },
  {
    id: 'm-shrinks',
    title: 'M = X instead of max(M, X)',
    explanation:
      'M never goes down. Setting it to X lets a player take one pile to shorten the ' +
      'opponent’s reach, which the rules do not allow. It takes a longer row for that to pay, ' +
      'so the official examples pass. Give the next call max(M, X).',
    input: [1, 1, 1, 1, 1, 1, 1, 10],
    symptom: 'wrong',
    solve: mShrinks,
    hasListing: true,
  },
  {
    id: 'reach-one-short',
    title: 'X < 2M instead of X ≤ 2M',
    explanation:
      'Taking exactly 2M piles is allowed. A loop that stops one short leaves a single move ' +
      'at the start, so M never grows and the players just take turns at one pile each, as ' +
      'they do if it stops at M. In Python, remember that range leaves out its upper end.',
    input: [1, 1],
    symptom: 'wrong',
    solve: memoised({ reach: oneShort }),
    // It doubles something.
    telltale: /\b2 ?\*|\* ?2\b|<< ?1\b|\b(\w+) ?\+ ?\1\b/,
    variants: [memoised({ reach: oneShort, shortcut: true })],
  },
  {
    id: 'returns-lead',
    title: 'Returning the lead, not the stones',
    explanation:
      'Working with the mover’s lead over the opponent is sound, but the question asks what Alice ' +
      'gets. The two scores add up to the total and differ by the lead, so she has ' +
      '(total + lead) / 2.',
    input: [1, 1, 1],
    symptom: 'wrong',
    solve: (piles) => 2 * memoised({})(piles) - sumOf(piles),
  },
  {
    id: 'memo-too-small',
    title: 'A memo of n × n cells',
    explanation:
      'M counts from one, not from zero. With a single pile M already equals n, so the ' +
      'very first call looks past the end of its row. Give each row n + 1 cells.',
    input: [1],
    symptom: 'crash',
    crashingLine: /\]\s*\[/,
    solve: memoised({
      key(i, m, n) {
        if (m >= n) throw new RangeError('index error');
        return m * n + i;
      },
    }),
  },
];

export default mistakes;
