// Games II, III and VIII.
import { each, memoLead, NARROW, prefixSums, prunedLead, shortSightedLead, sum } from './tools.ts';

/** `isTried(x, m)` prunes a move. Taking everything is always tried. */
function pileMoves(piles, isTried = () => true) {
  const before = prefixSums(piles);
  return ([i, m]) =>
    Array.from({ length: Math.min(2 * m, piles.length - i) }, (_, k) => k + 1)
      .filter((x) => isTried(x, m) || i + x === piles.length)
      .map((x) => [before[i + x] - before[i], [i + x, Math.max(m, x)]]);
}

const total = (piles, lead) => (sum(piles) + lead) / 2;
const search = (piles, options = {}) =>
  total(piles, memoLead([0, 1], pileMoves(piles, options.isTried), options));

/** Stops trying longer moves once so many in a row have been no better. */
function givingUp(piles, patience) {
  const [moves, memo] = [pileMoves(piles), new Map()];
  function lead([i, m]) {
    if (i + 2 * m >= piles.length) return sum(piles.slice(i));
    if (memo.has(128 * i + m)) return memo.get(128 * i + m);
    let [best, misses] = [-Infinity, 0];
    for (const [points, next] of moves([i, m])) {
      const worth = points - lead(next);
      [best, misses] = worth >= best ? [worth, 0] : [best, misses + 1];
      if (misses === patience) break;
    }
    memo.set(128 * i + m, best);
    return best;
  }
  return total(piles, lead([0, 1]));
}

const ii = {
  ...each(
    'looks ahead',
    [2, 3, 4, 6],
    (depth) => (piles) => total(piles, shortSightedLead([0, 1], pileMoves(piles), depth)),
  ),
  ...each(
    'tries only the shortest and longest',
    [1, 2, 4, 8],
    (k) => (piles) => search(piles, { isTried: (x, m) => x <= k || x > 2 * m - k }),
  ),
  ...each(
    'never takes fewer than M minus',
    [0, 2, 5, 10],
    (k) => (piles) => search(piles, { isTried: (x, m) => x >= m - k }),
  ),
  ...each(
    'gives up after worse moves:',
    [1, 2, 4, 8, 12],
    (patience) => (piles) => givingUp(piles, patience),
  ),
  ...each(
    'keys on M plus i times',
    [4, 10, 16, 20],
    (width) => (piles) => search(piles, { key: ([i, m]) => width * i + m }),
  ),
  ...each(
    'keys on an M of at most',
    [4, 10, 16, 20],
    (most) => (piles) => search(piles, { key: ([i, m]) => 128 * i + Math.min(m, most) }),
  ),
  'keeps leads in int16': (piles) => search(piles, { store: NARROW.int16 }),
  'stores values that alpha-beta cut off': (piles) =>
    total(piles, prunedLead([0, 1], pileMoves(piles))),
};

const winner = (lead) => ['Bob', 'Tie', 'Alice'][Math.sign(lead) + 1];

/** With `totals`, a cell holds the total of the player to move. */
function table(
  stones,
  { store = (v) => v, isTried = () => true, totals = false, leftAs = (v) => v },
) {
  const cells = new Float64Array(stones.length + 1);
  let left = 0;
  for (let i = stones.length - 1; i >= 0; i--) {
    left = leftAs(left + stones[i]);
    let best = -Infinity;
    for (let x = 1, taken = 0; x <= 3 && i + x <= stones.length; x++) {
      taken += stones[i + x - 1];
      if (isTried(x, i, stones)) best = Math.max(best, (totals ? left : taken) - cells[i + x]);
    }
    cells[i] = store(best);
  }
  return winner(totals ? 2 * cells[0] - left : cells[0]);
}

const exact = (stones) => table(stones, {});

