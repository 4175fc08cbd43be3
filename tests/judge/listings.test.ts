import { readdirSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadExam } from '../../src/catalog/exams.ts';
import { problems } from '../../src/catalog/problems.ts';
import { languages } from '../../src/cli/judge/languages.ts';
import { withRunner } from '../../src/cli/judge/process-runner.ts';
import { buildStages } from '../../src/judge/cases.ts';
import { judge } from '../../src/judge/judge.ts';
import { everyRow, isWithin } from '../../src/judge/rows.ts';
import { loadScript } from '../../src/judge/script.ts';
import { toScript } from '../../src/judge/to-script.ts';
import { needCompiler } from './compilers.ts';
import { inProcess } from './in-process.ts';

const EXTENSIONS = ['.ts', '.py', '.cpp', '.java'];
const SOLVERS = new URL('../../solvers/games/', import.meta.url);
const exams = await Promise.all(problems.map(({ slug }) => loadExam(slug)));

const read = (path: string) => readFileSync(new URL(path, SOLVERS), 'utf8');

/** In TypeScript, a listing is a file that imports nothing and has a problem's function. */
function isListing(path: string) {
  if (extname(path) !== '.ts') return extname(path) in languages;
  const source = read(path);
  const solves = problems.some(({ signature }) => source.includes(`function ${signature.name}(`));
  return solves && !/^import /m.test(source);
}

function judgeListing(exam, path: string, stages) {
  const submission = { source: read(path), name: exam.problem.signature.name, standalone: true };
  return withRunner(languages[extname(path)]!, submission, (runner) =>
    judge(exam, runner, undefined, stages),
  );
}

const claimed: string[] = [];

describe.concurrent.each(exams)('$problem.title', (exam) => {
  const { slug, approaches, limits, official } = exam.problem;
  // The site lets readers go past LeetCode's limits: with zeros, say, or an odd count.
  const unofficial = everyRow([0, 1, 2, 7], 5).filter(
    (row) => isWithin(limits, row) && !isWithin(official, row),
  );
  const everyCase = [...buildStages(exam).flatMap(({ rows }) => rows), ...unofficial];
  const upTo = (longest: number) => [
    { name: 'All', rows: everyCase.filter(({ length }) => length <= longest) },
  ];

  for (const approach of approaches) {
    // Only an exponential approach has so low a limit. The judge's stack is deep enough for the rest.
    const stages = upTo(approach.maxLength < 100 ? 14 : Infinity);
    for (const path of EXTENSIONS.map((extension) => `${slug}/${approach.id}${extension}`)) {
      claimed.push(path);
      test(`${path} is right on every case`, async (context) => {
        needCompiler(extname(path), context);
        const report = await judgeListing(exam, path, stages);
        expect(report, report.message).toMatchObject({
          verdict: 'accepted',
          passed: stages[0].rows.length,
        });
        expect(report.passed).toBeGreaterThan(500);
      });
    }
  }

  for (const { id } of exam.mistakes.filter(({ hasListing }) => hasListing)) {
    for (const path of ['.ts', '.py'].map((extension) => `${slug}/mistakes/${id}${extension}`)) {
      claimed.push(path);
      test(`${path} makes its mistake and no other`, async (context) => {
        needCompiler(extname(path), context);
        // Shrinking takes many runs, and Node is slow to start a checkout's harness.
        const load = () => loadScript(toScript(read(path), 'ts'), exam.problem.signature.name);
        const report = await (path.endsWith('.ts')
          ? judge(exam, inProcess(load), undefined, upTo(12))
          : judgeListing(exam, path, upTo(12)));
        expect(report.diagnosis?.id).toBe(id);
      });
    }
  }
});

test('the listing files are exactly those that approaches and mistakes claim', () => {
  const found = readdirSync(SOLVERS, { recursive: true, encoding: 'utf8' }).filter(isListing);
  expect(found.sort()).toEqual(claimed.sort());
});
