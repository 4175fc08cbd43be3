// Solutions that are right on nearly every row, and the bounds past which they are right on all.
import { describe, expect, test } from 'vitest';
import { loadExam } from '../../src/catalog/exams.ts';
import { buildStages } from '../../src/judge/cases.ts';
import { judge } from '../../src/judge/judge.ts';
import { everyRow, repeatTo } from '../../src/judge/shapes/rows.ts';
import { inProcess, TIMEOUT } from './in-process.ts';

const [ends, i, ii, iii] = await Promise.all(
  ['predict-the-winner', 'stone-game-i', 'stone-game-ii', 'stone-game-iii'].map(loadExam),
);

const rowsOf = (inputs) => inputs.map(([row]) => row);
const sum = (row) => row.reduce((total, value) => total + value, 0);
const from = (first, last, step = 1) =>
  Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, k) => first + k * step);
const winner = (lead) => ['Bob', 'Tie', 'Alice'][Math.sign(lead) + 1];

/** The settings with which a solution is right on all the rows. */
function unexposed({ problem, hardInputs }, settings, solve, rows = rowsOf(hardInputs)) {
  const answers = rows.map((row) => problem.solve(row));
  return settings.filter((setting) => rows.every((row, k) => solve(row, setting) === answers[k]));
}

/** Whose best move so far starts at the floor: [Alice's start, Bob's]. */
const FLOORED = {
  both: (floor) => [floor, floor],
  Alice: (floor) => [floor, -Infinity],
  Bob: (floor) => [-Infinity, floor],
};

describe('from either end', () => {
  function lead(row, floors) {
    const leads = new Array(row.length + 1).fill(0);
    for (let length = 1; length <= row.length; length++) {
      const floor = floors[(row.length - length) % 2];
      for (let left = 0; left + length <= row.length; left++) {
        const right = left + length - 1;
        leads[left] = Math.max(floor, row[left] - leads[left + 1], row[right] - leads[left]);
      }
    }
    return leads[0];
  }

  test.each([
    ['both', -40_000_000],
    ['Alice', -40_000_000],
    ['Bob', -39_999_999],
  ])('Predict the Winner: floors for %s show down to %i', (who, lowest) => {
    const floors = [lowest - 1, lowest, ...from(-39e6, 0, 1e6)];
    const solve = (row, floor) => lead(row, FLOORED[who](floor)) >= 0;
    expect(unexposed(ends, floors, solve)).toEqual([lowest - 1]);
  });

  test('Game I: floors show down to −61,875', () => {
    const solve = (row, floor) => lead(row, FLOORED.both(floor)) > 0;
    expect(unexposed(i, [-61_876, -61_875, -50_000, -32_768, -500, 0], solve)).toEqual([-61_876]);
  });
});

describe('Game II', () => {
  /** `takesAll` is the usual shortcut when all the piles are in reach. */
  function search(piles, { floors = [-Infinity, -Infinity], maxX = 100, maxM = 100, takesAll }) {
    const n = piles.length;
    const memo = new Map();
    function lead(at, m, turn) {
      if (at === n) return 0;
      const key = (at * 101 + m) * 2 + turn;
      if (memo.has(key)) return memo.get(key).lead;
      let best = floors[turn];
      if (takesAll && at + 2 * m >= n) best = sum(piles.slice(at));
      else {
        for (let x = 1, taken = 0; x <= Math.min(2 * m, maxX, n - at); x++) {
          taken += piles[at + x - 1];
          best = Math.max(best, taken - lead(at + x, Math.min(Math.max(m, x), maxM), 1 - turn));
        }
      }
      memo.set(key, { at, m, lead: best });
      return best;
    }
    return { answer: (sum(piles) + lead(0, 1, 0)) / 2, states: [...memo.values()] };
  }

  const cases = rowsOf(buildStages(ii).flatMap(({ inputs }) => inputs));
  const rows = [
    ...rowsOf(ii.hardInputs),
    ...cases.filter(({ length }) => length === 20 || length === 100),
  ];

  test.each([
    ['maxX', false, 49],
    ['maxX', true, 48],
    ['maxM', false, 25],
    ['maxM', true, 25],
  ])('with %s capped and the shortcut %s, every cap below %i shows', (cap, takesAll, harmless) => {
    const solve = (row, most) => search(row, { [cap]: most, takesAll }).answer;
    expect(unexposed(ii, from(1, harmless), solve, rows)).toEqual([harmless]);
  });

  test.each([
    ['both', -49_987],
    ['Alice', -49_986],
    ['Bob', -49_987],
  ])('floors for %s show down to %i', (who, lowest) => {
    const floors = [lowest - 1, lowest, -32_768, -10_001, ...from(-47_500, 0, 2_500)];
    const solve = (row, floor) =>
      search(row, { floors: FLOORED[who](floor), takesAll: true }).answer;
    expect(unexposed(ii, floors, solve)).toEqual([lowest - 1]);
  });

  test('no move is longer than 49, and the mover can hold the opponent to 50 piles', () => {
    // A shorter row's positions are among these: begin with more moves of one pile.
    const { states } = search(repeatTo(100, [1]), {});
    const most = (measure) => Math.max(...states.map(measure));
    expect(most(({ at, m }) => Math.min(2 * m, 100 - at))).toBe(49);
    expect(most(({ at, m }) => (at + 2 * m < 100 ? 2 * m : 0))).toBe(48);
    expect(most(({ at, lead }) => (100 - at - lead) / 2)).toBe(50);
  });
});

