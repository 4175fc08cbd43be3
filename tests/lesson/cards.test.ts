import { describe, expect, test } from 'vitest';
import { isAllowed } from '../../solvers/input/check.ts';
import { cardOf } from '../../src/catalog/cards.ts';
import { findApproach, problems } from '../../src/catalog/problems.ts';
import { inputsOfSize, tinyInputs } from '../solvers/inputs.ts';
import { compileCard } from './notation.ts';

describe.each(problems)('the card of $title', (problem) => {
  const card = cardOf(problem);

  test('has formulas that give the solver’s answers', () => {
    const run = compileCard(card);
    const larger = [7, 8].flatMap((size) => inputsOfSize(problem, size, size, 3));
    const inputs = [...problem.examples, ...tinyInputs(problem), ...larger].filter(
      (args) => isAllowed(problem.official, args) && problem.limits.size(args) <= 30,
    );
    const wrong = inputs.find((args) =>
      run(args).some((value) => value !== problem.solve(...args)),
    );
    expect(wrong).toBeUndefined();
    expect(inputs.length).toBeGreaterThan(25);
    expect(card.answer.length).toBeGreaterThan(0);
  });

  test('recommends an approach that the judge accepts', () => {
    expect(findApproach(problem, card.approach).fallsShort).toBeUndefined();
  });
});
