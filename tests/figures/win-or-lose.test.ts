import { describe, expect, test } from 'vitest';
import { minimax } from '../../solvers/core/minimax.ts';
import { rangeInclusive } from '../../solvers/core/range.ts';
import { canWinNim } from '../../solvers/games/nim-game/fastest.ts';
import { recurrence } from '../../solvers/games/nim-game/rules.ts';
import { rules as nimRules } from '../../solvers/games/nim/rules.ts';
import { describeSet, solveSets, twinOf } from '../../src/figures/can-i-win/sets.ts';
import { balancingCut, describeBalance, xorOf } from '../../src/figures/nim/balance.ts';
import { grundyTable, TAKES, whyValued } from '../../src/figures/nim/grundy-values.ts';
import { countLosses } from '../../src/figures/stone-game-iv/count-losses.ts';
import { losses, sieveAfter, surprises } from '../../src/figures/stone-game-iv/losses.ts';
import { heapCells } from '../../src/figures/win-or-lose/heap-cells.ts';
import { heapTable, takingGame, whyWonOrLost } from '../../src/figures/win-or-lose/heap-table.ts';
import { study } from '../../src/lesson/study.ts';

const triples = (most) =>
  rangeInclusive(0, most).flatMap((a) =>
    rangeInclusive(0, most).flatMap((b) => rangeInclusive(0, most).map((c) => [a, b, c])),
  );

describe('the strip of heaps', () => {
  const table = heapTable(takingGame(17, [1, 2, 3]), recurrence);

  test('agrees with the solver, and says why', () => {
    expect(table.slice(1).map(({ value }) => value)).toEqual(rangeInclusive(1, 17).map(canWinNim));
    expect([0, 4, 6].map((size) => whyWonOrLost(table, size))).toEqual([
      '0 is a loss: there is no move to make.',
      '4 is a loss: you must leave 3, 2 or 1, all wins for the opponent.',
      '6 is a win: take 2 and leave 4, which is a loss for the opponent.',
    ]);
    expect(heapCells(table, 4).flatMap(({ note }) => note ?? [])).toEqual(['−3', '−2', '−1']);
  });

  test.each([2, 3, 4])('with takes up to %i, has a period of one more', (most) => {
    for (const { size, value } of heapTable(takingGame(17, rangeInclusive(1, most)), recurrence)) {
      expect(value).toBe(size % (most + 1) !== 0);
    }
  });
});

describe('Stone Game IV', () => {
  test('keeps its pattern until 25', () => {
    expect(losses).toEqual([0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39]);
    expect(surprises).toEqual([25, 27, 30, 32, 34, 35, 37, 39]);
  });

  test('the first heap that the sieve has not set to a win is always the next loss', () => {
    const unknown = losses.map((loss) =>
      sieveAfter(loss).findIndex(({ value }) => value === undefined),
    );
    expect(unknown).toEqual([...losses.slice(1), -1]);
    const pushes = sieveAfter(20).flatMap(({ note }, size) => (note ? `${note} to ${size}` : []));
    expect(pushes).toEqual(['+1 to 21', '+4 to 24', '+9 to 29', '+16 to 36']);
  });

  test('has the losses and the work that the lesson quotes', () => {
    const largest = study('stone-game-iv', 100_000);
    expect(countLosses(largest.n)).toBe(2_781);
    expect([largest.work('table'), largest.work('sieve')]).toEqual([4_916_070, 641_410]);
  });
});

test('two sets of Can I Win share a total, and not a winner', () => {
  const sets = solveSets(4, 9);
  expect(sets[0b1101]).toMatchObject({ numbers: [1, 3, 4], total: 8, winningPick: 2 });
  expect([0b0011, 0b0100, 0b0001].map((used) => twinOf(sets, used))).toEqual([0b0100, 0b0011, -1]);
  expect(describeSet(sets, 0b0011)).toBe(
    'With {1, 2} used, the total is 3 and the player to move loses. ' +
      '{3} has the same total, but there the player to move wins by picking 1.',
  );
  expect(describeSet(sets, 0b1110)).toContain('the target is reached');
});

describe('Nim', () => {
  test('there is a balancing cut exactly when a search wins, and it leaves a loss', () => {
    const { value } = minimax(nimRules([7, 7, 7]));
    const wins = ([h0, h1, h2]) => value({ h0, h1, h2 }) > 0;
    for (const heaps of triples(7)) {
      const cut = balancingCut(heaps);
      expect(cut !== undefined).toBe(wins(heaps));
      if (cut) expect(wins(heaps.with(cut.heap, cut.to))).toBe(false);
    }
    expect(describeBalance([3, 4, 5])).toContain('Reduce heap 1 from 3 to 1, which is 3 XOR 2');
    expect(describeBalance([1, 4, 5])).toContain('the player to move loses');
    expect(describeBalance([0, 0, 0])).toContain('no stone is left');
  });

  test('the Grundy values of each game, and where they come from', () => {
    const valuesOf = (name) => grundyTable(name).map(({ value }) => value);
    expect(valuesOf('1 to 3').join('')).toBe('0123'.repeat(7));
    expect(valuesOf('1, 3, 4').join('')).toBe('0101232'.repeat(4));
    expect(valuesOf('squares').join('')).toBe(`${'01012'.repeat(5)}323`);
    expect(valuesOf('any')).toEqual(rangeInclusive(0, 27));
    expect(whyValued(grundyTable('1 to 3'), 6)).toContain(
      '0, 1 and 3. The smallest missing number is 2',
    );
    expect(whyValued(grundyTable('any'), 9)).toContain('0 to 8. The smallest missing number is 9');
  });

  test.each(Object.keys(TAKES))(
    'taking %s, heaps lose exactly when their values XOR to 0',
    (name) => {
      const nim = nimRules([7, 7, 7]);
      const isAllowed = ({ touches }) => TAKES[name].includes(touches.to - touches.from);
      const { value } = minimax({ ...nim, moves: (state) => nim.moves(state).filter(isAllowed) });
      const table = grundyTable(name);
      for (const heaps of triples(7)) {
        const [h0, h1, h2] = heaps;
        expect(xorOf(heaps.map((size) => table[size].value)) !== 0).toBe(value({ h0, h1, h2 }) > 0);
      }
    },
  );
});
