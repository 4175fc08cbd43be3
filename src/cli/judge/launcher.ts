// Starting Node takes many times as long as most runs, so its harness stays for the next one.
import type { Program } from './toolchain.ts';
import type { Child, Exit, Workspace } from './workspace.ts';

/** One run of a harness, in a process that may have done others. */
export interface Launched extends Pick<Child, 'pid' | 'exited' | 'kill'> {
  /** The processor time that the process had used before this run. */
  spentMs: number;
}

export type Launch = (args: readonly string[], keepStdout: boolean) => Launched;

const ENDED_WELL: Exit = { code: 0, signal: null, stdout: '', stderr: '' };

export function launcher(workspace: Workspace, { command, env, stays }: Program): Launch {
  let idle: { child: Child; spentMs: number } | undefined;

  return (args, keepStdout) => {
    const start = (hasChannel: boolean): Child =>
      workspace.start([...command, ...args], { env, ignoreStdout: !keepStdout, hasChannel });
    // Only a process that has ended is sure to have delivered all that it printed.
    if (!stays || keepStdout) return { ...start(false), spentMs: 0 };

    idle?.child.send(args);
    const { child, spentMs } = idle ?? { child: start(true), spentMs: 0 };
    idle = undefined;
    let state: 'running' | 'killed' | 'done' = 'running';
    const done = child.nextMessage().then((spentInAll) => {
      if (state === 'killed') return child.exited;
      state = 'done';
      idle = { child, spentMs: Number(spentInAll) };
      return ENDED_WELL;
    });
    function kill(): void {
      // A late check on this run must not end the next.
      if (state === 'done') return;
      state = 'killed';
      child.kill();
    }
    return { pid: child.pid, exited: Promise.race([child.exited, done]), kill, spentMs };
  };
}
