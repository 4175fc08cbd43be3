// Every listing, template and wrong program runs here, so that each language is built once.
import { readdirSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { searchGame } from '../../solvers/core/problem.ts';
import { rangeInclusive } from '../../solvers/core/range.ts';
import { isAllowed } from '../../solvers/input/check.ts';
import { loadExam } from '../../src/catalog/exams.ts';
import { findProblem, problems } from '../../src/catalog/problems.ts';
import { solverSource } from '../../src/catalog/sources.ts';
import { toolchainFor } from '../../src/cli/judge/toolchains.ts';
import { expectedOn } from '../../src/judge/attempt.ts';
import { buildStages, shortCases } from '../../src/judge/cases.ts';
import { copyOf } from '../../src/judge/inputs.ts';
import { scaleOf } from '../../src/judge/shapes/index.ts';
import { everyRow } from '../../src/judge/shapes/rows.ts';
import { LISTING_LANGUAGES } from '../../src/languages/index.ts';
import { languagesOf, wrongListing } from '../../src/lesson/wrong-listing.ts';
import { countWork } from '../../src/trace/work.ts';
import { CRASH, runTogether } from './bundle.ts';
import { needCompiler } from './compilers.ts';

const SOLVERS = new URL('../../solvers/games/', import.meta.url);
const exams = await Promise.all(problems.map(({ slug }) => loadExam(slug)));

const read = (path: string) => readFileSync(new URL(path, SOLVERS), 'utf8');

/** In TypeScript, a listing is a file that imports nothing and has a problem's function. */
function isListing(path: string) {
  if (extname(path) !== '.ts') return toolchainFor(extname(path)) !== undefined;
  const source = read(path);
  const solves = problems.some(({ signature }) => source.includes(`function ${signature.name}(`));
  return solves && !/^import /m.test(source);
}

/** Only a game's best approach gets the maximum sizes. */
function largestFor(problem, approach) {
  const { short, medium } = scaleOf(problem);
  if (approach === problem.approaches.at(-1)) return Infinity;
  return approach.fallsShort === 'exponential' ? Math.min(short, approach.maxSize / 2 + 4) : medium;
}

/** One program in each of `languages`, with what it must give on its inputs. */
function check(label, sourceIn, name, inputs, answerOn, more = {}) {
  const expected = inputs.map(answerOn);
  return { label, sourceIn, name, inputs, expected, languages: LISTING_LANGUAGES, ...more };
}

function rightListings({ problem }, stages) {
  const { slug, limits, official, signature } = problem;
  // The site lets readers go past LeetCode's constraints: with zeros, say, or an odd count.
  const unofficial = (limits.shape === 'list' ? everyRow([0, 1, 2, 7], 5) : [])
    .map((row) => [row])
    .filter((args) => isAllowed(limits, args) && !isAllowed(official, args));
  const cases = [...stages.flatMap(({ inputs }) => inputs), ...unofficial];
  return problem.approaches.map((approach) => {
    const path = `${slug}/${approach.id}`;
    const inputs = cases.filter((args) => limits.size(args) <= largestFor(problem, approach));
    expect(inputs.length, path).toBeGreaterThan(25);
    const sourceIn = (language) => solverSource(`${path}.${language}`);
    return check(path, sourceIn, signature.name, inputs, (args) => expectedOn(problem, args));
  });
}

/** A patch must give the same answers in every language, and a slow one the same calls too. */
function wrongPrograms({ problem, mistakes }, stages) {
  const { name } = problem.signature;
  const short = shortCases(problem, stages);
  const sample = short.filter((_, at) => at % Math.ceil(short.length / 250) === 0);
  return mistakes.flatMap((mistake) => {
    const { id, input, symptom, solve, isBugToFind } = mistake;
    const label = `${problem.slug} as ${id}`;
    const sourceIn = (language) => wrongListing(problem.slug, mistake, language).source;
    const only = { languages: languagesOf(mistake) };
    if (symptom === 'crash') return check(label, sourceIn, name, [input], () => CRASH, only);
    if (symptom === 'wrong') {
      const inputs = [input, ...(isBugToFind ? short : sample)];
      const answerOn = (args) => JSON.parse(JSON.stringify(solve(...copyOf(args))));
      return check(label, sourceIn, name, inputs, answerOn, only);
    }
    const callsOn = (args) => countWork(sourceIn('ts'), name, args, { unit: 'calls' });
    const counted = { ...only, mostCalls: 1e9, givesCalls: true };
    return [
      check(label, sourceIn, name, sample, (args) => expectedOn(problem, args), only),
      check(`${label}, counting calls,`, sourceIn, name, [input], callsOn, counted),
    ];
  });
}

function template(file, name, game, inputs, answerOf) {
  const sourceIn = (language) => solverSource(`primer/${file}.${language}`);
  const answerOn = (args) => answerOf(searchGame(findProblem(game).rules(...args)));
  return check(`primer/${file}`, sourceIn, name, inputs, answerOn);
}

// The long inputs would never finish without the memo.
const rows = [...everyRow([-5, 0, 2], 5), rangeInclusive(1, 90)].map((row) => [row]);
const heaps = rangeInclusive(1, 120).map((n) => [n]);

const checks = [
  ...exams.flatMap((exam) => {
    const stages = buildStages(exam);
    return [...rightListings(exam, stages), ...wrongPrograms(exam, stages)];
  }),
  template('lead', 'lead', 'iii', rows, ({ lead }) => lead),
  template('total', 'total', 'iii', rows, ({ alice }) => alice),
  template('win-or-lose', 'canWin', 'nim-game', heaps, ({ lead }) => lead > 0),
];

describe.each(LISTING_LANGUAGES)('%s', (language) => {
  const jobs = checks
    .filter((job) => job.languages.includes(language))
    .map((job) => ({ ...job, source: job.sourceIn(language) }));
  let runs;

  test.for(jobs)('$label gives what is expected on every case', async (job, context) => {
    needCompiler(`.${language}`, context);
    runs ??= runTogether(language, jobs);
    const answers = (await runs)[jobs.indexOf(job)];
    const missed = job.expected.findIndex((answer, i) => answers[i] !== answer);
    expect(missed, JSON.stringify([job.inputs[missed], answers[missed]]).slice(-500)).toBe(-1);
  });
});

test('the listing files are exactly those that approaches claim', () => {
  const claimed = problems.flatMap(({ slug, approaches }) =>
    approaches.flatMap(({ id }) => LISTING_LANGUAGES.map((ext) => `${slug}/listings/${id}.${ext}`)),
  );
  const found = readdirSync(SOLVERS, { recursive: true, encoding: 'utf8' }).filter(isListing);
  expect(found.sort()).toEqual(claimed.sort());
});
