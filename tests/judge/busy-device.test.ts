import { describe, expect, test, vi } from 'vitest';
import { scriptRunner } from '../../bench/support/script-runner.ts';
import { loadExam } from '../../src/catalog/exams.ts';
import { toolchainFor } from '../../src/cli/judge/toolchains.ts';
import { withRunner } from '../../src/cli/judge/process-runner.ts';
import { judge } from '../../src/judge/judge.ts';
import { measureSlowdown } from '../../src/judge/known-work.ts';
import { NoVerdict } from '../../src/judge/no-verdict.ts';
import { runOnce } from '../../src/widgets/editor/actions.ts';
import { needCompiler } from './compilers.ts';

const exam = await loadExam('stone-game-ii');
const { problem } = exam;
const LIMIT_MS = 2_500;

/** Right code whose calls on over 50 piles take `ms`, on a device that is `times` times slower. */
function onDevice(times, ms, knownWorkMs = 200) {
  const timed = (cost, solve) => ({
    source: '',
    language: 'js',
    async run(inputs, { allowance = 1 } = {}) {
      const limitMs = allowance * LIMIT_MS;
      const late = inputs.findIndex((args) => times * cost(args) > limitMs);
      const answered = late < 0 ? inputs : inputs.slice(0, late);
      return {
        returned: answered.map((args) => solve(...args)),
        times: answered.map((args) => times * cost(args)),
        limitMs,
        failure: late < 0 ? undefined : { kind: 'too-slow' },
      };
    },
  });
  return {
    ...timed(([piles]) => (piles.length > 50 ? ms : 1), problem.solve),
    changed: (_, use) =>
      use(
        timed(
          () => knownWorkMs,
          () => 0,
        ),
      ),
  };
}

describe('code that runs out of time', () => {
  test.each([
    ['slow code on an idle device', 1, 3_000, 'too-slow'],
    ['slow code on a busy device', 3, 3_000, 'too-slow'],
    ['quick code on a busy device', 3, 1_500, 'accepted'],
  ])('%s', async (_, times, ms, verdict) => {
    expect((await judge(exam, onDevice(times, ms))).verdict).toBe(verdict);
  });

  test.each([7, 100])('gets no verdict on a device that is %i times slower', async (times) => {
    const judging = judge(exam, onDevice(times, 1_500));
    await expect(judging).rejects.toThrow(NoVerdict);
    await expect(judging).rejects.toThrow('this device is too busy');
  });

  test('Run allows for the device too', async () => {
    const args = [new Array(60).fill(1)];
    expect((await runOnce(problem, onDevice(3, 1_500), args)).headline).toBe('Returned 30');
    expect((await runOnce(problem, onDevice(1, 3_000), args)).verdict).toBe('too-slow');
    await expect(runOnce(problem, onDevice(9, 1_500), args)).rejects.toThrow(NoVerdict);
  });
});

describe('a search for a repair says how it ended', () => {
  const hopeless = scriptRunner('const stoneGameII = () => 1;', 'js', 'stoneGameII');

  test('when no change works', async () => {
    expect((await judge(exam, hopeless)).whyNoRepair).toContain('none of them fixed the code');
  });

  test('when its time runs out', async ({ onTestFinished }) => {
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => void vi.useRealTimers());
    async function sift() {
      vi.advanceTimersByTime(600_000);
      return { returned: ['failed'] };
    }
    expect((await judge(exam, { ...hopeless, sift })).whyNoRepair).toContain('ran out of time');
  });
});

test.for(['.js', '.py', '.cpp', '.java'])(
  'the known work runs as %s',
  async (extension, context) => {
    needCompiler(extension, context);
    const twoLists = (await loadExam('stone-game-vi')).problem;
    const { official, signature } = twoLists;
    const submission = { source: '', name: signature.name, parameters: official.parameters };
    let run;
    const runner = {
      source: '',
      language: toolchainFor(extension).id,
      changed: (change, use) =>
        withRunner(toolchainFor(extension), { ...submission, ...change }, async (known) => {
          run = await use(known);
          return { returned: [] };
        }),
    };
    await measureSlowdown(twoLists, runner);
    expect(run).toMatchObject({
      returned: [expect.any(Number), expect.any(Number)],
      failure: undefined,
    });
    expect([run.times.length, run.limitMs > 0]).toEqual([2, true]);
  },
);
