// A process that starts a session of its own escapes a signal to its group. It still inherits the
// environment, so a tag there identifies it. Only Linux lets us look for that tag.
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';

export interface Descendants {
  /** To give to the process that is about to start. */
  env: Record<string, string>;
  /** Ends every process that has inherited `env`. */
  kill(): void;
}

function processIds(): string[] {
  return existsSync('/proc') ? readdirSync('/proc').filter((name) => /^\d+$/.test(name)) : [];
}

export function trackDescendants(): Descendants {
  const tag = randomUUID();
  const seen = new Set(processIds());

  function killIfTagged(pid: string): boolean {
    seen.add(pid);
    try {
      return readFileSync(`/proc/${pid}/environ`).includes(tag) && process.kill(+pid, 'SIGKILL');
    } catch {
      // It has ended, or it is another user's.
      return false;
    }
  }

  function kill(): void {
    const newIds = processIds().filter((pid) => !seen.has(pid));
    // One of them may have started another meanwhile.
    if (newIds.filter(killIfTagged).length > 0) kill();
  }

  return { env: { STONE_GAMES_PROCESS: tag }, kill };
}
