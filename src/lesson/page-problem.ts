import type { Problem } from '../../solvers/core/problem.ts';
import { findProblem } from '../catalog/problems.ts';

/** The game a component names, or else the one in its page's front matter. */
export function pageProblem(locals: App.Locals, game?: string): Problem {
  const { data, filePath } = locals.starlightRoute.entry;
  const slug = game ?? data.game;
  if (!slug) throw new Error(`${filePath}: add "game" to the front matter or to the component.`);
  return findProblem(slug);
}
