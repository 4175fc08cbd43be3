import { describe, expect, test } from 'vitest';
import { problems } from '../../src/catalog/problems.ts';
import { smallRows, storyOf } from './helpers.ts';
import { checkSentences } from './truth.ts';

describe.each(problems)('$title', (problem) => {
  test.each(problem.approaches)('every sentence about $title is true', async ({ id }) => {
    let decisions = 0;
    for (const row of smallRows(problem, 16)) {
      decisions += checkSentences(await storyOf(problem.slug, id, row));
    }
    expect(decisions).toBeGreaterThanOrEqual(16);
  });
});

test.each(['memo', 'table'])('the check fails on a %s whose decisions are not told', async (id) => {
  const story = await storyOf('stone-game-iii', id, [1, 2, 3, 7]);
  expect(() => checkSentences({ ...story, view: undefined })).toThrow('No decision is narrated');
});
