// Which C++ compiler to use, and what it can do.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../../../solvers/input/check.ts';
import type { Workspace } from './workspace.ts';

/** C++26, 23, 20 and 17, by the names that every version of GCC and Clang knows them by. */
const STANDARDS = ['c++2c', 'c++2b', 'c++2a', 'c++17'];

export interface Compiler {
  /** With the option for its newest standard. */
  command: string[];
  /** The first line of its `--version`. */
  version: string;
  /** Whether it takes the code with these further options. */
  accepts(code: string, ...options: string[]): Promise<boolean>;
}

/** CXX may hold options, as it may for make. A path in it starts from the user's own folder. */
function commandIn(variable: string): string[] {
  const [program, ...options] = existsSync(variable) ? [variable] : variable.split(/\s+/);
  return [program.includes('/') ? resolve(program) : program, ...options];
}

async function locate(workspace: Workspace): Promise<{ program: string[]; version: string }> {
  const tryOut = async (program: string[]): Promise<{ program: string[]; version: string }> => {
    const { stdout } = await workspace.start([...program, '--version']).exited;
    return { program, version: stdout.split('\n')[0] };
  };
  const chosen = process.env.CXX?.trim();
  if (chosen) return tryOut(commandIn(chosen));
  return tryOut(['g++']).catch((missing) =>
    tryOut(['clang++']).catch(() => Promise.reject(missing)),
  );
}

export async function findCompiler(workspace: Workspace): Promise<Compiler> {
  const { program, version } = await locate(workspace);
  for (const standard of STANDARDS) {
    const command = [...program, `-std=${standard}`];
    const accepts: Compiler['accepts'] = async (code, ...options) => {
      const check = [...command, ...options, '-fsyntax-only', workspace.write('probe.cpp', code)];
      return (await workspace.start(check).exited).code === 0;
    };
    if (await accepts('')) return { command, version, accepts };
  }
  throw new InputError(
    `${program.join(' ')} does not compile C++17 or later. Set CXX to a newer GCC or Clang.`,
  );
}
