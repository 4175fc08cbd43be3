import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { needCompiler } from '../judge/compilers.ts';

const root = mkdtempSync(join(tmpdir(), 'my solutions '));
afterAll(() => rmSync(root, { recursive: true }));

/** Starts the command on a new file. It gets a temporary folder of its own, to be checked. */
function start(name: string, source: string | Buffer, args: string[], env = {}, beside = {}) {
  const folder = mkdtempSync(join(root, 'run '));
  const path = join(folder, name);
  const TMPDIR = join(folder, 'tmp');
  mkdirSync(TMPDIR);
  writeFileSync(path, source);
  for (const [file, text] of Object.entries(beside)) writeFileSync(join(folder, file), text);
  const { promise: ended, resolve } = Promise.withResolvers();
  const child = execFile(
    process.execPath,
    ['src/cli/main.ts', 'judge', ...args, path],
    { env: { ...process.env, TMPDIR, ...env } },
    (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr, left: readdirSync(TMPDIR) }),
  );
  return { child, ended };
}

const listing = (path: string) =>
  readFileSync(`solvers/games/${path.replace('/', '/listings/')}`, 'utf8').replace('export ', '');

const lineOf = (source: string, text: string) =>
  source.split('\n').findIndex((line) => line.includes(text)) + 1;

