// From a game's name to its Problem, in a browser, the build and the command alike.
import type { Problem } from '../../solvers/core/problem.ts';
import { InputError } from '../../solvers/input/check.ts';
import { problemOf } from '../../solvers/rules/problem.ts';
import { EXAMPLE_RULES, looksLikeRules, readRules } from '../../solvers/rules/read.ts';
import { SLUGS } from '../../solvers/slugs.ts';
import { loaded } from './loaded.ts';

/** "ii (1140), nim" */
export function listNames(problems: readonly Problem[]): string {
  return problems.map(({ id, leetcode }) => (leetcode ? `${id} (${leetcode})` : id)).join(', ');
}

/**
 * The one reader of a game's name: its slug, its name in the command, its LeetCode number, its rules
 * or a link that holds them.
 */
export function problemNamed(name: string, problems: readonly Problem[]): Problem {
  if (looksLikeRules(name)) return problemOf(readRules(name));
  const problem = problems.find(({ id, leetcode, slug }) =>
    [id, leetcode?.toString(), slug].includes(name.toLowerCase()),
  );
  if (problem) return problem;
  throw new InputError(
    `There is no game "${name}". Choose from: ${listNames(problems)}. ` +
      `Or give rules, in quotes: '${EXAMPLE_RULES}'.`,
  );
}

async function importProblem(slug: string): Promise<Problem> {
  return (await import(`../../solvers/games/${slug}/problem.ts`)).default;
}

export function loadProblems(slugs: readonly string[] = SLUGS): Promise<Problem[]> {
  return loaded(Promise.all(slugs.map(importProblem)));
}

/** Given a slug, it fetches that game and no other. */
export async function loadProblem(name: string): Promise<Problem> {
  if (looksLikeRules(name)) return problemNamed(name, []);
  return problemNamed(name, await loadProblems(SLUGS.includes(name) ? [name] : SLUGS));
}
