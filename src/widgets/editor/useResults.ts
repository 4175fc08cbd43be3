import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { entryName } from '../../judge/entry-name.ts';
import type { Report, Row } from '../../judge/types.ts';
import { loaded } from '../../sandbox/download.ts';
import { Session, type OnWait, type Wait } from '../../sandbox/session.ts';
import { runOnce, submit } from './actions.ts';
import type { Exercise } from './exercise.ts';
import { diedInRun, markRun } from './unfinished-run.ts';
import { useJob, type JobState } from './useJob.ts';

interface Results {
  report?: Report;
  /** The code that the report is about. */
  source?: string;
  stepper?: JSX.Element;
  /** The last run, before this page loaded, never ended. */
  tabDied?: boolean;
}

interface Controls extends Results {
  job: JobState;
  run(row: Row): void;
  submit(): void;
  step(row: Row): void;
  stop(): void;
  closeStepper(): void;
  clear(): void;
}

type Action = (session: Session, onWait: OnWait) => Promise<Results>;

/** Everything that runs a reader's code. `takeSource` is called just before each run. */
export function useResults(
  { id, problem, language }: Exercise,
  takeSource: () => string,
): Controls {
  const job = useJob();
  const [results, setResults] = useState<Results>(() => ({ tabDied: diedInRun(id) }));

  function start(label: string, kept: Results, action: Action): void {
    setResults(kept);
    job.start(label, async (signal, onWait) => {
      const source = takeSource();
      const code = { source, language, name: entryName(problem, source) };
      // After a restart, the wait goes back to what the action last said.
      let last: Wait | undefined;
      const session = new Session(code, signal, (wait) => onWait(wait ?? last));
      const unmark = markRun(id);
      try {
        const added = await action(session, (wait) => onWait((last = wait)));
        if (!signal.aborted) setResults({ ...kept, ...added });
      } finally {
        session.close();
        unmark();
      }
    });
  }

  return {
    ...results,
    job: job.state,
    stop: job.stop,
    run: (row) =>
      start('Running', {}, async (session) => ({
        source: session.code.source,
        report: await runOnce(problem, session, row),
      })),
    submit: () =>
      start('Judging', {}, async (session, onWait) => ({
        source: session.code.source,
        report: await submit(problem.slug, session, onWait),
      })),
    step: (row) =>
      start('Recording', { ...results, stepper: undefined }, async (session) => {
        const { stepThrough } = await loaded(import('./step-through.tsx'));
        return { stepper: await stepThrough(problem, session, row) };
      }),
    closeStepper: () => setResults({ ...results, stepper: undefined }),
    clear() {
      job.stop();
      setResults({});
    },
  };
}
