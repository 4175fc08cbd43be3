// Calls a reader's script on each row. It runs in a worker, which can be given a deep stack.
import { openSync, readFileSync, writeSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isMainThread, Worker } from 'node:worker_threads';
import _ from 'lodash';
import { loadScript, toFailure, toReturned } from '../../../judge/script.ts';

const [scriptPath, name, rowsPath, resultsPath, mode] = process.argv.slice(2);

/** More than the judge shows, and little enough never to fill the pipe. */
let printable = 10_000;

function print(text: string | Uint8Array): boolean {
  if (mode === 'print' && printable > 0) {
    printable -= writeSync(1, Buffer.from(text).subarray(0, printable));
  }
  return true;
}

function redirectOutput(): void {
  // A worker's own streams wait for the event loop, and so lose what is printed before a crash.
  process.stdout.write = process.stderr.write = print;
  if (mode === 'print') return;
  for (const method of Object.keys(console)) Object.assign(console, { [method]: () => {} });
}

function callOnEachRow(): void {
  const results = openSync(resultsPath, 'w');
  const report = (result: object): number => writeSync(results, `${JSON.stringify(result)}\n`);
  const lines = readFileSync(rowsPath, 'utf8').split('\n').slice(0, -1);
  let stage: 'compile' | 'crash' = 'compile';
  try {
    const require = createRequire(scriptPath);
    const solve = loadScript(readFileSync(scriptPath, 'utf8'), name, { require, _ });
    stage = 'crash';
    for (const line of lines) report({ returned: toReturned(solve(line.split(' ').map(Number))) });
  } catch (error) {
    report({ failure: toFailure(error, stage) });
  }
}

if (isMainThread) {
  const judge = process.ppid;
  setInterval(() => process.ppid !== judge && process.exit(1), 500).unref();
  new Worker(new URL(import.meta.url), {
    argv: process.argv.slice(2),
    resourceLimits: { stackSizeMb: 96, maxOldGenerationSizeMb: 2048 },
  });
} else {
  redirectOutput();
  callOnEachRow();
  // The reader's timers must not keep the process alive.
  process.exit();
}
