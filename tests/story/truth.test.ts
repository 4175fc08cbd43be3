import { describe, expect, test } from 'vitest';
import { findProblem, problems } from '../../src/catalog/problems.ts';
import { tell } from '../../src/story/story.ts';
import { record } from '../../src/trace/record.ts';
import { smallInputs, storyOf } from './helpers.ts';
import { checkSentences } from './truth.ts';

describe.each(problems)('$title', (problem) => {
  test.each(problem.approaches)('every sentence about $title is true', async ({ id, plain }) => {
    let decisions = 0;
    for (const args of smallInputs(problem, plain ? 4 : 12)) {
      decisions += checkSentences(await storyOf(problem.slug, id, ...args));
    }
    if (plain) expect(decisions).toBe(0);
    else expect(decisions).toBeGreaterThanOrEqual(12);
  });
});

test.each(['memo', 'table'])('the check fails on a %s whose decisions are not told', async (id) => {
  const story = await storyOf('stone-game-iii', id, [1, 2, 3, 7]);
  expect(() => checkSentences({ ...story, narrated: false })).toThrow('No decision is narrated');
});

test('the check fails on a listing that is wrong', async () => {
  const { lines } = await storyOf('stone-game-iv', 'brute-force', 7);
  const source = lines.join('\n').replace('k * k <= left', 'k * k < left');
  const recording = record(source, 'winnerSquareGame', [7]);
  const story = tell({ recording, lines, args: [7], problem: findProblem('iv'), view: {} });
  expect(() => checkSentences(story)).toThrow('is right');
});
