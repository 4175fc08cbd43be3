import { countOf } from '../../../solvers/core/format.ts';
import type { Problem } from '../../../solvers/core/problem.ts';
import { ExitStatus } from '../exit-status.ts';
import { findFiles, type Candidate } from './find-files.ts';
import { judgeFile, readFile } from './judge-file.ts';
import {
  printable,
  resultsAsCsv,
  resultsAsJson,
  resultsAsTable,
  verdictOf,
  type Result,
} from './print-results.ts';
import { showStatus } from './status.ts';

export interface Options {
  json?: boolean;
  csv?: boolean;
  showRepair?: boolean;
}

const RIGHTS =
  'These files run with your own rights, and not in a sandbox: they can read, change and send\n' +
  'anything that you can.';

/** Never rejects, so that one bad file does not stop the rest. */
async function resultFor(
  problem: Problem,
  { path: file, fault }: Candidate,
  place: string,
): Promise<Result> {
  if (fault) return { file, fault };
  let stage: string | undefined;
  try {
    showStatus(`${place} Building…`);
    const report = await judgeFile(problem, readFile(file), (progress) => {
      if (progress.isCases) stage = progress.stage;
      showStatus(`${place} ${progress.stage}…`);
    });
    const neverRan = report.verdict !== 'accepted' && !report.input;
    return { file, stage: neverRan ? 'Loading' : stage, report };
  } catch (error) {
    return { file, fault: (error as Error).message };
  } finally {
    showStatus('');
  }
}

/** Only the results go to standard output, so that it can be saved as it is. */
export async function judgeMany(
  problem: Problem,
  paths: readonly string[],
  { json, csv, showRepair = false }: Options,
): Promise<void> {
  const { candidates, skipped } = findFiles(paths);
  for (const path of skipped) console.error(`Skipped, as no solution: ${printable(path)}`);
  const files = candidates.filter(({ fault }) => !fault).length;
  if (files > 0)
    console.error(`Judging ${countOf(files, 'file')} for ${problem.title}.\n${RIGHTS}`);

  const results: Result[] = [];
  for (const candidate of candidates) {
    const place = `[${results.length + 1}/${candidates.length}]`;
    const result = await resultFor(problem, candidate, place);
    results.push(result);
    console.error(printable(`${place} ${result.file}: ${result.fault ?? verdictOf(result)}`));
  }
  console.error();

  const format = csv ? resultsAsCsv : resultsAsTable;
  process.stdout.write(
    json ? resultsAsJson(results) : format(results, problem.official, showRepair),
  );
  if (results.every(({ report }) => !report)) process.exitCode = ExitStatus.badInput;
  else if (results.some((result) => verdictOf(result) !== 'accepted')) {
    process.exitCode = ExitStatus.notAccepted;
  }
}
