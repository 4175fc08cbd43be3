// What the solver widget needs once the reader has touched it. None of this loads with the page.
import { checkApproach, InputError } from '../../../solvers/input/check.ts';
import { readRow } from '../../../solvers/input/parse.ts';
import { loadProblem } from '../../catalog/load.ts';
import { loadView } from '../../catalog/views.ts';
import { tell, type Story } from '../../story/story.ts';
import { workDone } from '../../trace/counts.ts';
import type { LinkFields } from '../shared/link.ts';
import type { Bookmark } from '../stepper/usePlayback.ts';
import { readBookmark } from './bookmark.ts';
import { Live } from './Live.tsx';
import type { Report } from './report.ts';
import { Runner } from './runner.ts';

type Row = readonly number[];

export interface Listing {
  game: string;
  approach: string;
  /** Highlighted, a line each. */
  html: readonly string[];
}

export interface Solved {
  row: Row;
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
  trace(row: Row, signal: AbortSignal, onAnswer?: (solved: Solved) => void): Promise<Run>;
  solveFastest(row: Row, signal: AbortSignal): Promise<Solved>;
  /** These two give nothing if the link is damaged. */
  linkedRow(fields: LinkFields): Row | undefined;
  linkedPlace(run: Run, fields: LinkFields, signal: AbortSignal): Promise<Bookmark | undefined>;
}

export async function openSession({ game, approach: id, html }: Listing): Promise<Session> {
  const [problem, view] = await Promise.all([loadProblem(game), loadView(game, id)]);
  const [approach] = problem.approaches.filter((known) => known.id === id);
  // What is recorded is the very text on screen, so the line numbers cannot disagree.
  const source = new DOMParser().parseFromString(`<pre>${html.join('\n')}`, 'text/html').body
    .textContent;
  const runner = new Runner();

  return {
    async trace(row, signal, onAnswer) {
      checkApproach(problem, approach, row.length);
      const report = await runner.report({ game, row, approach: id }, signal);
      onAnswer?.({ row, report });
      const recording = await runner.record({ game, row, source }, signal);
      const work = recording.result && workDone(recording, source, approach.work);
      const lines = source.split('\n');
      const story = tell({ recording, lines, row, problem, view, bestLine: report.line });
      return { solved: { row, report, work }, story, Live };
    },
    async solveFastest(row, signal) {
      return { row, report: await runner.report({ game, row }, signal), fastest: true };
    },
    linkedRow(fields) {
      try {
        return readRow(problem, fields.row ?? '');
      } catch (error) {
        if (error instanceof InputError) return undefined;
        throw error;
      }
    },
    linkedPlace: ({ story }, fields, signal) =>
      readBookmark(story, id, fields, (released) =>
        runner.record({ game, row: story.row, source: released }, signal),
      ),
  };
}
