import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkApproach } from '../../solvers/core/problem.ts';
import { InputError } from '../../solvers/input/check.ts';
import { readArgs } from '../../solvers/input/arguments.ts';
import { MAX_TEXT_LENGTH, parseList } from '../../solvers/input/parse.ts';
import gameII from '../../solvers/games/stone-game-ii/problem.ts';

test.each([
  ['[2,7,9,4,4]', [2, 7, 9, 4, 4]],
  ['2 7 9 4 4', [2, 7, 9, 4, 4]],
  ['  2, 7, 9, 4, 4,\n', [2, 7, 9, 4, 4]],
  ['piles = [2, 7, 9, 4, 4]', [2, 7, 9, 4, 4]],
  ['Input: stoneValue = [1,2,3,-9]', [1, 2, 3, -9]],
  ['{2, 7, 9, 4, 4}', [2, 7, 9, 4, 4]],
  ['2;7;9;4;4', [2, 7, 9, 4, 4]],
  ['2\t7\t9\t4\t4', [2, 7, 9, 4, 4]],
  ['\ufeff2\r\n7\r\n\r\n9\r\n4\r\n4\r\n', [2, 7, 9, 4, 4]],
  ['piles\n2\n7\n9\n4\n4\n', [2, 7, 9, 4, 4]],
  ['"2","7","9","4","4"', [2, 7, 9, 4, 4]],
  ['1, 2, 3, \u22129', [1, 2, 3, -9]],
  ['\uff12\uff0c\uff17\uff0c\uff19\uff0c\uff14\uff0c\uff14', [2, 7, 9, 4, 4]],
  ['2.0 7.0 +9 4 4', [2, 7, 9, 4, 4]],
  ['2,500', [2, 500]],
  ['007 -0 1e3 1.5E+1 1_000 20e-1', [7, 0, 1000, 15, 1000, 2]],
  ['[2. 7. 9.]', [2, 7, 9]],
  ['[100,200,\n 300,400]', [100, 200, 300, 400]],
  ['100 200 300', [100, 200, 300]],
  ['100, 200, 300', [100, 200, 300]],
  ['"1,200","3,400"', [1200, 3400]],
  ['"2,7,9"', [2, 7, 9]],
  ['2, 7, 9,\n4, 4', [2, 7, 9, 4, 4]],
  ['[\n\t\t2,\n\n\t\t7\n]', [2, 7]],
  ['2, 7,\n9, 4', [2, 7, 9, 4]],
  ['1,2, 3,4', [1, 2, 3, 4]],
  ['[1 2\n 2 7]', [1, 2, 2, 7]],
])('reads %j', (text, values) => {
  expect(parseList(text)).toEqual(values);
});

test.each([
  'Example 1:\n\nInput: piles = [2,7,9]\nOutput: 10\nExplanation: 2 + 4 + 4 = 10',
  'Input\npiles =\n[2,7,9]\nOutput\n10\nExpected\n10',
  'const piles: number[] = [2, 7, 9]; // gives 9',
  'int piles[3] = {2, 7, 9};',
  'int[] piles = new int[]{2, 7, 9};',
  'piles := []int{2, 7, 9}',
  'let piles = vec![2, 7, 9];',
  '{\n  "piles": [\n    2,\n    7,\n    9\n  ]\n}\n',
  '"piles": [2, 7, 9],',
  "('2', '7', '9',)",
  '`[2,7,9]`',
  '```json\n[2,7,9]\n```',
  '“2”, “7”, “9”',
  '2、7、9',
  '2\r7\r9',
  '2\u00a07\u200b\u30009',
  '2\n,7\n,9',
  '# 3 piles\n2 7 9',
  'Results for 2026,,\n,,\nPiles (kg),,\n2,,\n7,,\n9,,\n,,\n',
  'Pile 1,Pile 2,Pile 3\n2,7,9',
  'piles,2,7,9',
  '"Stone values"\t2\t7\t9\t\t',
  'array([2, 7, 9])',
  'piles = np.array([2, 7, 9])',
  'Homework 3\npiles\n2\n7\n9',
  'weight\n2\n7\n9',
  'Day 1;Day 2;Day 3\n2;7;9',
  'Week 12\nMon\tTue\tWed\n2\t7\t9',
  'Day 1\n2\n7\n9',
  'Piles (kg),2,7,9',
  'Report\nweight\n\n2\n7\n9',
  'Week 3, class B, room 4\nPile 1,Pile 2,Pile 3\n2,7,9',
  '\ufffdtape 1;\ufffdtape 2;\ufffdtape 3\n2;7;9',
  '\ufffd\ufffd\ufffd\n2\n7\n9',
  'sep=;\na;b;c\n2;7;9',
  '"piles"\n"2"\n""\n"7"\n"9"',
])('finds 2, 7 and 9 in %j', (text) => {
  expect(parseList(text)).toEqual([2, 7, 9]);
});

