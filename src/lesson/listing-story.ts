import memoize from 'lodash/memoize.js';
import { checkApproach, type Approach, type Problem } from '../../solvers/core/problem.ts';
import type { Args } from '../../solvers/input/input.ts';
import { solverSource } from '../catalog/sources.ts';
import { loadView } from '../catalog/views.ts';
import { tell, type Story } from '../story/story.ts';
import { record } from '../trace/record.ts';

async function recordStory(problem: Problem, approach: Approach, args: Args): Promise<Story> {
  problem.limits.check(args);
  checkApproach(problem, approach, args);
  const path = `${problem.slug}/${approach.id}.ts`;
  const source = solverSource(path).trimEnd();
  const recording = record(source, problem.signature.name, args);
  if (recording.failure) throw new Error(`${path} failed: ${recording.failure.message}`);
  return tell({
    recording,
    lines: source.split('\n'),
    args,
    problem,
    view: await loadView(problem.slug, approach.id),
    plain: approach.plain,
    bestLine: problem.bestPlay(...args).turns,
  });
}

/**
 * Records an approach's TypeScript listing, as the solver widget does in the browser. Figures of
 * the same run share one story, so none may change it.
 */
export const listingStory: typeof recordStory = memoize(
  recordStory,
  (problem, approach, args) => `${problem.slug}/${approach.id} ${JSON.stringify(args)}`,
);
