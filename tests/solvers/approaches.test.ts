import { describe, expect, test } from 'vitest';
import { problems } from '../../src/catalog/problems.ts';
import { solverSource } from '../../src/catalog/sources.ts';
import { inputsOfSize, searchableInputs, searchedAnswer, tinyInputs } from './inputs.ts';

describe.each(problems)('$title', (problem) => {
  const { limits, official, approaches, slug } = problem;

  test('every approach and the solver agree with the search', () => {
    const inputs = [...problem.examples, ...tinyInputs(problem), ...searchableInputs(problem)];
    const solvers = [
      ...approaches,
      { id: 'fastest', maxSize: Infinity, fallsShort: undefined, solve: problem.solve },
    ];
    const answers = new Set();
    const wrong = inputs.flatMap((args) => {
      const expected = searchedAnswer(problem, args);
      answers.add(expected);
      return solvers
        .filter(
          ({ fallsShort, maxSize }) =>
            limits.size(args) <= (fallsShort === 'exponential' ? Math.min(maxSize, 16) : maxSize),
        )
        .filter(({ solve }) => solve(...args) !== expected)
        .map(({ id }) => ({ id, args, expected }));
    });
    expect(wrong.slice(0, 3)).toEqual([]);
    expect(answers.size).toBeGreaterThan(1);
  });

  test.each(approaches)('$title agrees with the solver at its largest', ({ maxSize, solve }) => {
    // One less as well: on an even count, the first player at either end never loses.
    const sizes = new Set([Math.min(official.maxSize, maxSize), maxSize, maxSize - 1]);
    for (const size of sizes) {
      const [args] = inputsOfSize(problem, size, size, 1);
      expect(solve(...args)).toBe(problem.solve(...args));
    }
  });

  test.each(approaches)('$title counts its work on lines that it has', ({ id, work }) => {
    const source = solverSource(`${slug}/${id}.ts`);
    expect((work.lines ?? []).filter((text) => !source.includes(text))).toEqual([]);
  });
});
