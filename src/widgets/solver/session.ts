// What the solver widget needs once the reader has touched it. None of this loads with the page.
import { checkApproach } from '../../../solvers/input/check.ts';
import { readRow } from '../../../solvers/input/parse.ts';
import { loadProblem } from '../../catalog/load.ts';
import { loadView } from '../../catalog/views.ts';
import type { LinkFields } from '../shared/link.ts';
import { tell, type Story } from '../../story/story.ts';
import { readBookmark } from './bookmark.ts';
import { Live, type Opening } from './Live.tsx';
import type { Report } from './report.ts';
import { Runner } from './runner.ts';

export interface Listing {
  game: string;
  approach: string;
  /** Highlighted, a line each. */
  html: readonly string[];
}

export interface Solved {
  row: readonly number[];
  report: Report;
  /** Missing until the run has been counted. */
  work?: number;
  /** The fastest solver stood in for the approach. */
  fastest?: boolean;
}

/** A recorded run, with the component that shows it. */
export interface Run {
  solved: Solved;
  story: Story;
  Live: typeof Live;
}

export interface Session {
  /** Throws an InputError if the row is too long for the approach. */
  trace(row: readonly number[], onAnswer?: (solved: Solved) => void): Promise<Run>;
  solveFastest(row: readonly number[]): Promise<Solved>;
  /** Throws an InputError if the link is damaged. */
  follow(fields: LinkFields): Promise<{ run: Run; opening: Opening }>;
}

export async function openSession({ game, approach: id, html }: Listing): Promise<Session> {
  const [problem, view] = await Promise.all([loadProblem(game), loadView(game, id)]);
  const [approach] = problem.approaches.filter((known) => known.id === id);
  // What is recorded is the very text on screen, so the line numbers cannot disagree.
  const source = new DOMParser().parseFromString(`<pre>${html.join('\n')}`, 'text/html').body
    .textContent;
  const runner = new Runner();

  const trace: Session['trace'] = async (row, onAnswer) => {
    runner.cancel();
    checkApproach(problem, approach, row.length);
    const job = { game, row, listing: { approach: id, source } };
    const { report, traced } = await runner.run(job, (report) => onAnswer?.({ row, report }));
    if (!traced) throw new Error('The run was not recorded.');
    const { recording, work } = traced;
    const lines = source.split('\n');
    const story = tell({ recording, lines, row, problem, view, bestLine: report.line });
    return { solved: { row, report, work: recording.result && work }, story, Live };
  };

  return {
    trace,
    solveFastest: async (row) => ({ row, ...(await runner.run({ game, row })), fastest: true }),
    async follow(fields) {
      const run = await trace(readRow(problem, fields.row ?? ''));
      return { run, opening: { start: readBookmark(run.story, fields) } };
    },
  };
}
