import { readdirSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isAllowed } from '../../solvers/input/check.ts';
import { loadExam } from '../../src/catalog/exams.ts';
import { problems } from '../../src/catalog/problems.ts';
import { languages } from '../../src/cli/judge/languages.ts';
import { expectedOn } from '../../src/judge/attempt.ts';
import { buildStages, shortCases } from '../../src/judge/cases.ts';
import { copyOf } from '../../src/judge/inputs.ts';
import { judge } from '../../src/judge/judge.ts';
import { loadScript, toReturned } from '../../src/judge/script.ts';
import { scaleOf } from '../../src/judge/shapes/index.ts';
import { everyRow } from '../../src/judge/shapes/rows.ts';
import { toScript } from '../../src/judge/to-script.ts';
import { runTogether } from './bundle.ts';
import { needCompiler } from './compilers.ts';
import { inProcess } from './in-process.ts';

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

function loadTypeScript({ problem, path }) {
  return loadScript(toScript(read(`${path}.ts`), 'ts'), problem.signature.name);
}

/** Only a game's best approach gets the maximum sizes. */
function largestFor(problem, approach) {
  const { short, medium } = scaleOf(problem);
  if (approach === problem.approaches.at(-1)) return Infinity;
  return approach.fallsShort === 'exponential' ? Math.min(short, approach.maxSize / 2 + 4) : medium;
}

const games = exams.map((exam) => {
  const { problem } = exam;
  const { slug, limits, official } = problem;
  const stages = buildStages(exam);
  // The site lets readers go past LeetCode's limits: with zeros, say, or an odd count.
  const unofficial = (limits.shape === 'list' ? everyRow([0, 1, 2, 7], 5) : [])
    .map((row) => [row])
    .filter((args) => isAllowed(limits, args) && !isAllowed(official, args));
  const cases = [...stages.flatMap(({ inputs }) => inputs), ...unofficial];

  const right = problem.approaches.map((approach) => {
    const inputs = cases.filter((args) => limits.size(args) <= largestFor(problem, approach));
    const expected = inputs.map((args) => expectedOn(problem, args));
    return { problem, path: `${slug}/listings/${approach.id}`, inputs, expected };
  });
  const buggy = exam.mistakes
    .filter(({ hasListing }) => hasListing)
    .map(({ id, solve }) => {
      const inputs = shortCases(problem, stages);
      const expected = inputs.map((args) => toReturned(solve(...copyOf(args))));
      return {
        problem,
        path: `${slug}/listings/mistakes/${id}`,
        inputs,
        expected,
        id,
        exam,
        stages,
      };
    });
  return { right, buggy };
});

const right = games.flatMap((game) => game.right);
const buggy = games.flatMap((game) => game.buggy);
const LISTINGS = {
  '.ts': [...right, ...buggy],
  '.py': [...right, ...buggy],
  '.cpp': right,
  '.java': right,
};

function runTypeScript(listing) {
  const solve = loadTypeScript(listing);
  return { answers: listing.inputs.map((args) => toReturned(solve(...copyOf(args)))) };
}

describe.each(Object.entries(LISTINGS))('%s', (extension, listings) => {
  let runs;
  async function run(listing) {
    if (extension === '.ts') return runTypeScript(listing);
    const sources = listings.map((each) => ({ ...each, source: read(each.path + extension) }));
    runs ??= runTogether(extension, sources);
    return (await runs)[listings.indexOf(listing)];
  }

  // A find-the-bug listing must give its mistake's answers.
  test.for(listings)('$path gives the expected answer on every case', async (listing, context) => {
    needCompiler(extension, context);
    const { answers, failure } = await run(listing);
    const missed = listing.expected.findIndex((answer, i) => answers[i] !== answer);
    const why = JSON.stringify([listing.inputs[missed], answers[missed] ?? failure])?.slice(-500);
    expect(missed, why).toBe(-1);
    expect(answers.length).toBeGreaterThan(25);
  });
});

test.for(buggy)('$path makes its mistake and no other', async (listing) => {
  const { exam, stages, id } = listing;
  const solve = loadTypeScript(listing);
  const report = await judge(
    exam,
    inProcess(() => solve),
    undefined,
    stages,
  );
  expect(report.diagnosis?.id).toBe(id);
});

test('the listing files are exactly those that approaches and mistakes claim', () => {
  const claimed = Object.entries(LISTINGS).flatMap(([extension, listings]) =>
    listings.map(({ path }) => path + extension),
  );
  const found = readdirSync(SOLVERS, { recursive: true, encoding: 'utf8' }).filter(isListing);
  expect(found.sort()).toEqual(claimed.sort());
});
