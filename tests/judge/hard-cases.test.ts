// Solutions that are right on nearly every row, and the bounds past which they are right on all.
import { describe, expect, test } from 'vitest';
import { loadExam } from '../../src/catalog/exams.ts';
import { buildStages } from '../../src/judge/cases.ts';
import { everyRow, repeatTo } from '../../src/judge/shapes/rows.ts';

const [ends, i, ii, iii, iv, vii, viii] = await Promise.all(
  ['predict-the-winner', 'i', 'ii', 'iii', 'iv', 'vii', 'viii'].map(loadExam),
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

  test('no move is longer than 49, and the player to move can hold the opponent to 50 piles', () => {
    // A shorter row's positions are among these: begin with more moves of one pile.
    const { states } = search(repeatTo(100, [1]), {});
    const most = (measure) => Math.max(...states.map(measure));
    expect(most(({ at, m }) => Math.min(2 * m, 100 - at))).toBe(49);
    expect(most(({ at, m }) => (at + 2 * m < 100 ? 2 * m : 0))).toBe(48);
    expect(most(({ at, lead }) => (100 - at - lead) / 2)).toBe(50);
  });
});

describe('Game III', () => {
  /** Each position's value for Alice to move and for Bob: the lead or the total of the player to move. */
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

  test('the player to move loses at most 2,000 for each four stones, and 1,000 for the rest', () => {
    const bound = ({ length }) => -2000 * Math.floor(length / 4) - (length % 4 ? 1000 : 0);
    const below = everyRow([-1000, 0, 1000], 9).filter((row) => tables(row, {})[0][0] < bound(row));
    expect(below).toEqual([]);
  });
});

test('Game IV: every cap on the square below 315² shows', () => {
  const heaps = rowsOf(buildStages(iv).flatMap(({ inputs }) => inputs));
  function winsWith(cap) {
    const wins = new Uint8Array(100_001);
    for (let n = 0; n < wins.length; n++) {
      for (let k = 1; !wins[n] && k <= cap && n + k * k < wins.length; k++) wins[n + k * k] = 1;
    }
    return wins;
  }
  const right = winsWith(Infinity);
  const isUnexposed = (wins) => heaps.every((n) => wins[n] === right[n]);
  expect(from(1, 315).filter((cap) => isUnexposed(winsWith(cap)))).toEqual([315]);
  expect(winsWith(315).every((wins, n) => wins === right[n])).toBe(true);
});

test('Nim: dropping any bit shows', async () => {
  const wins = (heaps, bit) => (heaps.reduce((xor, heap) => xor ^ heap) & ~(2 ** bit)) !== 0;
  expect(unexposed(await loadExam('nim'), from(0, 20), wins)).toEqual([20]);
});

test('Game VII: the player to move always leads, so a floor of 1 is harmless', () => {
  const rows = everyRow([1, 2, 1000], 8).filter(({ length }) => length > 1);
  expect(rows.filter((row) => vii.problem.solve(row) < row.length >> 1)).toEqual([]);
});

test('Game VIII: floors show above −1,000,000,000', () => {
  function lead(stones, floor) {
    let prefix = sum(stones);
    let best = Math.max(floor, prefix);
    for (let at = stones.length - 1; at > 1; at--)
      best = Math.max(best, (prefix -= stones[at]) - best);
    return best;
  }
  const largest = rowsOf(buildStages(viii).at(-1).inputs);
  expect(unexposed(viii, [-1e9, -1e9 + 1, -1e8, -1e6, 0], lead, largest)).toEqual([-1e9]);
});
