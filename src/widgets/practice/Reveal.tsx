import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Problem } from '../../../solvers/core/problem.ts';
import type { Rules } from '../../../solvers/rules/rules.ts';
import { loaded } from '../../catalog/loaded.ts';
import { onMarksChanged } from '../progress/marks.ts';
import { JobStatus } from '../shared/JobStatus.tsx';
import { useJob } from '../shared/useJob.ts';
import { taskIdOf } from './Editors.tsx';

/** Shows the solution once the reader's own is accepted, or when they give up. */
export function Reveal({ rules, problem }: { rules: Rules; problem: Problem }): JSX.Element {
  const [solution, setSolution] = useState<JSX.Element>();
  const [isSolved, setSolved] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const job = useJob();

  function show(): void {
    job.start('Loading the solution', async (signal) => {
      const { showSolution } = await loaded(import('./solution.tsx'));
      setSolution(await showSolution(rules, problem, signal));
    });
  }

  function ask(): void {
    // The button is about to go.
    root.current?.focus({ preventScroll: true });
    show();
  }

  useEffect(() => {
    // Only an acceptance on this visit opens it, so that a game can be tried again unspoiled.
    const openedAt = Date.now();
    let isShown = false;
    return onMarksChanged((marks) => {
      const solvedAt = marks.get(taskIdOf(problem));
      setSolved(solvedAt !== undefined);
      if (isShown || solvedAt === undefined || solvedAt < openedAt) return;
      isShown = true;
      show();
    });
  }, []);

  return (
    <div ref={root} class="sg-reveal" tabIndex={-1}>
      {solution ?? (
        <div class="not-content sg-needs-script">
          <p class="sg-muted">
            {isSolved
              ? 'You have solved this game.'
              : 'The solution opens when your code is accepted.'}
          </p>
          <button type="button" class="sg-button" onClick={ask}>
            {isSolved ? 'Show the solution' : 'Give up and show the solution'}
          </button>
          <div role="status">
            <JobStatus state={job.state} />
          </div>
        </div>
      )}
    </div>
  );
}
