import { readFileSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { InputError } from '../../../solvers/input/check.ts';
import { formatNumber } from '../../../solvers/core/format.ts';
import type { Mistake } from '../../../solvers/core/mistake.ts';
import type { Problem } from '../../../solvers/core/problem.ts';
import { entryName } from '../../judge/entry-name.ts';
import { judge } from '../../judge/judge.ts';
import type { Exam, Progress, Report } from '../../judge/types.ts';
import { gameHas, importFromGame } from '../games.ts';
import { languages } from './languages.ts';
import { withRunner } from './process-runner.ts';

const MAX_FILE_BYTES = 1_000_000;

async function listFromGame<Item>(slug: string, name: string): Promise<Item[]> {
  if (!gameHas(slug, name)) return [];
  return (await importFromGame<{ default: Item[] }>(slug, name)).default;
}

async function examFor(problem: Problem): Promise<Exam> {
  return {
    problem,
    mistakes: await listFromGame<Mistake>(problem.slug, 'mistakes'),
    hardRows: await listFromGame<number[]>(problem.slug, 'cases'),
  };
}

function readSource(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new InputError(`There is no file ${path}.`);
  if (stats.size > MAX_FILE_BYTES) {
    throw new InputError(`${path} is past the limit of ${formatNumber(MAX_FILE_BYTES)} bytes.`);
  }
  const source = new TextDecoder().decode(readFileSync(path));
  if (source.includes('\0')) throw new InputError(`${path} is not UTF-8 text. Save it as UTF-8.`);
  return source;
}

export async function judgeFile(
  problem: Problem,
  path: string,
  onProgress: (progress: Progress) => void,
): Promise<{ report: Report; source: string }> {
  const language = languages[extname(path).toLowerCase()];
  if (!language) {
    const known = Object.keys(languages).join(', ');
    throw new InputError(`The name ${path} does not say its language. End it in one of: ${known}.`);
  }
  const source = readSource(path);
  const exam = await examFor(problem);
  const report = await withRunner(
    language,
    { source, name: entryName(problem, source) },
    (runner) => judge(exam, runner, onProgress),
  );
  return { report, source };
}
