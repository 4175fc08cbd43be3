// One game at a time and on demand, so that a page fetches only what it uses.
import type { Problem } from '../../solvers/problem.ts';

const problems = import.meta.glob<Problem>('../../solvers/*/problem.ts', { import: 'default' });

export function loadProblem(slug: string): Promise<Problem> {
  return problems[`../../solvers/${slug}/problem.ts`]();
}