test.each([
  ['', 'Nothing to solve: give at least one number.'],
  [' [ ] ', 'Nothing to solve'],
  ['2, 7, x, 4', 'Item 3, x, is not a number.'],
  ['2 7.5 9', 'Item 2, 7.5, is not a whole number.'],
  ['2,,9', 'Item 2 is empty.'],
  ['[2,,\n9]', 'Item 2 is empty.'],
  ['"2","","9"', 'Item 2 is empty.'],
  ['1,200\n3,400', 'ambiguous: 1,200 could be one number with a thousands separator, or separate'],
  ['2,5;3,5', 'ambiguous: commas and semicolons are mixed'],
  ['1,000', 'ambiguous: in 1,000, 000 looks like part of a number in the thousands'],
  ['[[1,2],[3,4]]', 'One flat list is expected'],
  ['99999999999999999999', /Item 1, 9{20}, .* limit on the total.* 1,000,000,000 at most/],
  ['1e999', 'limit on the total'],
  ['1e-400', 'not a whole number'],
  ['1.0000000000000000001e0', 'not a whole number'],
  ['10²', 'Item 1, 10², is not a number.'],
  ['0x10', 'not a number'],
  ['1–5', 'not a number'],
  ['1 - 5', 'Item 2, -, is not a number.'],
  ['1, 2, …', 'Item 3, …, is not a number.'],
  ['"1""2"', 'not a number'],
  ["1'200", "Item 1, 1'200, is not a number."],
  ['1 \u001b[2J', 'Item 2, \ufffd[2J, is not a number.'],
  ['1 \u001bc', 'Item 2, \ufffdc, is not a number.'],
  ['2\0\n\u00007\0', 'Save it as UTF-8'],
  ['1.000', 'thousands'],
  ['1 000', 'thousands'],
  ['1\u202f200', 'thousands'],
  ['1,200.00', 'thousands'],
  ['"1,200"', 'thousands'],
  ['[1,200, 3,400]', 'thousands'],
  ['1 200, 3 400', 'thousands'],
  ['1 200,3 400', 'ambiguous'],
  ['5\n1 200\n7', 'thousands'],
  ['5\n1,20,500\n7', 'thousands'],
  ['2,5 3,5', 'could be a decimal or two numbers'],
  ['"2,5","3,5"', 'could be one item or several'],
  ['3\n2 7 9', 'may be a count'],
  ['3\n2 7\n9', 'may be a count'],
  ['n = 3\n2\n7\n9', 'may be a count'],
  ['n = 3\npiles = [2,7,9]', 'may be a count'],
  ['id,piles\n1,2\n2,7', 'two rows'],
  ['1,2,3\n4,5,6', 'two rows'],
  ['1\t2\n2\t7\n3\t', '3 rows'],
  ['1. 2\n2. 7\n3. 9', '3 rows'],
  ['0    2\n1    7', 'two rows'],
  ['2 7\n9 4', 'this has two rows'],
  ['2,7,9,4,4\n1,2,3,4,5,100', 'this has two rows'],
  ['2,7,9,\n1,2,3,4', 'this has two rows'],
  ['2,7,,\n1,2,3,4', 'this has two rows'],
  ['1 2 3 4 5\n2 7 9 4 4', 'this has two rows'],
  ['1\n5\n2 7 9 4 4', '3 rows, and the first may be a count'],
  ['2\t7\t\t9\t4', 'Item 3 is empty.'],
  ['piles\nTBD\n5\n7', 'Item 1, TBD, is not a number.'],
  ['piles\nunknown\n5\n7', 'unknown is not a number. If it is the header, leave a blank'],
  ['x,7,9', 'Item 1, x, is not a number.'],
  ['two, 7, 9', 'Item 1, two, is not a number.'],
  ['two,7,9', 'Item 1, two, is not a number.'],
  ['abc\t1\t2', 'Item 1, abc, is not a number.'],
  ['\ufffd\ufffd2\n7\n9', 'is not a number.'],
  ['NaN,7,9', 'Item 1, NaN, is not a number.'],
  ['\ufffd2\n7\n9', 'is not a number.'],
  ['about 2\n7', 'about 2 is not a number.'],
  ['NaN\n7\n9', 'Item 1, NaN, is not a number.'],
  ['#DIV/0!\n7\n9', 'Item 1, #DIV/0!, is not a number.'],
  ['l0\n7\n9', 'Item 1, l0, is not a number.'],
  ['x, 2\n7', 'two rows'],
  ['x 2 7 = 9', 'Item 1, x, is not a number.'],
  ['[2,7', 'Is its end missing?'],
  ['2,7]', 'Item 2, 7], is not a number.'],
  ['[2] * 5', 'more after its ]: * 5'],
  ['[2,7]\n[9,4]', 'several lists'],
  ['a = [2,7]\nb = [9,4]', 'several lists'],
  ['range(5)', 'Item 1, range(5), is not a number.'],
  ['2\n(4)', 'Item 2, (4), is not a number.'],
  ['piles\nabout 2\n7', 'about 2 is not a number.'],
  ['First: 2 7\nSecond:\n9 4', '3 rows'],
  ['Input: a = [1]\nOutput: 1\nInput: a = [2]\nOutput: 2', 'several examples'],
])('refuses %j', (text, cause) => {
  expect(() => parseList(text)).toThrow(InputError);
  expect(() => parseList(text)).toThrow(cause);
});

