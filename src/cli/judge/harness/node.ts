// Gives each run a worker, which has globals and modules of its own and can have a deep stack.
import { dirname, extname } from 'node:path';
import { Worker } from 'node:worker_threads';

/** What one run has left in the process would count against the next one's limit. */
const MOST_BYTES_TO_STAY = 2 ** 28;

const [scriptPath, name, folder, ...firstRun] = process.argv.slice(2);
const workerUrl = new URL(`node-worker${extname(import.meta.url)}`, import.meta.url);

function run(args: string[]): void {
  const worker = new Worker(workerUrl, {
    argv: [scriptPath, name, folder, ...args],
    resourceLimits: { stackSizeMb: 96, maxOldGenerationSizeMb: 2048 },
  });
  worker.on('exit', (code) => {
    const { user, system } = process.cpuUsage();
    const canStay = code === 0 && process.memoryUsage.rss() < MOST_BYTES_TO_STAY;
    if (canStay && process.send) process.send((user + system) / 1000);
    else process.exit(code);
  });
}

process.chdir(dirname(scriptPath));
const judge = process.ppid;
setInterval(() => process.ppid !== judge && process.exit(1), 500).unref();
process.on('message', run);
run(firstRun);