function isRunning(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

describe.concurrent('stone-games judge', () => {
  test('accepts a recursive solution that empties its input, saved on Windows', async () => {
    const source = listing('stone-game-iii/memo.ts')
      .replace('if (lead > 0)', 'stoneValue.length = 0; if (lead > 0)')
      .replaceAll('  ', '\u00a0\u200b ')
      .replaceAll('\n', '\r\n');
    const result = await start('My Answer.TS', `\ufeff${source}`, ['1406']).ended;
    expect(result).toMatchObject({ status: 0, stderr: '', left: [] });
    expect(result.stdout).toMatch(/^Accepted\n.*up to 50,000 stones/);
  });

  test('accepts the name that LeetCode used to give the function', async () => {
    const source = listing('predict-the-winner/table.ts').replace('predictThe', 'PredictThe');
    expect(source).toContain('function PredictTheWinner(');
    expect((await start('a.ts', source, ['486']).ended).status).toBe(0);
  });

  test('supplies lodash, as LeetCode does', async () => {
    const source = listing('predict-the-winner/table.ts').replace('nums.length', '_.size(nums)');
    expect(source).toContain('_.size');
    expect((await start('a.ts', source, ['486']).ended).status).toBe(0);
  });

  test('reports a known mistake as JSON', async () => {
    const source = listing('stone-game-ii/table.ts').replace('x <= 2 * m', 'x < 2 * m');
    const { status, stdout } = await start('a.ts', source, ['ii', '--json']).ended;
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      verdict: 'wrong',
      input: [1, 1],
      expected: 2,
      got: 1,
      diagnosis: { id: 'reach-one-short' },
      repair: {
        line: lineOf(source, 'x < 2 * m'),
        replacement: expect.stringContaining('x <= 2 * m'),
      },
    });
  });

  test('gives a number as itself in JSON, and several arguments as an array', async () => {
    const inputOf = async (game, source) =>
      JSON.parse((await start('a.js', source, [game, '--json']).ended).stdout).input;
    expect(await inputOf('292', 'const canWinNim = () => true;')).toBe(4);
    expect(await inputOf('vi', 'const stoneGameVI = () => 0;')).toEqual([[1], [1]]);
  });

  test('names each argument of the failing input', async () => {
    const { stdout } = await start('a.js', 'const canIWin = () => false;', ['464']).ended;
    expect(stdout).toMatch(/^Input: +maxChoosableInteger = 1, desiredTotal = 0$/m);
  });

  test('points at the line in UTF-16 Python, and shows the change only when asked', async (context) => {
    needCompiler('.py', context);
    const source = `\ufefffrom mine import TIE\r\n${listing('predict-the-winner/memo.py')}`;
    const bytes = Buffer.from(source.replace('>= 0', '> TIE'), 'utf16le');
    const judged = (...args) =>
      start('a.py', bytes, ['486', ...args], {}, { 'mine.py': 'TIE = 0' });
    const [hidden, shown] = await Promise.all([judged().ended, judged('--show-repair').ended]);
    expect(hidden.stdout).toMatch(/^Wrong answer.*as if a tie were a loss.*Look at line/s);
    expect(hidden.stdout).toContain(`Look at line ${lineOf(source, '>= 0')}.`);
    expect(hidden.stdout).not.toContain('>= TIE');
    expect(shown.stdout).toMatch(/^- .* > TIE\n\+ .* >= TIE$/m);
  });

  test('finds a header beside a C++ file, and shows that a local was never set', async (context) => {
    needCompiler('.cpp', context);
    const source = `#include "size.h"
      struct Mine { bool stoneGame(vector<int>& p) { int won[SIZE]; return !won[p[0] % SIZE]; } };`;
    const header = { 'size.h': '#define SIZE 9' };
    const { stdout } = await start('a.cpp', source, ['i', '--json'], {}, header).ended;
    expect(JSON.parse(stdout)).toMatchObject({
      verdict: 'wrong',
      diagnosis: { id: 'unset-local' },
    });
  });

  test('says when the code is for another game', async () => {
    const { stdout } = await start('a.js', 'var stoneGame = () => true;', ['486']).ended;
    expect(stdout).toContain('stoneGame, the function for Stone Game I.');
  });

  test('quotes the line that crashed, and does not blame the memo for it', async () => {
    const source = listing('stone-game-ii/table.ts').replace(
      /^[^]*?\{\n/,
      `function stoneGameII(piles) {
        if (piles.length === 1) { console.log('one'); throw new RangeError('bad index'); }\n`,
    );
    const { status, stdout } = await start('a.ts', source, ['ii']).ended;
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /^Crashed on line 2\nRangeError: bad index\n\n.*a\.ts:2\n {2}if \(piles/,
    );
    expect(stdout).toMatch(/Input: +\[1\]\nExpected: 1\n\nIt printed:\n {2}one\n\nLook at line 2/);
  });

  test.each([
    ['a.txt', '', {}, 'does not say its language'],
    ['a.rb', '', {}, 'does not take Ruby'],
    ['a.cpp', '', { CXX: 'no-such-c++ -O2' }, 'needs no-such-c++'],
    ['a.cpp', '', { CXX: 'false' }, 'does not compile C++17'],
    ['a.py', Buffer.from('class', 'utf16le'), {}, 'not UTF-8'],
    ['a.py', '', { PATH: root }, 'needs python3'],
    ['a.cpp', '', { PATH: root, CXX: '' }, 'needs g++'],
    ['a.java', '', { PATH: root }, 'needs javac'],
  ])('refuses %s with status 2 (%#)', async (name, source, env, cause) => {
    const result = await start(name, source, ['ii'], env).ended;
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(cause), left: [] });
  });

  test('gives no verdict if an empty C++ program dies before it starts', async () => {
    const CXX = join(root, 'broken-c++');
    const script = `#!/bin/sh\nprintf '#!/bin/sh\\necho no shadow memory >&2; exit 1' > empty.$$
      case "$*" in *'-o empty') chmod +x empty.$$; mv empty.$$ empty;; esac`;
    writeFileSync(CXX, script, { mode: 0o755 });
    const { status, stderr } = await start('a.cpp', '', ['ii'], { CXX }).ended;
    expect(status).toBe(2);
    expect(stderr).toMatch(/No verdict: an empty program.*not with your code.*no shadow memory/s);
  });

  test('refuses Windows, and names WSL', async () => {
    const pretend = "Object.defineProperty(process,'platform',{value:'win32'})";
    const NODE_OPTIONS = `--import=data:text/javascript,${pretend}`;
    const result = await start('a.js', '', ['ii'], { NODE_OPTIONS }).ended;
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('WSL') });
  });

  test('leaves no process or file behind when interrupted', async () => {
    const pidFile = join(root, 'pid');
    const source = `require('fs').writeFileSync(${JSON.stringify(pidFile)}, '' + process.pid); for (;;);`;
    const { child, ended } = start('a.js', source, ['ii']);
    const readPid = () => JSON.parse(readFileSync(pidFile, 'utf8'));
    const pid = await vi.waitFor(readPid, 60_000);
    child.kill('SIGINT');
    expect(await ended).toMatchObject({ stdout: '', left: [] });
    await vi.waitFor(() => expect(isRunning(pid)).toBe(false), 10_000);
  });

  test('says in its help that the file runs with the user’s permissions', async () => {
    expect((await start('a.js', '', ['--help']).ended).stdout).toContain('with your permissions');
  });
});
