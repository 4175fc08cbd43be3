import { expect, test } from 'vitest';
import { problems } from '../../src/catalog/problems.ts';
import { lessonNamed, namesOf } from '../../src/site/search-names.ts';

const lessons = problems.map((problem) => ({
  href: problem.lesson,
  title: problem.title,
  teaser: '',
  names: namesOf(problem),
}));

test('every problem is found by its own title and number', () => {
  for (const { title, leetcode = title } of problems) {
    expect(lessonNamed(title, lessons)?.title).toBe(title);
    expect(lessonNamed(`${leetcode}`, lessons)?.title).toBe(title);
  }
});

test.each([
  ['Stone Game', 'stone-game-i'],
  ['877. Stone Game', 'stone-game-i'],
  ['stone game 5', 'stone-game-v'],
  ['stone-game-viii', 'stone-game-viii'],
  ['LC #464', 'can-i-win'],
  ['winnerSquareGame', 'stone-game-iv'],
  ['1908. Game of Nim', 'nim'],
  ['stone', undefined],
  ['leetcode', undefined],
])('“%s” names %s', (query, lesson) => {
  expect(lessonNamed(query, lessons)?.href).toBe(lesson);
});
