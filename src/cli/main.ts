#!/usr/bin/env node
import { CommanderError } from 'commander';
import { ExitStatus } from './exit-status.ts';
import { createProgram } from './program.ts';

function printError(message: string): void {
  // Not from the parsed options, since parsing them may be what failed.
  if (process.argv.includes('--json')) console.log(JSON.stringify({ error: message }));
  console.error(`stone-games: ${message}`);
}

function fail(error: unknown): void {
  if (error instanceof CommanderError && error.exitCode === 0) return;
  process.exitCode = ExitStatus.badInput;
  if (!(error instanceof CommanderError)) {
    printError(error instanceof Error ? error.message : String(error));
  } else if (error.code !== 'commander.help') {
    printError(`${error.message.replace(/^error: /, '')}\nAdd --help to see how it is used.`);
  }
}

// A reader such as `head` may close the pipe once it has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  process.exitCode = ExitStatus.badInput;
  console.error(`stone-games: cannot write the result: ${error.message}`);
});

await createProgram().parseAsync().catch(fail);
