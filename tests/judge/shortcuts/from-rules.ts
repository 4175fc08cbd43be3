// Games made from rules: each wrong solution below, in a few games of each kind.
import { rangeInclusive } from '../../../solvers/core/range.ts';
import { judgedInput } from '../../../solvers/rules/limits.ts';
import { readRules } from '../../../solvers/rules/read.ts';
import { allows, countsUpTo } from '../../../solvers/rules/rules.ts';
import { each, memoLead, NARROW, prefixSums, prunedLead, shortSightedLead } from './tools.ts';

function rowShortcuts(rules) {
  const sign = rules.win === 'least' ? -1 : 1;
  const hasTwist = rules.twist !== 'none';
  function movesOn(row, isTried = () => true) {
    const before = prefixSums(row);
    return ([from, to, last]) =>
      rules.take
        .filter((count) => count <= to - from && allows(rules.twist, last, count))
        .flatMap((count) =>
          [
            [before[from + count] - before[from], [from + count, to, hasTwist ? count : 0]],
            [before[to] - before[to - count], [from, to - count, hasTwist ? count : 0]],
          ].slice(0, rules.from === 'ends' ? 2 : 1),
        )
        .map(([points, next]) => [sign * points, next])
        .filter(isTried);
  }
  const key = ([from, to, last]) => (1024 * from + to) * 10 + last;
  const by = (search, isTried) => (row) =>
    sign * search([0, row.length, 0], movesOn(row, isTried)) + 0;
  const memo = (options) => by((start, moves) => memoLead(start, moves, { key, ...options }));
  const isNearBest =
    (gap) =>
    ([points], _, all) =>
      all.every(([other]) => other - points < gap);
  return {
    ...each('looks ahead', [1, 3, 6], (depth) =>
      by((start, moves) => shortSightedLead(start, moves, depth)),
    ),
    ...each('starts the best at', [0, -1_000, -10_000, -32_768], (floor) => memo({ floor })),
    ...each('skips a move that takes less than another by', [500, 999], (gap) =>
      by((start, moves) => memoLead(start, moves, { key }), isNearBest(gap)),
    ),
    'keeps leads in int16': memo({ store: NARROW.int16 }),
    // With no twist, short moves first reach each position with nothing cut off, which is harmless.
    'stores values that alpha-beta cut off': by((start, moves) =>
      prunedLead(start, (state) => (hasTwist ? moves(state) : moves(state).reverse())),
    ),
    ...(hasTwist && {
      'leaves the last count out of the key': memo({ key: ([from, to]) => 1024 * from + to }),
    }),
  };
}

/** Only those that are wrong on some heap. */
function heapShortcuts(rules) {
  function table(isTried = () => true) {
    const counts = countsUpTo(rules, 1_000).filter(isTried);
    const memo = new Map();
    function wins(n, last) {
      const key = rules.twist === 'none' ? n : 1024 * n + last;
      if (!memo.has(key)) {
        const open = counts.filter((count) => count <= n && allows(rules.twist, last, count));
        memo.set(
          key,
          open.length > 0 ? open.some((count) => !wins(n - count, count)) : rules.win !== 'last',
        );
      }
      return memo.get(key);
    }
    return (n) => wins(n, 0);
  }
  const right = table();
  const shortcuts = {
    ...each('takes at most', [4, 16, 64, 100, 200, 300, 400, 500, 700, 900], (most) =>
      table((count) => count <= most),
    ),
    ...each('wins every heap above', [300, 600, 900], (most) => (n) => n > most || right(n)),
    ...each('loses every heap above', [300, 900], (most) => (n) => n <= most && right(n)),
  };
  const heaps = rangeInclusive(1, judgedInput(rules).maxSize);
  const isWrong = ([, wins]) => heaps.some((n) => wins(n) !== right(n));
  return Object.fromEntries(Object.entries(shortcuts).filter(isWrong));
}

const GAMES = [
  'from=front&take=1,2&win=most',
  'from=front&take=1,3,4&win=least',
  'from=front&take=2,3,5&win=most&twist=no-repeat',
  'from=front&take=1,2,3&win=most&twist=no-less',
  'from=front&take=1,3,4&win=most&twist=up-to-double',
  'from=ends&take=1&win=most',
  'from=ends&take=1,2&win=least',
  'from=ends&take=2,3&win=most&twist=no-repeat',
  'from=heap&take=primes&win=last',
  'from=heap&take=primes&win=not-last&twist=no-repeat',
  'from=heap&take=squares&win=not-last',
  'from=heap&take=squares&win=last&twist=no-less',
  'from=heap&take=powers&win=last&twist=up-to-double',
];

export default Object.fromEntries(
  GAMES.map((name) => {
    const rules = readRules(name);
    return [name, (rules.from === 'heap' ? heapShortcuts : rowShortcuts)(rules)];
  }),
);
