import { existsSync } from 'node:fs';
import { Command, type ParseOptionsResult } from 'commander';
import { checkApproach, InputError } from '../../solvers/input/check.ts';
import { readArgs } from '../../solvers/input/arguments.ts';
import type { Approach, Problem } from '../../solvers/core/problem.ts';
import { problems } from '../catalog/problems.ts';
import { gameArgument } from './games.ts';
import { readText } from './solve/read-text.ts';
import { asJson, asText } from './solve/print-solution.ts';

const FASTEST = 'fastest';

interface Options {
  file?: string;
  approach: string;
  json?: boolean;
}

/** Commander takes -9 for a number, but -1,2,3 or -9] for an option. A leading space settles it. */
class NumbersCommand extends Command {
  override parseOptions(args: string[]): ParseOptionsResult {
    const startsNegative = (arg: string, index: number): boolean =>
      /^-[\d.]/.test(arg) && args[index - 1] !== '--file';
    return super.parseOptions(args.map((arg, i) => (startsNegative(arg, i) ? ` ${arg}` : arg)));
  }
}

function approachNames({ approaches }: Problem): string {
  return [...approaches.map(({ id }) => id), FASTEST].join(', ');
}

/** Returns nothing for the fastest solver, which is no listing. */
function findApproach(problem: Problem, name: string): Approach | undefined {
  const approach = problem.approaches.find(({ id }) => id === name);
  if (approach || name === FASTEST) return approach;
  throw new InputError(
    `${problem.title} has no approach "${name}". Choose from: ${approachNames(problem)}.`,
  );
}

async function solve(problem: Problem, numbers: string[], options: Options): Promise<void> {
  const approach = findApproach(problem, options.approach);
  if (numbers.length === 1 && /\p{L}/u.test(numbers[0]) && existsSync(numbers[0])) {
    throw new InputError(`${numbers[0]} is not a number. To read that file, put --file before it.`);
  }
  const args = readArgs(problem.limits, await readText(numbers, options.file));
  if (approach) {
    checkApproach(problem, approach, args, (able) => `Use --approach ${able?.id ?? FASTEST}.`);
  }
  const answer = (approach ?? problem).solve(...args);
  const line = problem.bestPlay(...args);
  const solution = { problem, approach: options.approach, args, answer, line };
  console.log(options.json ? asJson(solution) : asText(solution));
}

export function addSolveCommand(program: Command): void {
  const approaches = problems.map((game) => `  ${game.id}: ${approachNames(game)}`).join('\n');
  program.addCommand(
    new NumbersCommand('solve')
      .copyInheritedSettings(program)
      .description('print the answer, the scores and a line of best play')
      .addArgument(gameArgument())
      .argument('[numbers...]', 'the input; without it or --file, standard input is read')
      .option('--file <path>', 'read the input from a file')
      .option('--approach <name>', 'the solver that gives the answer', FASTEST)
      .option('--json', 'print one JSON object, with the whole line of play')
      .addHelpText('after', `\nApproaches:\n${approaches}`)
      .action(solve),
  );
}
