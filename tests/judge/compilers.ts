import { spawnSync } from 'node:child_process';
import type { TestContext } from 'vitest';

const TOOLS = { '.py': 'python3', '.cpp': 'g++', '.java': 'javac' };

const missing = new Map(
  Object.entries(TOOLS).filter(([, tool]) => spawnSync(tool, ['--version']).status !== 0),
);

/** Without the language's compiler, skips the test and says so; with CI=true, fails it. */
export function needCompiler(extension: string, context: TestContext) {
  const tool = missing.get(extension);
  if (!tool) return;
  if (process.env.CI === 'true') throw new Error(`${tool} is missing, and CI must not skip it.`);
  // Straight to the terminal: the reporter hides what a skipped test logs.
  process.stderr.write(`NOT TESTED, because ${tool} is missing: ${context.task.name}\n`);
  context.skip(`${tool} is missing`);
}