test('refuses what is not a string', () => {
  expect(() => parseList([1] as never)).toThrow('A string is expected, not a list.');
});

test('reads back any row, however it is separated and wrapped', () => {
  const rows = fc.array(fc.integer({ min: -2000, max: 2000 }), { minLength: 1 });
  const separators = fc.constantFrom(',', ', ', ' ', ';', '\t', '\n', '\r\n', ',\n  ');
  const wrappers = fc.constantFrom('%', '[%]', 'piles = [ % ];', 'piles\n%\n');
  fc.assert(
    fc.property(rows, separators, wrappers, (row, separator, wrapper) => {
      expect(parseList(wrapper.replace('%', row.join(separator)))).toEqual(row);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('never drops, joins or invents a number in a jumble of digits and punctuation', () => {
  const pieces = fc.constantFrom('1', '23', '-4', ...',;  \n\t[]()"\'');
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 9 }), (parts) => {
      const text = parts.join('');
      let row;
      try {
        row = parseList(text);
      } catch (error) {
        return error instanceof InputError;
      }
      expect(row).toEqual(text.match(/-?\d+/g)!.map(Number));
    }),
    { seed: 1, numRuns: 20_000 },
  );
});

test('reads a million numbers, and no more', () => {
  const text = '    -1000,\r\n'.repeat(1e6);
  expect(parseList(text).join()).toBe(Array(1e6).fill(-1000).join());
  expect(() => parseList(`${text}0`)).toThrow('over the limit of 1,000,000 numbers');
  expect(() => parseList(' '.repeat(MAX_TEXT_LENGTH + 1))).toThrow('16,000,000 characters');
});

// A pattern that backtracks over any of these runs would not finish.
test.each([...' \n\t,;"09a.[-_', ', ', ',\n', '1_', ',111', 'a\n'])(
  'copes with a long run of %j',
  (piece) => {
    const run = piece.repeat(300_000);
    for (const text of [`${run}?`, `1${run}?\n2 3`, `a\n"${run}\n?`]) {
      expect(() => parseList(text)).toThrow(InputError);
    }
  },
);

test("holds a row to its game's limits, not LeetCode's", () => {
  expect(readArgs(gameII.limits, '0 20000')).toEqual([[0, 20_000]]);
  expect(() => readArgs(gameII.limits, '1 -2')).toThrow('Item 2, -2, is negative');
  expect(() => readArgs(gameII.limits, '1 '.repeat(10_001))).toThrow(
    'That is 10,001 piles, and the limit is 10,000.',
  );
});

test('refuses a row that is too long for an approach, naming one that can take it', () => {
  const [first] = gameII.approaches;
  const row = (length: number) => [Array<number>(length).fill(1)];
  expect(() => checkApproach(gameII, first, row(first.maxSize))).not.toThrow();
  expect(() => checkApproach(gameII, first, row(first.maxSize + 1))).toThrow('Memo can take it.');
  expect(() => checkApproach(gameII, first, row(10_000))).toThrow(
    'The fastest solver can take it.',
  );
});
