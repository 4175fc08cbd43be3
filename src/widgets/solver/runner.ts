import { DownloadError } from '../../catalog/loaded.ts';
import type { Recording } from '../../trace/recording.ts';
import type { Report } from './report.ts';
import type { RecordJob, Reply, ReportJob } from './worker.ts';

/** Runs jobs off the main thread. A worker that has finished its job waits here for the next. */
export class Runner {
  #idle?: Worker;

  report(job: ReportJob, signal: AbortSignal): Promise<Report> {
    return this.#run(job, signal) as Promise<Report>;
  }

  record(job: RecordJob, signal: AbortSignal): Promise<Recording> {
    return this.#run(job, signal) as Promise<Recording>;
  }

  #run(job: ReportJob | RecordJob, signal: AbortSignal): Promise<Report | Recording> {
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
