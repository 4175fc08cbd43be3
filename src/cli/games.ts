import { Argument } from 'commander';
import { listNames } from '../catalog/load.ts';
import { findProblem, problems } from '../catalog/problems.ts';

/** The `<game>` argument of a subcommand. Its action receives the Problem. */
export function gameArgument(): Argument {
  const description = `a name or LeetCode number: ${listNames(problems)}`;
  return new Argument('<game>', description).argParser(findProblem);
}
