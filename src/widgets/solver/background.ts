import { DownloadError } from '../../catalog/loaded.ts';
import type { Recording } from '../../trace/recording.ts';
import type { Result } from './result.ts';
import type { RecordJob, Reply, SolveJob } from './worker.ts';

/** Runs jobs off the main thread. A worker that has finished its job waits here for the next. */
export class BackgroundSolver {
  #idle?: Worker;

  solve(job: SolveJob, signal: AbortSignal): Promise<Result> {
    return this.#run(job, signal) as Promise<Result>;
  }

  record(job: RecordJob, signal: AbortSignal): Promise<Recording> {
    return this.#run(job, signal) as Promise<Recording>;
  }

  #run(job: SolveJob | RecordJob, signal: AbortSignal): Promise<Result | Recording> {
    signal.throwIfAborted();
    const worker =
      this.#idle ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    this.#idle = undefined;
    return new Promise((resolve, reject) => {
      const fail = (error: Error): void => {
        worker.terminate();
        reject(error);
      };
      const stop = (): void => fail(signal.reason);
      signal.addEventListener('abort', stop);
      worker.onerror = () => fail(new DownloadError());
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        signal.removeEventListener('abort', stop);
        if ('error' in data) return fail(new Error(data.error));
        this.#idle = worker;
        resolve(data.value);
      };
      worker.postMessage(job);
    });
  }
}
