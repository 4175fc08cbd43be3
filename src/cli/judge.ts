import { Option, type Command } from 'commander';
import type { Problem } from '../../solvers/core/problem.ts';
import type { Report } from '../judge/types.ts';
import { ExitStatus } from './exit-status.ts';
import { gameArgument } from './games.ts';
import {
  describeBriefly,
  describeFindings,
  describeVerdict,
  reportFields,
} from './judge/print-report.ts';
import type { Options } from './judge/judge-many.ts';
import { showStatus } from './judge/status.ts';

const HELP = `
A file holds what you would submit to LeetCode. Imports are not needed, and
debug prints may stay in. Python needs python3, Java a JDK, and C++ needs g++,
clang++ or the compiler that CXX names.

Several files, or a folder and its subfolders, give a table with a row for each.

The judge runs each file with your own rights, and not in a sandbox: it can read,
change and send anything that you can. After a failure it also runs copies with
one line changed. Judge only code that you trust.

Examples:
  stone-games judge 1140 solution.py
  stone-games judge iii homework/ --csv > marks.csv`;

async function judgeOne(
  problem: Problem,
  path: string,
  { json = false, showRepair = false }: Options,
): Promise<void> {
  const { judgeFile, readFile } = await import('./judge/judge-file.ts');
  const file = readFile(path);
  let isVerdictShown = false;
  function showVerdict(report: Report): void {
    if (json || isVerdictShown) return;
    isVerdictShown = true;
    showStatus('');
    console.log(describeVerdict(report, problem.official, file));
  }

  showStatus('Building…');
  const report = await judgeFile(problem, file, ({ stage, passed, total, report, isShrinking }) => {
    if (report && !isShrinking) showVerdict(report);
    if (!report) showStatus(`${stage}… (${passed} of ${total} passed)`);
    else
      showStatus(
        isShrinking ? `${describeBriefly(report, problem.official)}. ${stage}…` : `${stage}…`,
      );
  }).finally(() => showStatus(''));
  showVerdict(report);
  const findings = describeFindings(report, file, showRepair);
  if (json) console.log(JSON.stringify(reportFields(report)));
  else if (findings) console.log(`\n${findings}`);
  if (report.verdict !== 'accepted') process.exitCode = ExitStatus.notAccepted;
}

// The judge is imported late, so that the other subcommands start without it.
async function judgeAction(problem: Problem, paths: string[], options: Options): Promise<void> {
  const { isFolder } = await import('./judge/find-files.ts');
  const isOneFile = paths.length === 1 && !isFolder(paths[0]);
  if (isOneFile && !options.csv) return judgeOne(problem, paths[0], options);
  const { judgeMany } = await import('./judge/judge-many.ts');
  return judgeMany(problem, paths, options);
}

export function addJudgeCommand(program: Command): void {
  program
    .command('judge')
    .description('test a solution and explain a failure, or test a folder of them')
    .addArgument(gameArgument())
    .argument('<files...>', 'solutions, as .ts, .js, .py, .cpp or .java files, or folders of them')
    .option('--show-repair', 'show the change that mends a line, and not just the line')
    .option('--json', 'print the report as JSON')
    .addOption(new Option('--csv', 'print one row a file, for a spreadsheet').conflicts('json'))
    .addHelpText('after', HELP)
    .action(judgeAction);
}
