import { loadProblem } from '../../catalog/load.ts';
import { DownloadError } from '../../catalog/loaded.ts';
import { record } from '../../trace/record.ts';
import { transferables, type Recording } from '../../trace/recording.ts';
import { report, type Report } from './report.ts';

interface Input {
  game: string;
  row: readonly number[];
}

export interface ReportJob extends Input {
  /** Without one, the fastest solver runs. */
  approach?: string;
}

export interface RecordJob extends Input {
  source: string;
}

export type Reply = { value: Report | Recording } | { error: string };

// The page indexes a recording on its own thread, so a run too long to follow keeps less.
const LONGEST_KEPT_WHOLE = 100;
const LONG_ROW_LIMITS = { events: 500_000, calls: 10_000 };

function send(reply: Reply, transfer: Transferable[] = []): void {
  postMessage(reply, { transfer });
}

addEventListener('message', async ({ data: job }: MessageEvent<ReportJob | RecordJob>) => {
  try {
    const problem = await loadProblem(job.game);
    if ('source' in job) {
      const limits = job.row.length > LONGEST_KEPT_WHOLE ? LONG_ROW_LIMITS : undefined;
      const recording = record(job.source, problem.signature.name, [job.row], { limits });
      send({ value: recording }, transferables(recording));
    } else {
      const approach = problem.approaches.find(({ id }) => id === job.approach);
      send({ value: report(problem, approach, job.row) });
    }
  } catch (error) {
    const { message } = error as Error;
    send({ error: error instanceof DownloadError ? message : `The solver stopped: ${message}` });
  }
});
