// The figures that the lessons print, as literals.
import { describe, expect, test } from 'vitest';
import { examples, ofLength, study } from '../../src/lesson/study.ts';

describe('Stone Game II', () => {
  const [first, second] = examples('stone-game-ii');

  test('the first example', () => {
    expect(first.answer).toBe(10);
    expect(first.sums).toEqual([26, 24, 17, 8, 4, 0]);
    expect(first.play()).toMatchObject({ moves: 'take 1, take 2, take 2', alice: 10, bob: 16 });
    expect([first.worth('take 1'), first.worth('take 2')]).toEqual([10, 9]);
    const states = [
      [3, 1],
      [3, 2],
      [2, 1],
      [2, 2],
      [1, 1],
      [1, 2],
    ];
    expect(states.map((state) => first.value(...state))).toEqual([8, 8, 13, 17, 16, 24]);
    expect([first.work('brute-force'), first.states, first.openStates.length]).toEqual([21, 11, 8]);
    expect(first.statesVisited('brute-force')).toBe(11);
  });

  test('the second example has one best line', () => {
    expect(second.answer).toBe(104);
    expect(second.play()).toMatchObject({
      moves: 'take 1, take 1, take 1, take 2, take 1',
      forced: true,
    });
    expect(study('stone-game-ii', [0, 0]).play().forced).toBe(false);
  });

  test('work on longer rows', () => {
    const [ten, twenty, hundred] = [10, 20, 100].map((n) => ofLength('stone-game-ii', n));
    expect([ten.work('brute-force'), ten.treeSize]).toEqual([474, 474]);
    expect([twenty.work('brute-force'), twenty.treeSize]).toEqual([394_261, 394_261]);
    expect(hundred.treeSize.toPrecision(2)).toBe('4.1e+29');
    expect([hundred.work('table'), hundred.moves]).toEqual([422_925, 42_090]);
    expect(['brute-force', 'table'].map((id) => hundred.projectedWork(id))).toEqual([
      hundred.treeSize,
      422_925,
    ]);
    expect(() => hundred.work('brute-force')).toThrow('Memo can take it');
  });

  test('a state or a move that the row does not have is refused', () => {
    expect(() => first.value(6, 1)).toThrow('(6, 1) is not a state');
    expect(first.value(5, 4)).toBe(0);
    expect(() => study('predict-the-winner', [1, 5, 2, 7]).value(3, 1)).toThrow('not a state');
    expect(() => first.value(1)).toThrow('(1) is not a state');
    expect(() => first.worth('take 3')).toThrow('"take 3" is not a move');
  });
});

test.each([
  [[1, 2, 3, 7], [-1, 12, 10, 7, 0], 'Bob'],
  [[1, 2, 3, -9], [15, 14, 12, -9, 0], 'Alice'],
  [[1, 2, 3, 6], [0, 11, 9, 6, 0], 'Tie'],
])('Stone Game III on %j', (row, leads, answer) => {
  const example = study('stone-game-iii', row);
  expect(leads.map((_, i) => example.value(i))).toEqual(leads);
  expect(example.answer).toBe(answer);
});

test('a study takes any shape of game', () => {
  const squares = study('stone-game-iv', 8);
  expect([squares.input, squares.value(), squares.value(7)]).toEqual(['n = 8', true, false]);
  expect([squares.greedyMove(), squares.bestMove()]).toEqual(['take 4', 'take 1']);
  expect(squares.play('take 4')).toMatchObject({ winner: 'Bob', lead: -1 });
  expect(() => squares.row).toThrow('n = 8 has no row');
  expect(() => squares.value(9)).toThrow('(9) is not a state');
  expect(study('stone-game-v', [6, 2, 3, 4, 5, 5]).play()).toMatchObject({ alice: 18, bob: 0 });
  expect(study('stone-game-vii', [5, 3, 1, 4, 2]).play().lead).toBe(6);
  expect(study('can-i-win', 10, 11).play().winner).toBe('Bob');
  expect(() => ofLength('stone-game-vi', 40).value()).toThrow('cannot be searched on 40 stones');
  expect(ofLength('stone-game-vi', 40).projectedWork('subsets')).toBeUndefined();
});
