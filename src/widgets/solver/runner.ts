import type { Report } from './report.ts';
import type { Job, Reply, Traced } from './worker.ts';

/** Runs one job at a time off the main thread. A job that is cancelled never settles. */
export class Runner {
  #worker?: Worker;
  #busy = false;

  cancel(): void {
    if (!this.#busy) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#busy = false;
  }

  /** `onReport` hears the answer as soon as it is known. The promise waits for any recording. */
  run(job: Job, onReport?: (report: Report) => void): Promise<{ report: Report; traced?: Traced }> {
    this.cancel();
    this.#busy = true;
    this.#worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      const fail = (message: string): void => {
        if (worker !== this.#worker) return;
        this.cancel();
        reject(new Error(message));
      };
      worker.onerror = () => fail('The solver could not be loaded. Check your connection.');
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (worker !== this.#worker) return;
        if ('error' in data) return fail(`The solver stopped: ${data.error}`);
        if (job.listing && !data.traced) return onReport?.(data.report);
        this.#busy = false;
        resolve(data);
      };
      worker.postMessage(job);
    });
  }
}
