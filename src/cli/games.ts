import { Argument } from 'commander';
import type { Problem } from '../../solvers/core/problem.ts';
import { InputError } from '../../solvers/input/check.ts';
import { EXAMPLE_RULES } from '../../solvers/rules/read.ts';
import { listNames } from '../catalog/names.ts';
import { findProblem, problems } from '../catalog/problems.ts';

function readGame(name: string): Problem {
  // This is all that a shell passes on of rules without quotes.
  if (/(^|\?)from=\w+$/.test(name)) {
    throw new InputError(`"take" is missing. Put the rules in quotes: '${EXAMPLE_RULES}'.`);
  }
  return findProblem(name);
}

/** The `<game>` argument of a subcommand. Its action receives the Problem. */
export function gameArgument(): Argument {
  const description =
    `a name or LeetCode number: ${listNames(problems)}; ` +
    `or rules or a link to them, in quotes: '${EXAMPLE_RULES}'`;
  return new Argument('<game>', description).argParser(readGame);
}
