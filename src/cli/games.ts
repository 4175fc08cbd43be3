import { Argument } from 'commander';
import { EXAMPLE_RULES } from '../../solvers/rules/read.ts';
import { listNames } from '../catalog/load.ts';
import { findProblem, problems } from '../catalog/problems.ts';

/** The `<game>` argument of a subcommand. Its action receives the Problem. */
export function gameArgument(): Argument {
  const description =
    `a name or LeetCode number: ${listNames(problems)}; ` +
    `or rules or a link to them, in quotes: '${EXAMPLE_RULES}'`;
  return new Argument('<game>', description).argParser(findProblem);
}
