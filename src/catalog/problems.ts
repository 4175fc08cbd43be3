// Every game at once, for the build, the command and the tests. Browser code uses load.ts.
import type { Approach, Problem } from '../../solvers/core/problem.ts';
import { loadProblems } from './load.ts';
import { problemNamed } from './names.ts';

export const problems: Problem[] = await loadProblems();

export function findProblem(name: string): Problem {
  return problemNamed(name, problems);
}

/** `what` names the kind of thing in the error: "Stone Game II approach". */
export function findById<Found extends { id: string }>(
  known: readonly Found[],
  id: string,
  what: string,
): Found {
  const found = known.find((candidate) => candidate.id === id);
  if (found) return found;
  const ids = known.map((candidate) => candidate.id).join(', ');
  throw new Error(`There is no ${what} "${id}". Choose from: ${ids}.`);
}

export function findApproach({ approaches, title }: Problem, id: string): Approach {
  return findById(approaches, id, `${title} approach`);
}