describe('Game III', () => {
  /** Each position's value for Alice to move and for Bob: the mover's lead, or the mover's total. */
  function tables(stones, { floors = [-Infinity, -Infinity], totals = false }) {
    const n = stones.length;
    const values = [new Float64Array(n + 1), new Float64Array(n + 1)];
    for (let at = n - 1, left = 0; at >= 0; at--) {
      left += stones[at];
      for (let turn = 0; turn < 2; turn++) {
        let best = floors[turn];
        for (let to = at + 1, taken = 0; to <= Math.min(at + 3, n); to++) {
          taken += stones[to - 1];
          best = Math.max(best, (totals ? left : taken) - values[1 - turn][to]);
        }
        values[turn][at] = best;
      }
    }
    return values;
  }

  test('a floor that ties one deep swing by chance shows on the other', () => {
    const solve = (row, floor) => winner(tables(row, { floors: FLOORED.both(floor) })[0][0]);
    expect(unexposed(iii, [-16_665_000], solve)).toEqual([]);
  });

  test.each([
    ['both', -16_666_999],
    ['Alice', -16_664_999],
    ['Bob', -16_666_999],
  ])('floors on the lead for %s show down to %i', (who, lowest) => {
    const floors = [lowest - 1, lowest, -16_664_000, -1e7, -9_999_999, -1e6, -32_768];
    const solve = (row, floor) => winner(tables(row, { floors: FLOORED[who](floor) })[0][0]);
    expect(unexposed(iii, floors, solve)).toEqual([lowest - 1]);
  });

  const largest = rowsOf(buildStages(iii).at(-1).inputs);

  test.each(Object.keys(FLOORED))('floors on the total for %s show above −25,000,000', (who) => {
    const solve = (row, floor) =>
      winner(2 * tables(row, { floors: FLOORED[who](floor), totals: true })[0][0] - sum(row));
    expect(unexposed(iii, [-25e6, -25e6 + 1, -2e7], solve, largest)).toEqual([-25e6]);
  });

  test('the mover loses at most 2,000 for each four stones, and 1,000 for the rest', () => {
    const bound = ({ length }) => -2000 * Math.floor(length / 4) - (length % 4 ? 1000 : 0);
    const below = everyRow([-1000, 0, 1000], 9).filter((row) => tables(row, {})[0][0] < bound(row));
    expect(below).toEqual([]);
  });

  /** What a memo holds for a position, given the mover's lead and the sum of the stones left. */
  const HELD = {
    'the lead': (lead) => lead,
    'the total': (lead, left) => (left + lead) / 2,
    'Alice’s lead': (lead, _, turn) => (turn ? -lead : lead),
    'Alice’s total': (lead, left, turn) => (left + (turn ? -lead : lead)) / 2,
  };

  /** The most calls that one position costs a memo which takes `mark` for unsolved. */
  function mostCalls(stones, held, mark) {
    const [leads] = tables(stones, {});
    const calls = [0, 1].map(() => new Float64Array(stones.length + 3).fill(1));
    let most = 1;
    for (let at = stones.length - 1, left = 0; at >= 0; at--) {
      left += stones[at];
      for (const turn of [0, 1]) {
        if (held(leads[at], left, turn) !== mark) continue;
        calls[turn][at] += sum(calls[1 - turn].subarray(at + 1, at + 4));
        most = Math.max(most, calls[turn][at]);
      }
    }
    return most;
  }

  const above = [1, 2, 1000, 1001, 1e4, 1e5, 1e6];
  const below = above.map((mark) => -mark);

  test.each([
    ['the lead', [-2, -1, ...above]],
    ['Alice’s lead', [...below, ...above]],
    ['the total', below],
    ['Alice’s total', below],
  ])('a memo of %s makes billions of calls with each mark of %j', (kind, marks) => {
    // Short enough that a browser's stack lasts.
    const rows = rowsOf(iii.hardInputs).filter(({ length }) => length < 3_000);
    const isQuick = (mark) => rows.every((row) => mostCalls(row, HELD[kind], mark) < 1e10);
    expect(marks.filter(isQuick)).toEqual([]);
  });

  test('the judge finds a memo that takes −1 for unsolved too slow, on a short row', async () => {
    function solve(stones) {
      const memo = stones.map(() => -1);
      let calls = 0;
      function lead(at) {
        if (++calls > 1e6) throw TIMEOUT;
        if (at === stones.length) return 0;
        if (memo[at] !== -1) return memo[at];
        const ends = from(at + 1, Math.min(at + 3, stones.length));
        return (memo[at] = Math.max(...ends.map((to) => sum(stones.slice(at, to)) - lead(to))));
      }
      return winner(lead(0));
    }
    const { verdict, input, diagnosis } = await judge(
      iii,
      inProcess(() => solve),
    );
    expect([verdict, input[0].length, diagnosis.id]).toEqual([
      'too-slow',
      100,
      'minus-one-means-unsolved',
    ]);
  });
});
