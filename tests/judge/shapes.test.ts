// Each language's starter, given a body, through the command's own runner.
import { describe, expect, test } from 'vitest';
import { loadExam } from '../../src/catalog/exams.ts';
import { toolchainFor } from '../../src/cli/judge/toolchains.ts';
import { withRunner } from '../../src/cli/judge/process-runner.ts';
import { buildStages } from '../../src/judge/cases.ts';
import { judge } from '../../src/judge/judge.ts';
import { LANGUAGES } from '../../src/languages/index.ts';
import { needCompiler } from './compilers.ts';

/** Each expression is the same in every language, and is right where `holds`. */
const SHAPES = [
  { game: 'nim-game', expression: 'n % 4 != 0', holds: (n) => n > 100 },
  {
    game: 'can-i-win',
    expression: 'maxChoosableInteger >= desiredTotal',
    holds: (m, total) => total <= m + 1,
  },
  { game: 'nim', expression: 'heaps[0] != heaps[1]', holds: (heaps) => heaps.length === 2 },
  {
    game: 'vi',
    expression: 'aliceValues[0] - bobValues[1]',
    holds: (a, b) => a.length === 2 && a[0] + b[0] > a[1] + b[1] && Math.abs(a[0] - b[1]) <= 1,
  },
];

const EMPTY_BODY = /(?<=\{\n) {2}(?=\n)|pass|return (0|false);/;

describe.each(SHAPES)('$game', async ({ game, expression, holds }) => {
  const exam = await loadExam(game);
  const { signature, official, solve } = exam.problem;
  const inputs = buildStages(exam).flatMap((stage) =>
    stage.inputs.filter((args) => holds(...args)),
  );

  test.for(Object.entries(LANGUAGES).map(([id, { starter }]) => [id, starter(exam.problem)]))(
    'is judged in %s',
    async ([id, starter], context) => {
      needCompiler(`.${id}`, context);
      expect(new Set(inputs.map((args) => solve(...args))).size).toBeGreaterThan(1);
      const source = starter.replace(EMPTY_BODY, `return ${expression};`);
      const submission = {
        source,
        name: signature.name,
        parameters: official.parameters,
        standalone: true,
      };
      const report = await withRunner(toolchainFor(`.${id}`), submission, (runner) =>
        judge(exam, runner, undefined, [{ name: 'Some', inputs }]),
      );
      expect(report, report.message).toMatchObject({ verdict: 'accepted', passed: inputs.length });
    },
  );
});
