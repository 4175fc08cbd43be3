// Memos whose sentinel for "unsolved" is also a real value.
import { describe, expect, test } from 'vitest';
import { isAllowed } from '../../solvers/input/check.ts';
import { randomInteger, seededRandom } from '../../solvers/core/random.ts';
import { readRules } from '../../solvers/rules/read.ts';
import { allows } from '../../solvers/rules/rules.ts';
import { loadExam } from '../../src/catalog/exams.ts';
import { judge } from '../../src/judge/judge.ts';
import { numbersIn, withSentinels } from '../../src/judge/sentinels.ts';
import { inProcess, TIMEOUT } from './in-process.ts';
import { prefixSums } from './shortcuts/tools.ts';

const [iii, viii] = await Promise.all(['iii', 'viii'].map(loadExam));

const rowsAgainst = (exam, sentinel) =>
  exam
    .againstSentinel(Math.abs(sentinel))
    .filter((args) => isAllowed(exam.problem.official, args))
    .flat();

/** Round numbers, the ends of the range, and seeded ones of every length. */
function sentinelsUpTo(most) {
  const random = seededRandom(1);
  const powers = Array.from({ length: 10 }, (_, power) => 10 ** power);
  const drawn = powers.flatMap((power) =>
    [1, 2, 3].map(() => randomInteger(random, power, 10 * power)),
  );
  return [...powers, ...drawn, 1001, most].filter((sentinel) => sentinel <= most);
}

test.each([
  ['dp = [-10**7] * n', 1e7],
  ['const int UNSET = 1e7 + 7;', 10_000_007],
  ['NONE = -10 ** 6 - 7', 1_000_007],
  ['NONE = 10 ** 6 - 1', 999_999],
  ['fill(1E+6)', 1e6],
  ['Arrays.fill(memo, 1_000_000L);', 1e6],
  ["vector<int> dp(n, 1'000'000);", 1e6],
  ['int none = 0x3f3f;', 0x3f3f],
  ['const UNSET = -(1 << 20);', 2 ** 20],
  ['new Array(n).fill(-Math.pow(10, 7))', 1e7],
  ['LOW = -2 * 10**5 * 3', 600_000],
  ['Arrays.fill(memo, 0, 50000, -9);', 9],
  ['memo = [-7.0] * n', 7],
])('%s holds %i', (source, number) => {
  expect(numbersIn(source)).toContain(number);
});

test('names, fractions and a test’s data are not sentinels', () => {
  expect(numbersIn('dp2 = int32(x1) * 0.5; check([11, -12, 13], 9)')).toEqual([9]);
});

test('a file full of numbers gets a bounded number of cases', () => {
  const source = Array.from({ length: 5_000 }, (_, k) => `x = ${k}`).join('\n');
  const [{ sentinels }] = withSentinels([], iii, `${source}\n${'1 + '.repeat(100_000)}1`);
  expect(new Set(sentinels.values()).size).toBe(20);
});

/** What a memo holds for a position, given the lead of the player to move and the sum of the stones left. */
const HELD = {
  'the lead': (lead) => lead,
  'the total': (lead, left) => (left + lead) / 2,
  'Alice’s lead': (lead, _, turn) => (turn ? -lead : lead),
  'Alice’s total': (lead, left, turn) => (left + (turn ? -lead : lead)) / 2,
};

