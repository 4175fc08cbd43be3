// Solutions near the judge's limits: right ones in slow styles, and wasteful ones in quick styles.
import { readFileSync } from 'node:fs';

export interface Contender {
  game: string;
  /** Its extension gives the language. */
  file: string;
  source: string;
  isAccepted: boolean;
}

function canIWin(file: string, isAccepted: boolean, source: string): Contender {
  return { game: 'can-i-win', file, source, isAccepted };
}

/** The memo listing, returning a win without storing it. */
function forgetsWins(language: string): Contender {
  const listing = readFileSync(`solvers/games/can-i-win/listings/memo.${language}`, 'utf8');
  return canIWin(
    `only-losses.${language}`,
    false,
    listing.replace(/best = (true;|True)\s+break;?/, 'return $1'),
  );
}

const largestFirst = (memo: string, onWin: string): string => `var canIWin = function (m, target) {
  if (m * (m + 1) / 2 < target) return false;
  const memo = ${memo};
  const wins = (used, needed) => {
    if (memo[used]) return memo[used] > 0;
    for (let k = m; k > 0; k--) {
      if (used >> k & 1) continue;
      if (k >= needed || !wins(used | 1 << k, needed - k)) { ${onWin} return true; }
    }
    memo[used] = -1;
    return false;
  };
  return wins(0, target);
};`;

const TEXT_KEYS = `var canIWin = function (m, target) {
  if (m * (m + 1) / 2 < target) return false;
  const memo = new Map();
  const wins = (left, needed) => {
    if (left.at(-1) >= needed) return true;
    const key = left.join();
    if (!memo.has(key)) memo.set(key, left.some((k) => !wins(left.filter((j) => j !== k), needed - k)));
    return memo.get(key);
  };
  return wins(_.range(1, m + 1), target);
};`;

const TUPLE_KEYS = `class Solution:
    def canIWin(self, m, target):
        @cache
        def wins(left, needed):
            if left[-1] >= needed: return True
            return any(not wins(left[:i] + left[i + 1:], needed - k) for i, k in enumerate(left))
        return m * (m + 1) // 2 >= target and wins(tuple(range(1, m + 1)), target)`;

const SQUARES_MEMO = `class Solution:
    def winnerSquareGame(self, n):
        @cache
        def wins(left):
            for k in range(1, isqrt(left) + 1):
                if not wins(left - k * k): return True
            return False
        return wins(n)`;

/** A table of Alice's lead for each player, in which −1 also means "not computed yet". */
const TWO_TABLES = {
  js: `function stoneGameVIII(stones) {
  let sum = 0;
  const sums = stones.map((stone) => (sum += stone));
  const memo = [0, 1].map(() => stones.map(() => -1));
  function lead(i, turn) {
    const points = turn ? -sums[i] : sums[i];
    if (i === sums.length - 1) return points;
    if (memo[turn][i] !== -1) return memo[turn][i];
    return (memo[turn][i] = (turn ? Math.min : Math.max)(points + lead(i + 1, 1 - turn), lead(i + 1, turn)));
  }
  return lead(1, 0);
}`,
  py: `def stoneGameVIII(stones):
    sums = list(accumulate(stones))
    memo = [[-1] * len(sums) for turn in (0, 1)]
    def lead(i, turn):
        points = -sums[i] if turn else sums[i]
        if i == len(sums) - 1: return points
        if memo[turn][i] == -1:
            memo[turn][i] = (min if turn else max)(points + lead(i + 1, 1 - turn), lead(i + 1, turn))
        return memo[turn][i]
    return lead(1, 0)`,
  java: `class Solution {
  int[] sums;
  int[][] memo;
  public int stoneGameVIII(int[] stones) {
    Arrays.parallelPrefix(sums = stones, Integer::sum);
    memo = new int[2][sums.length];
    for (int[] table : memo) Arrays.fill(table, -1);
    return lead(1, 0);
  }
  int lead(int i, int turn) {
    int points = turn == 0 ? sums[i] : -sums[i];
    if (i == sums.length - 1) return points;
    if (memo[turn][i] != -1) return memo[turn][i];
    int take = points + lead(i + 1, 1 - turn), skip = lead(i + 1, turn);
    return memo[turn][i] = turn == 0 ? Math.max(take, skip) : Math.min(take, skip);
  }
}`,
  cpp: `class Solution {
  vector<int> sums, memo[2];
  int lead(int i, int turn) {
    int points = turn ? -sums[i] : sums[i];
    if (i + 1 == (int)sums.size()) return points;
    if (memo[turn][i] != -1) return memo[turn][i];
    int take = points + lead(i + 1, 1 - turn), skip = lead(i + 1, turn);
    return memo[turn][i] = turn ? min(take, skip) : max(take, skip);
  }
public:
  int stoneGameVIII(vector<int>& stones) {
    partial_sum(stones.begin(), stones.end(), back_inserter(sums));
    memo[0] = memo[1] = vector<int>(sums.size(), -1);
    return lead(1, 0);
  }
};`,
};

/** Game III by totals, with what is left added up at every position. */
const SUMS_AGAIN = `function stoneGameIII(stones) {
  const totals = new Array(stones.length + 3).fill(0);
  let left;
  for (let i = stones.length - 1; i >= 0; i--) {
    left = 0;
    for (let j = i; j < stones.length; j++) left += stones[j];
    totals[i] = left - Math.min(totals[i + 1], totals[i + 2], totals[i + 3]);
  }
  return ['Bob', 'Tie', 'Alice'][Math.sign(2 * totals[0] - left) + 1];
}`;

const DEEP_TEXT_KEYS = `function stoneGameIII(stones) {
  const lead = _.memoize((i, sign) => {
    if (i >= stones.length) return 0;
    const worths = [1, 2, 3].map((k) => sign * _.sum(stones.slice(i, i + k)) + lead(i + k, -sign));
    return sign > 0 ? Math.max(...worths) : Math.min(...worths);
  }, (...state) => JSON.stringify(state));
  return ['Bob', 'Tie', 'Alice'][Math.sign(lead(0, 1)) + 1];
}`;

export const borderline: Contender[] = [
  ...['ts', 'py', 'cpp', 'java'].map(forgetsWins),
  canIWin('only-losses-largest-first.js', false, largestFirst('new Int8Array(2 << m)', '')),
  canIWin('largest-first.js', true, largestFirst('{}', 'memo[used] = 1;')),
  canIWin('text-keys.js', true, TEXT_KEYS),
  canIWin('tuple-keys.py', true, TUPLE_KEYS),
  { game: 'stone-game-iv', file: 'cached.py', source: SQUARES_MEMO, isAccepted: true },
  ...Object.entries(TWO_TABLES).map(([language, source]) => ({
    game: 'stone-game-viii',
    file: `two-tables.${language}`,
    source,
    isAccepted: false,
  })),
  { game: 'stone-game-iii', file: 'sums-again.js', source: SUMS_AGAIN, isAccepted: false },
  { game: 'stone-game-iii', file: 'deep-text-keys.js', source: DEEP_TEXT_KEYS, isAccepted: true },
];
