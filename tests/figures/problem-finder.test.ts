import { expect, test } from 'vitest';
import { namesOf } from '../../src/catalog/lookup.ts';
import { problems } from '../../src/catalog/problems.ts';
import { lookUp } from '../../src/figures/index/problem-finder.ts';

const items = problems.map((problem) => ({ ...problem, names: namesOf(problem) }));

test.each([
  ['114', false, 1, undefined, 'Pick a problem from the list.'],
  ['114', true, problems.length, undefined, 'This course has no problem 114. It has these:'],
  ['1140', true, 1, 'stone-game-ii', 'Press Enter to open Stone Game II.'],
  ['predict', true, 1, 'stone-game-i', 'Press Enter to open Predict the Winner.'],
  ['stone game v', true, 4, 'stone-game-v', 'Press Enter to open Stone Game V.'],
  ['', true, problems.length, undefined, 'Pick a problem from the list.'],
  [
    '石子 ',
    false,
    problems.length,
    undefined,
    'This course has no problem called “石子”. It has these:',
  ],
])('the finder, given “%s” (Enter: %s), lists %i', (query, isFinished, count, lesson, message) => {
  const found = lookUp(query, items, isFinished);
  expect([found.listed.length, found.chosen?.lesson, found.message]).toEqual([
    count,
    lesson,
    message,
  ]);
});
