import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seededRandom } from '../../solvers/core/random.ts';
import { rangeInclusive } from '../../solvers/core/range.ts';
import { isAllowed } from '../../solvers/input/check.ts';
import { findMistake, mistakesOf } from '../../src/catalog/mistakes.ts';
import { problems } from '../../src/catalog/problems.ts';
import { solverSource } from '../../src/catalog/sources.ts';
import { wrongLinesOf } from '../../src/catalog/wrong-lines.ts';
import { wrongListing } from '../../src/lesson/wrong-listing.ts';
import { countWork } from '../../src/trace/work.ts';
import { LISTING_LANGUAGES } from '../../src/widgets/shared/language.ts';
import { needCompiler } from '../judge/compilers.ts';
import { tinyInputs } from '../solvers/inputs.ts';
import { countPythonCalls, CRASH, runListings } from './run-listings.ts';

function smallInputs(problem) {
  const tiny = tinyInputs(problem);
  const random = seededRandom(1);
  return [
    ...problem.examples,
    ...tiny.filter((_, at) => at % Math.ceil(tiny.length / 150) === 0),
    ...rangeInclusive(1, 50).map(() => problem.official.friendly(random)),
  ].filter((args) => isAllowed(problem.official, args));
}

const edits = problems.flatMap((problem) => {
  const entries = Object.entries(wrongLinesOf(problem));
  const small = entries.length > 0 ? smallInputs(problem) : [];
  return entries.flatMap(([id, { approach, changes }]) =>
    Object.keys(changes).map((language) => {
      const mistake = findMistake(problem, id);
      const path = `${problem.slug}/${approach}.${language}`;
      return {
        label: `${path} as ${id}`,
        language,
        mistake,
        source: wrongListing(solverSource(path), path, changes[language]).source,
        name: problem.signature.name,
        inputs: { wrong: [mistake.input, ...small], crash: [mistake.input], slow: small }[
          mistake.symptom
        ],
      };
    }),
  );
});

test.for(LISTING_LANGUAGES)(
  'each wrong line in %s gives its mistake’s answers',
  (language, context) => {
    needCompiler(`.${language}`, context);
    const folder = mkdtempSync(join(tmpdir(), 'wrong-lines-'));
    context.onTestFinished(() => rmSync(folder, { recursive: true }));
    const jobs = edits.filter((edit) => edit.language === language);
    const answers = runListings[language](jobs, folder);
    jobs.forEach(({ label, mistake, inputs }, at) => {
      const expected = inputs.map((args) =>
        mistake.symptom === 'crash' ? CRASH : String(mistake.solve(...structuredClone(args))),
      );
      expect.soft(answers[at], label).toEqual(expected);
    });
    expect(jobs.length).toBeGreaterThan(10);
  },
);

test.for(edits.filter(({ mistake }) => mistake.symptom === 'slow'))(
  '$label makes as many calls as the lesson says',
  ({ language, mistake, source, name }, context) => {
    expect(['ts', 'py'], 'the languages in which calls are counted').toContain(language);
    needCompiler(`.${language}`, context);
    const calls =
      language === 'ts'
        ? countWork(source, name, mistake.input, { unit: 'calls' })
        : countPythonCalls({ source, name, inputs: [mistake.input] });
    expect(calls).toBe(mistake.countCalls(...mistake.input).mistaken);
  },
);

test.each(problems.filter((problem) => Object.keys(wrongLinesOf(problem)).length > 0))(
  '$title has a wrong line for every mistake',
  (problem) => {
    expect(Object.keys(wrongLinesOf(problem))).toEqual(mistakesOf(problem).map(({ id }) => id));
  },
);

test('an edit shows only its lines, with the changed words marked', () => {
  const source = '{\n  a();\n  b();\n  c(1);\n}';
  expect(wrongListing(source, 'x.ts', { 'a()': 'a()', 'c(1)': 'd();\ne()' })).toEqual({
    source: '{\n  a();\n  b();\n  d();\n  e();\n}',
    right: [['a();'], ['…'], ['', 'c(1)', ';']],
    wrong: [['a();'], ['…'], ['', 'd();', ''], ['', 'e()', ';']],
  });
  expect(() => wrongListing(source, 'x.ts', { z: 'y' })).toThrow('No line of x.ts holds "z".');
});
