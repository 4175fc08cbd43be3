import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { findProblem } from '../../src/catalog/problems.ts';
import { findFiles } from '../../src/cli/judge/find-files.ts';
import { resultsAsCsv, resultsAsJson, resultsAsTable } from '../../src/cli/judge/print-results.ts';

const root = mkdtempSync(join(tmpdir(), 'a class '));
afterAll(() => rmSync(root, { recursive: true }));

function folderOf(files: Record<string, string>) {
  const folder = mkdtempSync(join(root, 'homework '));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

const judge = (cwd, ...args) =>
  spawnSync(process.execPath, [resolve('src/cli/main.ts'), 'judge', 'nim-game', ...args], {
    cwd,
    encoding: 'utf8',
  });

test('finds each submission once, in a natural order, and follows no link to a folder', () => {
  const names = ['s10/a.py', 's2/a.py', 's2/a.h', 'Zoe.JS', 'ann.rs', 'dee.py.txt', 'notes.txt'];
  const clutter = ['__MACOSX/s2/a.py', 's2/._a.py', '.git/hook.py', 's2/node_modules/x/index.js'];
  const folder = folderOf(Object.fromEntries([...names, ...clutter].map((name) => [name, ''])));
  symlinkSync(folder, join(folder, 's2/loop'));
  symlinkSync('self.py', join(folder, 'self.py'));

  const { candidates, skipped } = findFiles([folder, `${folder}/s2/loop/s2/a.py`]);
  const short = (path) => relative(folder, path);
  expect(candidates.map(({ path }) => short(path))).toEqual([
    'ann.rs',
    'dee.py.txt',
    's2/a.py',
    's10/a.py',
    'self.py',
    'Zoe.JS',
  ]);
  expect(skipped.map(short)).toEqual(['notes.txt', 's2/a.h', 's2/loop']);
});

test('gives each file a row, whatever is wrong with those before it', () => {
  const folder = folderOf({
    '=1+1.js': '\0',
    'a/answer.js': 'function canWinNim(n) {\n  return n % 4 === 0;\n}',
    'b/answer.js': 'const canWinNim = (n) => n % 4 !== 0;',
    'c.js': '\nconst const const',
  });
  const { status, stdout, stderr } = judge(folder, 'missing.py', '.', '--csv');
  expect(stdout.trimEnd().split('\n')).toEqual([
    '\ufefffile,verdict,stage,input,line,message',
    'missing.py,not-judged,,,,There is no file missing.py.',
    "'=1+1.js,not-judged,,,,'=1+1.js is not UTF-8 text. Save it as UTF-8.",
    expect.stringMatching(/^a\/answer.js,wrong,Official examples,n = 1,2,"Wrong answer\. /),
    expect.stringMatching(/^b\/answer.js,accepted,Maximum sizes,,,/),
    expect.stringMatching(/^c.js,error,Loading,,2,/),
  ]);
  expect(stderr).toMatch(/run with your own rights.*\[4\/5\] b\/answer.js: accepted/s);
  expect(status).toBe(1);
});

test('exits with 0 when all are accepted, and with 2 when there is no verdict', () => {
  const right = judge(folderOf({ 'a.js': 'const canWinNim = (n) => n % 4 > 0;' }), '.', '--json');
  expect(right.status).toBe(0);
  expect(JSON.parse(right.stdout)).toMatchObject([{ file: 'a.js', verdict: 'accepted' }]);
  expect(judge(folderOf({}), '.')).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('has no code in it'),
  });
});

test('names and messages stay text, and the table stays straight', () => {
  const { official } = findProblem('iii');
  const results = [
    { file: '\x1b[2Ja\n\u202eb\x9b.py', fault: '@SUM(1),"x"\r\n\x07' },
    { file: '王小明.py', fault: '-1;=2' },
  ];
  const [csv, table] = [resultsAsCsv, resultsAsTable].map((as) => as(results, official, false));
  const json = resultsAsJson(results);
  for (const output of [csv, table, json]) {
    expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  }
  expect(csv.split('\n').slice(1, 3)).toEqual([
    String.raw`\u001b[2Ja\u000a\u202eb\u009b.py,not-judged,,,,"'@SUM(1),""x"" \u0007"`,
    `王小明.py,not-judged,,,,"'-1;=2"`,
  ]);
  expect(JSON.parse(json)[0]).toMatchObject({ file: results[0].file, verdict: 'not-judged' });
  const [, first, second] = table.split('\n').map((line) => line.indexOf('not-judged'));
  expect(second + '王小明'.length).toBe(first);
  expect(table).toContain('2 files: 0 accepted, 2 not-judged.');
});
