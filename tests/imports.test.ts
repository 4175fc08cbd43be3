import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function isRefused(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.some(({ ruleId }) => ruleId?.startsWith('no-restricted-'));
}

test.each([
  ['solvers/core/a.ts', 'node:fs', true],
  ['solvers/core/a.ts', '../../src/widgets/play/Board.tsx', true],
  ['solvers/core/a.ts', '../games/nim/rules.ts', true],
  ['solvers/core/a.ts', '../input/check.ts', false],
  ['solvers/index.ts', 'lodash', true],
  ['solvers/index.ts', '../src/judge/judge.ts', true],
  ['solvers/games/nim/rules.ts', './listings/xor.ts', true],
  ['solvers/games/nim/rules.ts', './fastest.ts', true],
  ['solvers/games/nim/rules.ts', 'node:fs', true],
  ['solvers/games/nim/rules.ts', '../../core/game.ts', false],
  ['solvers/games/nim/listings/a.ts', '../rules.ts', true],
  ['solvers/games/nim/problem.ts', './listings/xor.ts', false],
  ['src/judge/a.ts', 'node:fs', true],
  ['src/trace/a.ts', '../judge/types.ts', true],
  ['src/languages/a.ts', '../judge/types.ts', true],
  ['src/judge/a.ts', '../widgets/shared/link.ts', true],
])('lint on %s importing %s: refused is %s', async (file, path, refused) => {
  expect(await isRefused(file, `import '${path}';`)).toBe(refused);
});

test('a solver cannot get past those rules with import()', async () => {
  expect(await isRefused('solvers/core/a.ts', `await import('node:fs');`)).toBe(true);
});
