import type { Problem } from '../../solvers/core/problem.ts';
import { randomRow, seededRandom } from '../../solvers/core/random.ts';
import { findApproach, findProblem } from '../../src/catalog/problems.ts';
import { listingStory } from '../../src/lesson/listing-story.ts';
import { sceneAt } from '../../src/story/scene.ts';
import { sentenceFor } from '../../src/story/sentences.ts';
import { longStride, stopsOf } from '../../src/story/stops.ts';
import type { Story } from '../../src/story/story.ts';

export function storyOf(game: string, approach: string, row: number[]) {
  const problem = findProblem(game);
  return listingStory(problem, findApproach(problem, approach), row);
}

/** Their values are close together, so that moves often tie. */
export function smallRows({ limits }: Problem, count: number) {
  const random = seededRandom(4);
  const low = limits.minValue < 0 ? -3 : limits.minValue;
  const rows: number[][] = [];
  while (rows.length < count) {
    const row = randomRow(random, Math.max(limits.minLength, 1 + Math.floor(random() * 8)), low, 4);
    if (!limits.condition?.(row)) rows.push(row);
  }
  return rows;
}

export function stepsOf(story: Story, stride = longStride(story)) {
  const stops = stopsOf(story, stride);
  return Array.from({ length: stops.count }, (_, index) => stops.step(index));
}

export function sentencesOf(story: Story, stride = longStride(story)) {
  return stepsOf(story, stride).map((step) => sentenceFor(story, sceneAt(story, step)));
}
