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
    listing.replace(/best = true;\s+break;/, 'return true;'),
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

export const borderline: Contender[] = [
  ...['ts', 'cpp', 'java'].map(forgetsWins),
  canIWin('only-losses-largest-first.js', false, largestFirst('new Int8Array(2 << m)', '')),
  canIWin('largest-first.js', true, largestFirst('{}', 'memo[used] = 1;')),
  canIWin('text-keys.js', true, TEXT_KEYS),
  canIWin('tuple-keys.py', true, TUPLE_KEYS),
  { game: 'stone-game-iv', file: 'cached.py', source: SQUARES_MEMO, isAccepted: true },
];
