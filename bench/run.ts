// Runs the named suites, or all of them. Each file beside this one is a suite.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { basename, join } from 'node:path';

const suites = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.ts') && file !== basename(import.meta.filename))
  .map((file) => basename(file, '.ts'));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : suites;

const unknown = chosen.find((name) => !suites.includes(name));
if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". Choose from: ${suites.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${availableParallelism()} × ${cpus()[0]?.model}`);
for (const name of chosen) {
  console.log(`\n## ${name}\n`);
  // A process each, so that no suite inherits another's heap or compiled code.
  const suite = join(import.meta.dirname, `${name}.ts`);
  if (spawnSync(process.execPath, [suite], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
