// One game at a time and on demand, so that a page fetches only what it uses.
import type { Problem } from '../../solvers/core/problem.ts';
import { loaded } from './loaded.ts';

const problems = import.meta.glob<Problem>('../../solvers/games/*/problem.ts', {
  import: 'default',
});

export function loadProblems(): Promise<Problem[]> {
  return loaded(Promise.all(Object.values(problems).map((load) => load())));
}

export function loadProblem(slug: string): Promise<Problem> {
  return loaded(problems[`../../solvers/games/${slug}/problem.ts`]());
}
