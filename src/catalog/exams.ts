// What the judge needs to know about a game, one game at a time and on demand.
import type { Mistake } from '../../solvers/core/mistake.ts';
import type { Problem } from '../../solvers/core/problem.ts';
import { loadProblem } from './load.ts';

export async function loadMistakes({ slug }: Problem): Promise<Mistake[]> {
  return (await import(`../../solvers/games/${slug}/mistakes.ts`)).default;
}

export async function loadExam(
  name: string,
): Promise<{ problem: Problem; mistakes: Mistake[]; hardRows: number[][] }> {
  const problem = await loadProblem(name);
  const [mistakes, cases] = await Promise.all([
    loadMistakes(problem),
    import(`../../solvers/games/${problem.slug}/cases.ts`),
  ]);
  return { problem, mistakes, hardRows: cases.default };
}
