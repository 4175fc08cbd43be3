import { findApproach, findProblem } from '../../src/catalog/problems.ts';
import { listingStory } from '../../src/components/listing-story.ts';
import { sceneAt } from '../../src/widgets/stepper/scene.ts';
import { sentenceFor } from '../../src/widgets/stepper/sentences.ts';
import { longStride, stopsOf } from '../../src/widgets/stepper/stops.ts';
import type { Story } from '../../src/widgets/stepper/story.ts';

export function storyOf(game: string, approach: string, row: number[]) {
  const problem = findProblem(game);
  return listingStory(problem, findApproach(problem, approach), row);
}

export function stepsOf(story: Story, stride = longStride(story)) {
  const stops = stopsOf(story, stride);
  return Array.from({ length: stops.count }, (_, index) => stops.step(index));
}

export function sentencesOf(story: Story, stride = longStride(story)) {
  return stepsOf(story, stride).map((step) => sentenceFor(story, sceneAt(story, step)));
}
