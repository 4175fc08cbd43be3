import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../../solvers/input/check.ts';
import { trackDescendants } from './descendants.ts';
import { onInterrupt } from './interrupt.ts';

const KEPT_CHARACTERS = 200_000;
/** How long a process's output may stay open after it has ended. */
const LAST_OUTPUT_MS = 200;

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
  /** Its start. */
  stdout: string;
  /** Its end, where a crash report is. */
  stderr: string;
}

export interface Child {
  pid?: number;
  exited: Promise<Exit>;
  kill(): void;
  /** These two need `hasChannel`. */
  send(message: readonly string[]): void;
  nextMessage(): Promise<unknown>;
}

interface StartOptions {
  env?: Record<string, string>;
  ignoreStdout?: boolean;
  /** For Node, which can be sent messages. */
  hasChannel?: boolean;
}

export function notInstalled(program: string): InputError {
  return new InputError(
    `Judging this file needs ${program}, which is not on your PATH. Install it and try again.`,
  );
}

/** A temporary folder and the processes that run in it. Neither outlives `close` or Ctrl-C. */
export class Workspace {
  readonly #folder = mkdtempSync(join(tmpdir(), 'stone-games-'));
  readonly #running = new Set<Child>();
  readonly #cancelCleanUp = onInterrupt(() => this.close());

  path(name: string): string {
    return join(this.#folder, name);
  }

  /** Gives the file's path. */
  write(name: string, text: string): string {
    const path = this.path(name);
    writeFileSync(path, text);
    return path;
  }

  start([program, ...args]: readonly string[], options: StartOptions = {}): Child {
    const { env, ignoreStdout, hasChannel } = options;
    const descendants = trackDescendants();
    const subprocess = spawn(program, args, {
      cwd: this.#folder,
      env: { ...process.env, TMPDIR: this.#folder, ...descendants.env, ...env },
      stdio: ['ignore', ignoreStdout ? 'ignore' : 'pipe', 'pipe', hasChannel ? 'ipc' : 'ignore'],
      // A group of its own, so that one signal also ends whatever it starts.
      detached: true,
    });
    const { pid } = subprocess;
    const output = { stdout: '', stderr: '' };
    subprocess.stdout?.setEncoding('utf8').on('data', (text: string) => {
      if (output.stdout.length < KEPT_CHARACTERS) output.stdout += text;
    });
    subprocess.stderr?.setEncoding('utf8').on('data', (text: string) => {
      output.stderr += text;
      if (output.stderr.length > 2 * KEPT_CHARACTERS) {
        output.stderr = output.stderr.slice(-KEPT_CHARACTERS);
      }
    });

    function kill(): void {
      try {
        if (pid) process.kill(-pid, 'SIGKILL');
      } catch {
        // The whole group has already ended.
      }
      descendants.kill();
    }
    function stopReading(): void {
      for (const stream of subprocess.stdio) stream?.destroy();
    }
    subprocess.on('exit', () => {
      kill();
      // A descendant that got away would keep the pipes open. What is in them is read first.
      setTimeout(() => setImmediate(stopReading), LAST_OUTPUT_MS).unref();
    });
    const exited = once(subprocess, 'close')
      .then(([code, signal]) => ({ code, signal, ...output }))
      .catch((error: NodeJS.ErrnoException) => {
        throw error.code === 'ENOENT' ? notInstalled(program) : error;
      })
      .finally(() => this.#running.delete(child));
    const child: Child = {
      pid,
      exited,
      kill,
      // A process that has died says so through `exited`.
      send: (message) => subprocess.send(message, () => {}),
      nextMessage: () => new Promise((resolve) => subprocess.once('message', resolve)),
    };
    this.#running.add(child);
    return child;
  }

  close(): void {
    this.#cancelCleanUp();
    for (const child of this.#running) child.kill();
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** For what every file needs: it is built at the first call, and kept until the process ends. */
export function builtOnce<Built>(
  build: (workspace: Workspace) => Promise<Built>,
): () => Promise<Built> {
  let built: Promise<Built> | undefined;
  return () => {
    if (built) return built;
    const workspace = new Workspace();
    process.once('exit', () => workspace.close());
    built = build(workspace);
    return built;
  };
}
