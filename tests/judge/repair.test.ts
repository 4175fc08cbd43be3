import { describe, expect, test } from 'vitest';
import { scriptRunner } from '../../bench/support/script-runner.ts';
import { trySlips } from '../../bench/support/slips.ts';
import { listing, pythons, scripts } from '../../bench/support/styles.ts';
import { loadExam } from '../../src/catalog/exams.ts';
import { withRunner } from '../../src/cli/judge/process-runner.ts';
import { python } from '../../src/cli/judge/python.ts';
import { judge } from '../../src/judge/judge.ts';
import { editsTo } from '../../src/judge/repair/edits.ts';
import { needCompiler } from './compilers.ts';

async function judged({ game, language, source }, ...slips) {
  const exam = await loadExam(game);
  for (const [right, wrong] of slips) {
    expect(source).toContain(right);
    source = source.replace(right, wrong);
  }
  return judge(exam, scriptRunner(source, language, exam.problem.signature.name));
}

function expectMended(trials, atLeast) {
  expect(trials.filter((trial) => trial.isFalseName || trial.isFalseRepair)).toEqual([]);
  expect(trials.filter(({ report }) => report.repair).length).toBeGreaterThanOrEqual(atLeast);
}

describe('a seeded sample of slips is mended, with no false name or repair', () => {
  test('in JavaScript and TypeScript', async () => {
    expectMended(await trySlips(scripts, 20, 1), 18);
  });

  test('in Python', async (context) => {
    needCompiler('.py', context);
    expectMended(await trySlips(pythons, 3, 1), 3);
  });
});

test.each([
  ['stone-game-ii', 'mistakes/m-shrinks', 'most(i + x, Math.max(m, x),'],
  ['stone-game-iii', 'mistakes/move-past-end', '[0, -Infinity, -Infinity]'],
  ['predict-the-winner', 'mistakes/always-true', 'left = n - 1; left >= 0; left--'],
])('a rewrite mends %s/%s', async (game, name, mended) => {
  expect((await judged(listing(game, name, 'ts'))).repair.replacement).toContain(mended);
});

test('a cap is lifted, and not nudged past the cases', async () => {
  const cap = ['x <= 2 * m', 'x <= Math.min(2 * m, 20)'];
  const { repair } = await judged(listing('stone-game-ii', 'memo', 'ts'), cap);
  expect(repair.replacement).toContain('Math.min(2 * m, Infinity)');
});

test('two slips get no repair', async () => {
  const slips = [
    ['nums[left] - d', 'nums[left] + d'],
    ['Math.max', 'Math.min'],
  ];
  const report = await judged(listing('predict-the-winner', 'memo', 'ts'), ...slips);
  expect([report.verdict, report.repair]).toEqual(['wrong', null]);
});

test('an edit that never ends runs out of steps, and the next is tried', async (context) => {
  const probes = [{ args: [[5]], expected: 1, steps: 1_000, depth: 100 }];
  const trial = (...lines) => ({
    edits: lines.map((replacement) => ({ line: 2, replacement })),
    probes,
    patienceMs: 60_000,
  });
  const script = scriptRunner('function f(row) {\n\n}', 'js', 'f');
  const endless = ['for (;;);', 'do {} while (row);', 'const g = () => g(); g();'];
  expect((await script.sift(trial(...endless, 'return (', 'return 1', ''))).returned).toEqual([
    ...endless.map(() => 'unfinished'),
    'failed',
    'passed',
  ]);

  needCompiler('.py', context);
  const lines = ['  while row: pass', '  return f(row)', '  return True', '  return 1', ''];
  const { returned } = await withRunner(
    python,
    { source: 'def f(row):\n', name: 'f', parameters: [] },
    (runner) => runner.sift(trial(...lines)),
  );
  expect(returned).toEqual(['unfinished', 'failed', 'failed', 'passed']);
});

test('comments, imports and a main guard are never edited', () => {
  const source =
    'import os\n# a < b\n"""\nc + 1\n"""\nif __name__ == "__main__":\n    x = 1  # + 2';
  const edits = [...editsTo(source, 'py', { answers: [], likelyRewrites: [], otherRewrites: [] })];
  expect(edits.length).toBeGreaterThan(0);
  for (const edit of edits) {
    expect(edit).toEqual({ line: 7, replacement: expect.stringMatching(/ {2}# \+ 2$/) });
  }
});
