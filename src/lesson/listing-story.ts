import memoize from 'lodash/memoize.js';
import { checkApproach, checkRow } from '../../solvers/input/check.ts';
import type { Approach, Problem } from '../../solvers/core/problem.ts';
import { solverSource } from '../catalog/sources.ts';
import { loadView } from '../catalog/views.ts';
import { record } from '../trace/record.ts';
import { tell, type Story } from '../story/story.ts';

async function recordStory(
  problem: Problem,
  approach: Approach,
  row: readonly number[],
): Promise<Story> {
  checkRow(row, problem.limits, problem.item);
  checkApproach(problem, approach, row.length);
  const path = `${problem.slug}/${approach.id}.ts`;
  const source = solverSource(path).trimEnd();
  const recording = record(source, problem.signature.name, [row]);
  if (recording.failure) throw new Error(`${path} failed: ${recording.failure.message}`);
  const view = await loadView(problem.slug, approach.id);
  return tell({ recording, lines: source.split('\n'), row, problem, view });
}

/**
 * Records an approach's TypeScript listing, as the solver widget does in the browser. Figures of
 * the same run share one story, so none may change it.
 */
export const listingStory: typeof recordStory = memoize(
  recordStory,
  (problem, approach, row) => `${problem.slug}/${approach.id} ${row.join()}`,
);