describe('Game III', () => {
  /** The most calls that one position costs a memo which takes `sentinel` for unsolved. */
  function mostCalls(stones, held, sentinel) {
    const n = stones.length;
    const leads = new Float64Array(n + 1);
    const calls = [0, 1].map(() => new Float64Array(n + 3).fill(1));
    let most = 1;
    for (let at = n - 1, left = 0; at >= 0; at--) {
      left += stones[at];
      leads[at] = -Infinity;
      for (let to = at + 1, taken = 0; to <= Math.min(at + 3, n); to++) {
        leads[at] = Math.max(leads[at], (taken += stones[to - 1]) - leads[to]);
      }
      for (const turn of [0, 1]) {
        if (held(leads[at], left, turn) !== sentinel) continue;
        for (const taken of [1, 2, 3]) calls[turn][at] += calls[1 - turn][at + taken];
        most = Math.max(most, calls[turn][at]);
      }
    }
    return most;
  }

  test.each(Object.keys(HELD))('a memo of %s makes billions of calls with any sentinel', (kind) => {
    const sentinels = sentinelsUpTo(24_950_000)
      .flatMap((sentinel) => [sentinel, -sentinel])
      // Two neighbours cannot both have such a lead, so these are never exponential.
      .filter((sentinel) => kind !== 'the lead' || sentinel >= -500);
    const isQuick = (sentinel) =>
      rowsAgainst(iii, sentinel).every((row) => mostCalls(row, HELD[kind], sentinel) < 1e10);
    expect(sentinels.filter(isQuick)).toEqual([]);
  });

  function judgeMemo(sentinel) {
    function solve(stones) {
      // This process has too small a stack for the longest rows.
      if (stones.length > 1_000) return iii.problem.solve(stones);
      const memo = stones.map(() => sentinel);
      let calls = 0;
      function lead(at) {
        if (++calls > 1e6) throw TIMEOUT;
        if (at === stones.length) return 0;
        if (memo[at] !== sentinel) return memo[at];
        let best = -Infinity;
        for (let to = at + 1, taken = 0; to <= Math.min(at + 3, stones.length); to++) {
          best = Math.max(best, (taken += stones[to - 1]) - lead(to));
        }
        return (memo[at] = best);
      }
      return ['Bob', 'Tie', 'Alice'][Math.sign(lead(0)) + 1];
    }
    return judge(iii, { ...inProcess(() => solve, true), source: `memo.fill(${sentinel})` });
  }

  test.each([
    [-1, 100, 'minus-one-means-unsolved', 'every lead is −1'],
    [-317, 90, 'number-means-unsolved', 'the value 317 or −317'],
    [123_456, 338, 'number-means-unsolved', 'the value 123,456 or −123,456'],
  ])(
    'the judge finds the sentinel %i too slow on %i stones',
    async (sentinel, length, id, title) => {
      const { verdict, input, diagnosis, message } = await judgeMemo(sentinel);
      expect([verdict, input[0].length, diagnosis.id]).toEqual(['too-slow', length, id]);
      expect(diagnosis.title).toContain(title);
      expect(message).toContain('LeetCode’s tests may miss it');
    },
  );

  test.each([-1e6, 1e9])('the harmless sentinel %i is accepted', async (sentinel) => {
    expect((await judgeMemo(sentinel)).verdict).toBe('accepted');
  });
});

/** How many positions of Game VIII have this lead. */
function countWithLead(stones, sentinel) {
  let prefix = stones.reduce((sum, stone) => sum + stone);
  const leads = [prefix];
  for (let at = stones.length - 1; at > 1; at--) {
    leads.push(Math.max(leads.at(-1), (prefix -= stones[at]) - leads.at(-1)));
  }
  return leads.filter((lead) => lead === sentinel).length;
}

test('Game VIII: any sentinel that can repeat is the lead of 99 positions in a row', () => {
  const sentinels = [...sentinelsUpTo(1e9), ...sentinelsUpTo(10_000).map((sentinel) => -sentinel)];
  const isMissed = (sentinel) =>
    rowsAgainst(viii, sentinel).every((row) => countWithLead(row, sentinel) < 99);
  expect(sentinels.filter(isMissed)).toEqual([]);
});

test('Game III: a lead of −501 to −1,000 repeats on a whole row, which is quadratic', () => {
  for (const sentinel of [501, 1_000]) {
    const row = rowsAgainst(iii, sentinel).at(-1);
    expect([row.length, new Set(row)]).toEqual([50_000, new Set([-sentinel])]);
  }
});

test.each([-1, 1, -9_999, 20_001])(
  'Game VIII: with %i, a table of Alice’s lead for each player forgets a whole row',
  (sentinel) => {
    // One table holds the lead of the player to move, and the other holds minus that.
    const longest = rowsAgainst(viii, sentinel).at(-1);
    expect(countWithLead(longest, Math.abs(sentinel))).toBe(99_999);
  },
);

