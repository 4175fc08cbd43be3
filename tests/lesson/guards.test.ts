// Each guard against drift gets a bad lesson, in a real build of a scratch copy of the site.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { mdxToJs } from 'satteri';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { refuseTypedByHand } from '../../src/lesson/markdown/typed-by-hand.ts';

describe('the build', () => {
  let copy: string;

  beforeAll(() => {
    // Inside the checkout, so that the copy finds its node_modules.
    mkdirSync('.test-site', { recursive: true });
    copy = mkdtempSync(resolve('.test-site/guards-'));
    for (const path of [
      'astro.config.mjs',
      'package.json',
      'tsconfig.json',
      'scripts',
      'solvers',
      'src',
    ]) {
      cpSync(path, join(copy, path), { recursive: true });
    }
    mkdirSync(join(copy, 'content'));
    writeFileSync(join(copy, 'content/index.mdx'), '---\ntitle: Home\ndescription: Home.\n---\n');
  });
  afterAll(() => rmSync(copy, { recursive: true }));

  function build(body: string) {
    writeFileSync(
      join(copy, 'content/lesson.mdx'),
      `---\ntitle: Lesson\ndescription: A lesson.\ngame: stone-game-ii\n---\n
import { study } from '../src/lesson/study.ts';

export const first = study('stone-game-ii', [2, 7, 9, 4, 4]);

## Rules

${body}\n`,
    );
    const { PATH, HOME } = process.env;
    const env = { PATH, HOME, BASE_PATH: '/sub', NO_COLOR: '1', ASTRO_TELEMETRY_DISABLED: '1' };
    const { status, stdout, stderr } = spawnSync('npx astro build', {
      cwd: copy,
      env,
      shell: true,
      encoding: 'utf8',
    });
    return { status, output: stdout + stderr };
  }

  test('fills in results, and puts links under the base', () => {
    const { status, output } = build(
      `<Claim that={first.onlyBest('take 1')}>One pile</Claim> gets {first.answer} of {first.row}. [Rules](/lesson/#rules)`,
    );
    expect(status, output).toBe(0);
    expect(readFileSync(join(copy, 'dist/lesson/index.html'), 'utf8')).toContain(
      'One pile gets 10 of <code>[2, 7, 9, 4, 4]</code>. <a href="/sub/lesson/#rules">',
    );
  });

  test.each([
    [
      `So <Claim that={first.onlyBest('take 2')}>two piles are _better_</Claim>.`,
      'content/lesson.mdx: this claim is false: "two piles are better"',
    ],
    ['It is {first.anwser}.', 'content/lesson.mdx: {first.anwser} is undefined'],
    ['<Listing approach="magic" />', 'There is no Stone Game II approach "magic"'],
    ['<Snippet file="primer/negamax" from="function magic" />', 'holds "function magic", but 0 do'],
    ['```ts\nreturn 10;\n```', 'content/lesson.mdx: the code fence "return 10;"'],
    [
      '[a](/nowhere/) [b](/lesson/#nothing)',
      /link: \/sub\/nowhere\/\n.*link: \/sub\/lesson\/#nothing/,
    ],
  ])('stops at %j', (body, message) => {
    const { status, output } = build(body);
    expect(output).toMatch(message);
    expect(status).not.toBe(0);
  });
});

test.each([
  ['```mermaid\ngraph TD\n```', 'the mermaid diagram "graph TD" is written by hand'],
  ['```\ndef f(i): pass\n```', 'holds untested code'],
  ['<pre>return 1</pre>', '<pre> holds untested code'],
  ['Alice gets 10 stones.', '10 is typed by hand in "Alice gets 10 stones."'],
  ['| a |\n| - |\n| 394,261 |', '394,261 is typed by hand'],
  ['Take `[1,2,3]`.', 'the row [1,2,3] is typed by hand'],
])('%j is refused', async (source, message) => {
  const options = { mdastPlugins: [refuseTypedByHand], fileURL: pathToFileURL('content/a.mdx') };
  await expect(async () => mdxToJs(source, options)).rejects.toThrow(message);
});
