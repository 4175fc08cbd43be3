// What the solver widget needs once the reader has touched it. None of this loads with the page.
import { checkApproach, InputError } from '../../../solvers/input/check.ts';
import type { Args } from '../../../solvers/input/input.ts';
import { argsFromFields } from '../../../solvers/input/written.ts';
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

export interface Listing {
  game: string;
  approach: string;
  /** Highlighted, a line each. */
  html: readonly string[];
}

export interface Solved {
  args: Args;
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
  /** Throws an InputError if the input is too large for the approach. */
  trace(args: Args, signal: AbortSignal, onAnswer?: (solved: Solved) => void): Promise<Run>;
  solveFastest(args: Args, signal: AbortSignal): Promise<Solved>;
  /** These two give nothing if the link is damaged. */
  linkedArgs(fields: LinkFields): Args | undefined;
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
    async trace(args, signal, onAnswer) {
      checkApproach(problem, approach, args);
      const report = await runner.report({ game, args, approach: id }, signal);
      onAnswer?.({ args, report });
      const recording = await runner.record({ game, args, source }, signal);
      const work = recording.result && workDone(recording, source, approach.work);
      const lines = source.split('\n');
      const story = tell({
        recording,
        lines,
        args,
        problem,
        view,
        plain: approach.plain,
        bestLine: report.turns,
      });
      return { solved: { args, report, work }, story, Live };
    },
    async solveFastest(args, signal) {
      return { args, report: await runner.report({ game, args }, signal), fastest: true };
    },
    linkedArgs(fields) {
      try {
        return argsFromFields(problem.limits, fields);
      } catch (error) {
        if (error instanceof InputError) return undefined;
        throw error;
      }
    },
    linkedPlace: ({ story }, fields, signal) =>
      readBookmark(story, id, fields, (released) =>
        runner.record({ game, args: story.args, source: released }, signal),
      ),
  };
}