describe('a game made from rules', () => {
  /** The most calls that one position costs a memo which takes `sentinel` for unsolved. */
  function mostCalls({ from, take, win, twist }, row, held, sentinel) {
    const before = prefixSums(row);
    const best = win === 'least' ? Math.min : Math.max;
    const solved = new Map();
    let most = 1;
    function solve(left, right, last, turn) {
      const key = ((left * 1024 + right) * 10 + last) * 2 + turn;
      if (solved.has(key)) return solved.get(key);
      let [lead, calls] = [undefined, 1];
      for (const count of take) {
        if (count > right - left || !allows(twist, last, count)) continue;
        for (const atRight of from === 'ends' ? [0, count] : [0]) {
          const [start, end] = [left + count - atRight, right - atRight];
          const reply = solve(start, end, twist === 'none' ? 0 : count, 1 - turn);
          const worth = before[right] - before[left] - before[end] + before[start] - reply.lead;
          [lead, calls] = [best(lead ?? worth, worth), calls + reply.calls];
        }
      }
      lead ??= 0;
      if (held(lead, before[right] - before[left], turn) !== sentinel) calls = 1;
      most = Math.max(most, calls);
      return solved.set(key, { lead, calls }).get(key);
    }
    solve(0, row.length, 0, 0);
    return most;
  }

  test.each([
    ['from=front&take=1,2&win=most', 'the lead', [-2, -1, 0, 1, 7, -499]],
    ['from=front&take=1,2&win=most', 'Alice’s lead', [-1, 1_000, -9_999]],
    ['from=front&take=1,3,4&win=most', 'the total', [-1, 1_001, -9_999]],
    ['from=front&take=3,5,7&win=least', 'the lead', [-1, 1, -300, 1_000]],
    ['from=front&take=1,3,4&win=least', 'Alice’s lead', [-1, 77]],
    ['from=front&take=1,3,4&win=most&twist=no-repeat', 'the lead', [0, -1, -5]],
    ['from=front&take=1,2,3&win=most&twist=no-repeat', 'the lead', [-1]],
    ['from=front&take=1,3,4&win=most&twist=up-to-double', 'the lead', [-2, 2]],
    ['from=ends&take=1,2&win=most', 'the lead', [-1, 3, -1_000]],
    ['from=ends&take=1,2&win=most', 'the total', [-1, -9_999]],
    ['from=ends&take=1,2&win=least', 'Alice’s lead', [-2]],
    ['from=ends&take=2,3&win=most', 'the lead', [-1]],
    ['from=ends&take=2,5,7&win=most', 'the lead', [-1]],
    ['from=ends&take=1,3,4&win=most&twist=no-repeat', 'the lead', [-1]],
    ['from=ends&take=2,3&win=least&twist=no-less', 'the lead', [0]],
  ])(
    'in %s, a memo of %s makes billions of calls with each of %j',
    async (name, kind, sentinels) => {
      const exam = await loadExam(name);
      const isQuick = (sentinel) =>
        (sentinel === 0
          ? exam.hardInputs.flat()
          : exam.againstSentinel(Math.abs(sentinel)).flat()
        ).every(
          (row) =>
            !isAllowed(exam.problem.official, [row]) ||
            mostCalls(readRules(name), row, HELD[kind], sentinel) < 1e10,
        );
      expect(sentinels.filter(isQuick)).toEqual([]);
    },
  );
});

test.each([
  'from=front&take=9&win=least',
  'from=front&take=8,9&win=most&twist=no-repeat',
  'from=ends&take=9&win=most',
  'from=ends&take=1,2,3,4,5,6,7,8,9&win=least&twist=no-less',
  'from=heap&take=9&win=not-last',
  'from=heap&take=1,2&win=last&twist=no-less',
])('in %s, every case that is built keeps to the constraints', async (name) => {
  const { problem, hardInputs, againstSentinel = () => [] } = await loadExam(name);
  const inputs = [...hardInputs, ...[1, 999, 20_001, 1e9].flatMap(againstSentinel)];
  expect(inputs.length).toBeGreaterThan(1);
  expect(inputs.filter((args) => !isAllowed(problem.official, args))).toEqual([]);
});
