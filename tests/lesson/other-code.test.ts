// The code in a lesson that is not an approach: the primer's listing, and the starters.
import { expect, test } from 'vitest';
import { minimax } from '../../solvers/core/minimax.ts';
import { value } from '../../solvers/primer/negamax.ts';
import { findProblem } from '../../src/catalog/problems.ts';
import { solverSource } from '../../src/catalog/sources.ts';
import { toolchainFor } from '../../src/cli/judge/toolchains.ts';
import { withRunner } from '../../src/cli/judge/process-runner.ts';
import { everyRow } from '../../src/judge/shapes/rows.ts';
import { LANGUAGES } from '../../src/languages/index.ts';
import { needCompiler } from '../judge/compilers.ts';

const problem = findProblem('stone-game-iii');
const { rules, signature, official } = problem;
const rows = everyRow([-5, 0, 2], 6);
const leads = rows.map((row) => rules(row)).map((game) => minimax(game).value(game.start));

async function answers(language, source, name, rows, context) {
  needCompiler(`.${language}`, context);
  const submission = { source, name, parameters: official.parameters, standalone: true };
  const inputs = rows.map((row) => [row]);
  const run = await withRunner(toolchainFor(`.${language}`), submission, (runner) =>
    runner.run(inputs),
  );
  expect(run.failure).toBeUndefined();
  return run.returned;
}

test('primer/negamax.ts gives the lead on every short row', () => {
  expect(rows.map((row) => value(row, 0))).toEqual(leads);
});

test.concurrent.for([
  ['py', 'def lead(row): return value(row, 0)'],
  ['cpp', 'struct Solution { int lead(vector<int>& row) { return value(row, 0); } };'],
  ['java', 'class Solution { public int lead(int[] row) { return Negamax.value(row, 0); } }'],
])('primer/negamax.%s gives the lead on every short row', async ([language, entry], context) => {
  const source = solverSource(`primer/negamax.${language}`) + entry;
  expect(await answers(language, source, 'lead', rows, context)).toEqual(leads);
});

test.concurrent.for([
  ['py', { text: 'None' }],
  ['cpp', ''],
  ['java', ''],
])('the %s starter runs with no imports but its own', async ([language, answer], context) => {
  const source = LANGUAGES[language].starter(problem);
  expect(await answers(language, source, signature.name, [[1]], context)).toEqual([answer]);
});
