// One line of code can make a compiler write gigabytes or work for hours, so it runs under limits.
import { deviceIsBusy, NoVerdict } from '../../judge/no-verdict.ts';
import type { Failure } from '../../languages/result.ts';
import { notInstalled, type Exit, type Workspace } from './workspace.ts';

export interface Limits {
  /** Of processor time, for each process. */
  seconds: number;
  /** For each file that is written. */
  fileMb: number;
  /** For each process. Only Linux enforces it. */
  memoryMb?: number;
}

export const COMPILE_LIMITS = { seconds: 60, fileMb: 128, memoryMb: 2048 } satisfies Limits;

/** A process that waits uses no processor time, so the clock ends it after this many time limits. */
const WAIT_FACTOR = 10;
const COMMAND_NOT_FOUND = 127;
const BLOCKS_IN_MB = 2048;

/** Throws `NoVerdict` if the command is still waiting long after its time. */
export async function runLimited(
  workspace: Workspace,
  command: readonly string[],
  { seconds, fileMb, memoryMb }: Limits,
  env?: Record<string, string>,
): Promise<Exit> {
  const settings = ['-c 0', `-t ${seconds}`, `-f ${fileMb * BLOCKS_IN_MB}`];
  if (memoryMb) settings.push(`-d ${memoryMb * 1024}`);
  // A soft limit sends a signal that names it. Setting one fails where the user's own is lower.
  const script = settings.map((setting) => `ulimit -S ${setting} 2>/dev/null; `).join('');
  const child = workspace.start(['/bin/sh', '-c', `${script}exec "$@"`, 'sh', ...command], { env });
  let hasWaitedTooLong = false;
  function giveUp(): void {
    hasWaitedTooLong = true;
    child.kill();
  }
  const timer = setTimeout(giveUp, WAIT_FACTOR * seconds * 1000);
  const exit = await child.exited.finally(() => clearTimeout(timer));
  if (hasWaitedTooLong) throw deviceIsBusy();
  if (exit.code === COMMAND_NOT_FOUND && /^sh: /.test(exit.stderr)) throw notInstalled(command[0]);
  return exit;
}

/** In the words of GCC, Clang, their linkers and javac. */
const PAST_LIMIT = {
  time: /SIGXCPU|CPU ?time limit exceeded|exit code 152/i,
  file: /SIGXFSZ|File ?size limit exceeded|File too large|exit code 153/i,
  memory: /out of memory|memory exhausted|OutOfMemoryError/i,
};

/** The failure of a compiler that was stopped by a limit. Throws `NoVerdict` for a full disk. */
export function limitFailure(
  { signal, stderr }: Exit,
  { seconds, fileMb }: Limits = COMPILE_LIMITS,
): Failure | undefined {
  // Lines that quote the reader's code are indented, and could say anything.
  const said = `${signal}\n${stderr.replace(/^[ \t].*/gm, '')}`;
  if (/No space left on device|quota exceeded/.test(said)) {
    throw new NoVerdict('No verdict: the disk is full. Free some space, then try again.');
  }
  const stopped = (reason: string): Failure => ({
    kind: 'compile',
    message: `The judge stopped the compiler, because it ${reason}`,
  });
  if (PAST_LIMIT.time.test(said)) return stopped(`took more than ${seconds} s.`);
  if (PAST_LIMIT.memory.test(said)) return stopped('needed too much memory.');
  if (!PAST_LIMIT.file.test(said)) return;
  return stopped(
    `was writing a file of more than ${fileMb} MB.\n` +
      'A large array with a starting value, such as = {-1}, is stored whole in the program.\n' +
      'Leave that value out, and fill the array when the function starts.',
  );
}

/** Throws `NoVerdict` unless a step that has none of the reader's code in it went well. */
export function checkToolchain({ code, signal, stderr }: Exit, failed: string, fix: string): void {
  if (code === 0) return;
  const how = signal === 'SIGXCPU' ? 'It never finished.' : stderr.trim().slice(0, 1000) || signal;
  const cause = `No verdict: ${failed} That is a problem with this computer, not with your code.`;
  throw new NoVerdict([cause, fix, how].filter(Boolean).join('\n'));
}
