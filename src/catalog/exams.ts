// What the judge needs to know about a game, one game at a time and on demand.
import type { Mistake } from '../../solvers/core/mistake.ts';
import type { Problem } from '../../solvers/core/problem.ts';
import { loadProblem } from './load.ts';

const mistakes = import.meta.glob<Mistake[]>('../../solvers/games/*/mistakes.ts', {
  import: 'default',
});
const cases = import.meta.glob<number[][]>('../../solvers/games/*/cases.ts', { import: 'default' });

export async function loadExam(
  slug: string,
): Promise<{ problem: Problem; mistakes: Mistake[]; hardRows: number[][] }> {
  const [problem, known = [], hardRows = []] = await Promise.all([
    loadProblem(slug),
    mistakes[`../../solvers/games/${slug}/mistakes.ts`]?.(),
    cases[`../../solvers/games/${slug}/cases.ts`]?.(),
  ]);
  return { problem, mistakes: known, hardRows };
}
