import { expect, test } from 'vitest';
import { markChoice, readCheckpoint } from '../../src/lesson/choices.ts';

const question = '<p>Who <em>wins</em>?</p>';
const choice = (value, label?, reason = 'Because.') => markChoice(value, label, reason);
const read = (answer, ...choices) =>
  readCheckpoint(`${question}<p>${choices.join('\n')}</p>`, answer, 'content/lesson.mdx');

test('a checkpoint splits into its question and labelled choices', () => {
  expect(read(-1200, choice(-1200), choice(false), choice('a', 'x --> y', '<b>No.</b>'))).toEqual({
    question,
    choices: [
      { value: -1200, label: '−1,200', reason: 'Because.' },
      { value: false, label: 'false', reason: 'Because.' },
      { value: 'a', label: 'x --> y', reason: '<b>No.</b>' },
    ],
  });
});

test.each([
  ['has the answer 3, but its choices are 1, 2', [choice(1), choice(2)]],
  ['has the answer 3, but its choices are "3", 2', [choice('3'), choice(2)]],
  ['offers "three" twice', [choice(3), choice(3, 'three')]],
  ['offers "2" twice', [choice(3), choice(2), choice(2)]],
  ['offers "3" twice', [choice(3), choice(2, '3')]],
  ['needs at least two choices', [choice(3)]],
  ['has a choice with no value, "NaN"', [choice(3), choice(NaN)]],
  ['does not explain the choice "2"', [choice(3), choice(2, undefined, ' ')]],
])('the build stops at a checkpoint that %s', (fault, choices) => {
  expect(() => read(3, ...choices)).toThrow(
    `content/lesson.mdx: the checkpoint "Who wins?" ${fault}.`,
  );
});
