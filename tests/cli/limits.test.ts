import { existsSync, readFileSync } from 'node:fs';
import { afterAll, expect, test, vi } from 'vitest';
import { checkToolchain, limitFailure, runLimited } from '../../src/cli/judge/compile.ts';
import { Workspace } from '../../src/cli/judge/workspace.ts';
import { needCompiler } from '../judge/compilers.ts';

const workspace = new Workspace();
afterAll(() => workspace.close());

const SPIN =
  'constexpr long spin() { long x = 0; for (long i = 0; i < 1L << 40; i++) x ^= i; return x; }';

test.concurrent.for([
  ['int big[2000][2000] = {-1};', { fileMb: 1 }, 'a file of more than 1 MB'],
  [`#include "/dev/zero"`, { memoryMb: 100 }, 'too much memory'],
  [`${SPIN} static_assert(spin());`, { seconds: 1 }, 'more than 1 s'],
])('stops the compiler on %s', async ([source, tight, cause], context) => {
  needCompiler('.cpp', context);
  if (tight.memoryMb && process.platform !== 'linux') context.skip('only Linux limits memory');
  const limits = { seconds: 20, fileMb: 100, memoryMb: 2000, ...tight };
  const file = workspace.write(`${Object.keys(tight)}.cpp`, source);
  const patient = ['-fconstexpr-loop-limit=2000000000', '-fconstexpr-ops-limit=99999999999'];
  const exit = await runLimited(workspace, ['g++', ...patient, '-c', file], limits, {
    LC_ALL: 'C',
  });
  expect(limitFailure(exit, limits)?.message).toContain(cause);
});

test('does not take quoted code for a limit, and does not blame the code for a full disk', () => {
  const said = (stderr) => limitFailure({ signal: null, stderr });
  expect(said('a.cpp:1:1: error: oops\n    1 | oops // out of memory')).toBeUndefined();
  expect(() => said('as: a.o: No space left on device')).toThrow('No verdict');
});

test.concurrent('a trial program that spins is stopped, and there is no verdict', async () => {
  const spin = ['sh', '-c', 'while :; do :; done'];
  const exit = await runLimited(workspace, spin, { seconds: 1, fileMb: 1 });
  expect(() => checkToolchain(exit, 'it failed.', 'Fix it.')).toThrow(
    /^No verdict.*never finished/s,
  );
});

/** Gives the id of a process in a new session that has its parent's output. */
async function startDetached(options: string) {
  const script = `const child = require('child_process').spawn(process.execPath,
    ['-e', 'setTimeout(() => {}, 300_000)'], { detached: true, stdio: 'inherit', ${options} });
    child.unref(); console.log('' + child.pid);`;
  return Number((await workspace.start([process.execPath, '-e', script]).exited).stdout);
}

test.runIf(process.platform === 'linux')(
  'a child in a new session ends with its parent',
  async () => {
    const stat = `/proc/${await startDetached('')}/stat`;
    expect(stat).not.toContain('/0/');
    const isRunning = () => existsSync(stat) && !readFileSync(stat, 'utf8').includes(') Z');
    await vi.waitFor(() => expect(isRunning()).toBe(false), 10_000);
  },
);

test('a child that cannot be found does not keep the judge waiting', async () => {
  const pid = await startDetached('env: {}');
  expect(pid).toBeGreaterThan(0);
  process.kill(pid);
});