const iii = {
  ...each(
    'reads only the first',
    [100, 1_000, 10_000, 49_990],
    (most) => (stones) => exact(stones.slice(0, most)),
  ),
  'keeps leads in int16': (stones) => table(stones, { store: NARROW.int16 }),
  ...each(
    'keeps totals in',
    ['int16', 'float'],
    (type) => (stones) => table(stones, { store: NARROW[type], totals: true }),
  ),
  'keeps the sum in a float': (stones) => table(stones, { leftAs: NARROW.float, totals: true }),
  ...each(
    'never ends a longer move on a stone below',
    [0, -500, -999],
    (low) => (stones) => table(stones, { isTried: (x, i) => x === 1 || stones[i + x - 1] >= low }),
  ),
  ...each(
    'never leaves a next stone above',
    [0, 500, 999],
    (high) => (stones) => table(stones, { isTried: (x, i) => x === 3 || !(stones[i + x] > high) }),
  ),
  ...each(
    'holds leads within',
    [1e4, 1e6, 1e7],
    (most) => (stones) => table(stones, { store: (lead) => Math.min(lead, most) }),
  ),
  ...each(
    'gives Alice a positive row longer than',
    [12, 100, 1_000],
    (n) => (stones) =>
      stones.length > n && stones.every((stone) => stone > 0) ? 'Alice' : exact(stones),
  ),
  ...each(
    'has no tie on a row longer than',
    [100, 10_000],
    (n) => (stones) => (stones.length > n && exact(stones) === 'Tie' ? 'Bob' : exact(stones)),
  ),
  'drops zeros': (stones) => exact(stones.filter(Boolean)),
};

/** `isTried(i, sums)` prunes the merge that ends at stone i. Merging everything is always tried. */
function merging(stones, { store = (v) => v, isTried = () => true }) {
  const sums = prefixSums(stones).slice(1);
  let best = store(sums.at(-1));
  for (let i = stones.length - 2; i >= 1; i--) {
    if (isTried(i, sums)) best = store(Math.max(best, sums[i] - best));
  }
  return best;
}

/** Tries the next few merges, and merging everything. */
function windowed(stones, width) {
  const sums = prefixSums(stones).slice(1);
  const worths = new Float64Array(sums.length).fill(sums.at(-1));
  let lead = sums.at(-1);
  // A queue of the merges in reach, each worth less than the one before it.
  const queue = [];
  for (let i = stones.length - 2, head = 0; i >= 1; i--) {
    worths[i] = sums[i] - lead;
    while (queue.length > head && worths[queue.at(-1)] <= worths[i]) queue.pop();
    queue.push(i);
    if (queue[head] >= i + width) head++;
    lead = Math.max(sums.at(-1), worths[queue[head]]);
  }
  return lead;
}

function amongLargest(stones, count) {
  const least =
    prefixSums(stones)
      .slice(2)
      .sort((a, b) => b - a)[count - 1] ?? -Infinity;
  return merging(stones, { isTried: (i, sums) => sums[i] >= least });
}

const viii = {
  ...each(
    'tries merges of at most',
    [2, 10, 100, 1_000, 10_000, 50_000],
    (width) => (stones) => windowed(stones, width),
  ),
  ...each(
    'tries only the largest sums:',
    [2, 10, 100, 1_000],
    (count) => (stones) => amongLargest(stones, count),
  ),
  ...each(
    'tries only the last',
    [100, 10_000, 65_536],
    (count) => (stones) => merging(stones, { isTried: (i) => i >= stones.length - count }),
  ),
  ...each(
    'tries only the first',
    [100, 10_000, 65_536],
    (count) => (stones) => merging(stones, { isTried: (i) => i < count }),
  ),
  ...each(
    'keeps leads in',
    ['int16', 'float'],
    (type) => (stones) => merging(stones, { store: NARROW[type] }),
  ),
  'tries only positive sums': (stones) => merging(stones, { isTried: (i, sums) => sums[i] > 0 }),
  'stops only before a negative stone': (stones) =>
    merging(stones, { isTried: (i) => stones[i + 1] < 0 }),
  'never ends a merge on a negative stone': (stones) =>
    merging(stones, { isTried: (i) => i === 1 || stones[i] >= 0 }),
};

export default { ii, iii, viii };
