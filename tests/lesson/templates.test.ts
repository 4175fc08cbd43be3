// The cheat sheet's three templates, against a search over the rules.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { searchGame } from '../../solvers/core/problem.ts';
import { rangeInclusive } from '../../solvers/core/range.ts';
import { findProblem } from '../../src/catalog/problems.ts';
import { solverSource } from '../../src/catalog/sources.ts';
import { everyRow } from '../../src/judge/shapes/rows.ts';
import { LISTING_LANGUAGES } from '../../src/widgets/shared/language.ts';
import { needCompiler } from '../judge/compilers.ts';
import { runListings } from './run-listings.ts';

// The long inputs would never finish without the memo.
const rows = [...everyRow([-5, 0, 2], 5), rangeInclusive(1, 90)].map((row) => [row]);
const heaps = rangeInclusive(1, 120).map((n) => [n]);
const onRows = rows.map((args) => searchGame(findProblem('iii').rules(...args)));
const onHeaps = heaps.map((args) => searchGame(findProblem('nim-game').rules(...args)));

const templates = [
  { file: 'lead', name: 'lead', inputs: rows, right: onRows.map(({ lead }) => lead) },
  { file: 'total', name: 'total', inputs: rows, right: onRows.map(({ alice }) => alice) },
  {
    file: 'win-or-lose',
    name: 'canWin',
    inputs: heaps,
    right: onHeaps.map(({ lead }) => lead > 0),
  },
];

test.for(LISTING_LANGUAGES)('the templates in %s agree with the rules', (language, context) => {
  needCompiler(`.${language}`, context);
  const folder = mkdtempSync(join(tmpdir(), 'templates-'));
  context.onTestFinished(() => rmSync(folder, { recursive: true }));
  const jobs = templates.map(({ file, name, inputs }) => ({
    source: solverSource(`primer/${file}.${language}`),
    name,
    inputs,
  }));
  expect(runListings[language](jobs, folder)).toEqual(
    templates.map(({ right }) => right.map(String)),
  );
});
