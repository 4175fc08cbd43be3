import { expect, test } from 'vitest';
import { seededRandom } from '../../solvers/core/random.ts';
import { readArgs } from '../../solvers/input/arguments.ts';
import { InputError } from '../../solvers/input/check.ts';
import { heapList, numbers, oneList, pairedLists } from '../../solvers/input/shapes.ts';
import { argsFromFields, argsToFields, formatArgs } from '../../solvers/input/written.ts';

const list = { item: 'stone', minLength: 1, maxLength: 100, minValue: 1, maxValue: 100 };
const one = numbers('stone', { name: 'n', minValue: 1, maxValue: 2 ** 31 - 1, friendly: [5, 9] });
const two = numbers(
  'number',
  { name: 'maxChoosableInteger', minValue: 1, maxValue: 20, friendly: [4, 6] },
  { name: 'desiredTotal', minValue: 0, maxValue: 300, friendly: [5, 9] },
);
const pair = pairedLists(['aliceValues', 'bobValues'], list);

test.each([
  ['4', 4],
  ['n = 4', 4],
  ['Example 1:\n\nInput: n = 4\nOutput: false\nExplanation: 1. You remove 1 stone.', 4],
  ['Input\nn =\n4\nOutput\nfalse', 4],
  ['n\r\n4\r\n', 4],
  ['100,000', 100_000],
  ['1e5', 100_000],
  ['2,147,483,647', 2 ** 31 - 1],
])('reads one number from %j', (text, n) => expect(readArgs(one, text)).toEqual([n]));

test.each([
  '10 11',
  '10,11',
  '(10, 11)',
  '10\n11',
  'Input: maxChoosableInteger = 10, desiredTotal = 11\nOutput: false',
  'Input\nmaxChoosableInteger =\n10\ndesiredTotal =\n11',
  'desiredTotal = 11, maxChoosableInteger = 10',
  't=11 m=10',
  '{"desiredTotal": 11, "maxChoosableInteger": 10}',
  'total,max\n11,10',
])('reads two numbers from %j', (text) => expect(readArgs(two, text)).toEqual([10, 11]));

test.each([
  'Example 3:\nInput: aliceValues = [2,4,3], bobValues = [1,6,7]\nOutput: -1\nExplanation: 2',
  'bobValues = [1,6,7]\naliceValues = [2,4,3]',
  'b = [1, 6, 7]; a = [2, 4, 3];',
  'Alice: 2 4 3\nBob: 1 6 7',
  '[2,4,3] [1,6,7]',
  '[2,4,3],[1,6,7]',
  '[[2,4,3],\n [1,6,7]]',
  '2 4 3\r\n1 6 7\r\n',
  'bob,1,6,7\nalice,2,4,3',
  'bob\n[1,6,7]\nalice\n[2,4,3]',
  'Round 1\nbob,alice\n1,2\n6,4\n7,3',
  'Scores for 2026,\n,\nbob,alice\n1,2\n,\n6,4\n7,3',
  'Round 1\n,Day 1,Day 2,Day 3\nbob,1,6,7\nalice,2,4,3',
  '```\nbob,alice\n1,2\n6,4\n7,3\n```',
  'Game VI, round 1\n\n2 4 3\n1 6 7',
  'Game VI, round 1\nbob,alice\n1,2\n6,4\n7,3',
  'Round 1\n\n2 4 3\n1 6 7',
  'Day 1;Day 2;Day 3\n2;4;3\n1;6;7',
  'bobValues,aliceValues\n1,2\n6,4\n7,3\n',
  'bobValues,aliceValues,\n1,2,\n6,4,\n7,3,\n',
  '{\n  "aliceValues": [\n 2, 4, 3\n],\n  "bobValues": [1, 6, 7]\n}',
])('reads two lists from %j', (text) => {
  expect(readArgs(pair, text)).toEqual([
    [2, 4, 3],
    [1, 6, 7],
  ]);
});

test.each([
  ['', one, 'Nothing to solve'],
  ['4 5', one, 'One number is expected, but 4 5 has 2 numbers.'],
  ['1\n5', one, 'One number is expected, but 1 5 has 2 numbers.'],
  ['{"aliceValues": [null, 3], "bobValues": [2, 1]}', pair, 'In aliceValues: Item 1, null, is not'],
  ['[1, NaN, 3]\n[n/a, 1, 2]', pair, 'In aliceValues: Item 2, NaN, is not'],
  ['stone,a,b\n1,2,3\n2,4,5', pair, 'but this has 3 lines.'],
  ['bob,alice\nkg,kg\n1,2', pair, 'kg,kg is not a number.'],
  ['bob,alice\nstones,stones\n1,2', pair, 'stones,stones is not a number.'],
  ['Stone,Player 1,Player 2\n1,2,3\n2,4,5', pair, 'give just two columns with a header'],
  ['stone,bob,alice\n1,2,3', pair, 'is not a number'],
  ['alice bob\n1 2\n3 4', pair, 'but this has 3 lines.'],
  ['0', one, 'n is 0, and must be from 1 to 2,147,483,647.'],
  ['2147483648', one, 'must be from 1 to 2,147,483,647'],
  ['2.5', one, 'In n: Item 1, 2.5, is not a whole number.'],
  ['10', two, '2 numbers are expected, maxChoosableInteger and desiredTotal, but this has 1.'],
  ['21 5', two, 'maxChoosableInteger is 21, and must be from 1 to 20.'],
  ['m = 3, max = 4', two, 'maxChoosableInteger is given twice.'],
  ['1 3 2 1', pair, '2 lists are expected, aliceValues and bobValues, but this has 1.'],
  ['[1] [2] [3]', pair, 'but this has 3.'],
  ['[1, 3] [2]', pair, 'aliceValues has 2 numbers and bobValues has 1'],
  ['[1, 3] [2, x]', pair, 'In bobValues: Item 2, x, is not a number.'],
  ['[1, 3] [2, 101]', pair, 'In bobValues: Item 2, 101, is above 100.'],
  ['a,b\n1,2\n,3\n4,5', pair, 'In aliceValues: Item 2 is empty.'],
  ['a,b\n1,2\n3,', pair, 'bobValues has 1'],
])('refuses %j', (text, input, cause) => {
  expect(() => readArgs(input, text)).toThrow(InputError);
  expect(() => readArgs(input, text)).toThrow(cause);
});

test('does not take a title with a comma for the header of two lists in brackets', () => {
  expect(readArgs(pair, 'Game VI, round 1\n[1,2]\n[3,4]').join(' ')).toBe('1,2 3,4');
});

// A pattern that backtracks over the commas would not finish.
test('copes with a table that has a long run of commas', () => {
  expect(() => readArgs(pair, `a,b\n1${','.repeat(1e6)}?`)).toThrow(InputError);
});

test.each([one, two, pair, oneList({ name: 'a', ...list }), heapList({ name: 'a', ...list })])(
  'a random $shape input has its size, and comes back from text and from a link',
  (input) => {
    const random = seededRandom(1);
    for (let size = 1; size <= 20; size++) {
      const sized = input.ofSize(size, random);
      expect(input.size(sized)).toBe(size);
      for (const args of [sized, input.friendly(random)]) {
        expect(readArgs(input, formatArgs(input, args))).toEqual(args);
        expect(argsFromFields(input, argsToFields(input, args))).toEqual(args);
      }
    }
  },
);

test.each([{ n: '4,5' }, { n: '' }, { n: '1e3' }, { n: '0' }])('refuses the link %j', (fields) => {
  expect(() => argsFromFields(one, fields)).toThrow(InputError);
});
