// What the solver widget needs once the reader has touched it. None of this loads with the page.
import { checkApproach } from '../../../solvers/core/problem.ts';
import { InputError } from '../../../solvers/input/check.ts';
import type { Args } from '../../../solvers/input/input.ts';
import { argsFromFields } from '../../../solvers/input/written.ts';
import { loadProblem } from '../../catalog/load.ts';
import { loadView } from '../../catalog/views.ts';
import { tell } from '../../story/story.ts';
import { workDone } from '../../trace/counts.ts';
import type { LinkFields } from '../shared/link.ts';
import type { Bookmark } from '../stepper/usePlayback.ts';
import { readBookmark } from './bookmark.ts';
import { Live } from './Live.tsx';
import { BackgroundSolver } from './background.ts';
import type { Listing, RecordedRun, Solved } from './types.ts';

export interface Engine {
  /** Throws an InputError if the input is too large for the approach. */
  trace(args: Args, signal: AbortSignal, onAnswer?: (solved: Solved) => void): Promise<RecordedRun>;
  solveFastest(args: Args, signal: AbortSignal): Promise<Solved>;
  /** These two give nothing if the link is damaged. */
  linkedArgs(fields: LinkFields): Args | undefined;
  linkedPlace(
    run: RecordedRun,
    fields: LinkFields,
    signal: AbortSignal,
  ): Promise<Bookmark | undefined>;
}

export async function loadEngine({ game, approach: id, html }: Listing): Promise<Engine> {
  const [problem, view] = await Promise.all([loadProblem(game), loadView(game, id)]);
  const [approach] = problem.approaches.filter((known) => known.id === id);
  // What is recorded is the very text on screen, so the line numbers cannot disagree.
  const source = new DOMParser().parseFromString(`<pre>${html.join('\n')}`, 'text/html').body
    .textContent;
  const background = new BackgroundSolver();

  return {
    async trace(args, signal, onAnswer) {
      checkApproach(problem, approach, args);
      const result = await background.solve({ game, args, approach: id }, signal);
      onAnswer?.({ args, result });
      const recording = await background.record({ game, args, source }, signal);
      const work = recording.result && workDone(recording, source, approach.work);
      const lines = source.split('\n');
      const story = tell({
        recording,
        lines,
        args,
        problem,
        view,
        plain: approach.plain,
        bestLine: result.turns,
      });
      return { solved: { args, result, work }, story, Live };
    },
    async solveFastest(args, signal) {
      return { args, result: await background.solve({ game, args }, signal), fastest: true };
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
        background.record({ game, args: story.args, source: released }, signal),
      ),
  };
}
