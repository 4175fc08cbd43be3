// How the command loads Python and JavaScript: deep recursion, and the files beside a solution.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { toolchainFor } from '../../src/cli/judge/toolchains.ts';
import { withRunner } from '../../src/cli/judge/process-runner.ts';
import { needCompiler } from './compilers.ts';
import { DEEP_FORMS } from './deep-python.ts';

const root = mkdtempSync(join(tmpdir(), 'loading-'));
afterAll(() => rmSync(root, { recursive: true }));

function run(extension, source, n, place = {}) {
  const submission = { source, name: 'count', parameters: [], ...place };
  return withRunner(toolchainFor(extension)!, submission, (runner) =>
    runner.run([[n]], { keepPrinted: true }),
  );
}

test('rewritten Python gives the same answers', async (context) => {
  needCompiler('.py', context);
  const source = `from judge_solution import leetcode_names, load_solution
def count(n):
    for name, form in ${JSON.stringify(DEEP_FORMS)}.items():
        if load_solution(form, "count", leetcode_names())(n) != n: return name
    return n`;
  expect(await run('.py', source, 3000)).toMatchObject({ returned: [3000] });
});

test('a generator that recurses becomes a list, with the same output and line', async (context) => {
  needCompiler('.py', context);
  const source = `def f(k):
    print(k, sys._getframe(1).f_code.co_name == "<genexpr>")
    return k
def count(n):
    n = any(f(k) for k in (0, 1, 2))
    return max(
        f(k) // k for k in (3, 0))`;
  expect(await run('.py', source, 1)).toMatchObject({
    printed: '0 False\n1 False\n3 False\n0 False\n',
    failure: { kind: 'crash', line: 7 },
  });
});

test.for([
  [
    '.py',
    `import os
here = os.path.dirname(__file__)
total = int(open("input.txt").read()) + int(open(os.path.join(here, "..", "data", "more.txt")).read())
open("input.txt", "w").close()
def count(n): return total`,
  ],
  [
    '.js',
    `const fs = require('fs'), read = (path) => Number(fs.readFileSync(path, 'utf8'));
const total = read('input.txt') + read(\`\${__dirname}/../data/more.txt\`);
fs.writeFileSync('input.txt', '');
const count = require(__dirname + '/same')(() => total);`,
  ],
])(
  '%s reads the files beside it, and cannot overwrite them',
  async ([extension, source], context) => {
    needCompiler(extension, context);
    const folder = join(root, 'mine');
    for (const name of ['mine', 'data']) mkdirSync(join(root, name), { recursive: true });
    writeFileSync(join(folder, 'input.txt'), '40');
    writeFileSync(join(folder, 'same.js'), 'module.exports = (value) => value;');
    writeFileSync(join(root, 'data', 'more.txt'), '2');
    const place = { folder, fileName: `count${extension}` };
    expect(await run(extension, source, 1, place)).toMatchObject({ returned: [42] });
    expect(readFileSync(join(folder, 'input.txt'), 'utf8')).toBe('40');
  },
);
