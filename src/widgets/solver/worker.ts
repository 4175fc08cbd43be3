import { loadProblem } from '../../catalog/load.ts';
import { record } from '../../trace/record.ts';
import { transferables, type Recording } from '../../trace/recording.ts';
import { workDone } from '../../trace/counts.ts';
import { report, type Report } from './report.ts';

export interface Job {
  game: string;
  row: readonly number[];
  /** Without one, the fastest solver runs and nothing is recorded. */
  listing?: { approach: string; source: string };
}

export interface Traced {
  recording: Recording;
  work: number;
}

/** The report comes first alone, as recording takes longer and cannot change it. */
export type Reply = { report: Report; traced?: Traced } | { error: string };

// The page indexes a recording on its own thread, so a run too long to follow keeps less.
const LONGEST_KEPT_WHOLE = 100;
const LONG_ROW_LIMITS = { events: 500_000, calls: 10_000 };

function send(reply: Reply, transfer: Transferable[] = []): void {
  postMessage(reply, { transfer });
}

addEventListener('message', async ({ data: { game, row, listing } }: MessageEvent<Job>) => {
  try {
    const problem = await loadProblem(game);
    const approach = problem.approaches.find(({ id }) => id === listing?.approach);
    const answered = { report: report(problem, approach, row) };
    send(answered);
    if (!listing || !approach) return;
    const limits = row.length > LONGEST_KEPT_WHOLE ? LONG_ROW_LIMITS : undefined;
    const recording = record(listing.source, problem.signature.name, [row], { limits });
    const work = workDone(recording, listing.source, approach.work);
    send({ ...answered, traced: { recording, work } }, transferables(recording));
  } catch (error) {
    send({ error: error instanceof Error ? error.message : String(error) });
  }
});
