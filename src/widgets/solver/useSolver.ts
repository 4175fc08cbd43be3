import { useRef, useState } from 'preact/hooks';
import type { Args } from '../../../solvers/input/input.ts';
import { loaded } from '../../catalog/loaded.ts';
import { reportDamagedLink, type LinkFields } from '../shared/link.ts';
import { troubleFrom, type Trouble } from '../shared/Trouble.tsx';
import { useJob } from '../shared/useJob.ts';
import type { Engine } from './engine.ts';
import type { Phase, State } from './state.ts';
import type { Listing, Opening, Solved } from './types.ts';

export interface Solver {
  state: State;
  solve(args: Args, opening?: Opening): void;
  /** Opens the stepper on the recording in hand, or closes it. */
  open(opening?: Opening): void;
  restore(fields: LinkFields): void;
  /** Drops any attempt that is under way, as the input is no longer the one it was given. */
  interrupt(phase: Phase): void;
}

type Task = (
  engine: Engine,
  signal: AbortSignal,
  onAnswer: (solved: Solved) => void,
) => Promise<Partial<State>>;

const QUICK_MS = 120;

/** `showArgs` puts a link's input in the input box. */
export function useSolver(
  listing: Listing,
  example: Solved,
  showArgs: (args: Args) => void,
): Solver {
  const [state, setState] = useState<State>({ phase: { is: 'solved', solved: example } });
  const update = (change: Partial<State>): void => setState((now) => ({ ...now, ...change }));
  const engine = useRef<Engine>();
  const job = useJob();

  async function load(): Promise<Engine> {
    const { loadEngine } = await loaded(import('./engine.ts'));
    return (engine.current ??= await loadEngine(listing));
  }

  /** `isSecret` hides the answers on show, while a link to a question about them is opened. */
  function attempt(task: Task, isSecret = false): void {
    if (isSecret) update({ phase: { is: 'working', isSecret } });
    job.start('Solving', async (signal) => {
      let finished = false;
      // Progress shows only if the attempt outlasts a moment, so that a quick one draws once.
      function showSoon(solved?: Solved): void {
        setTimeout(() => {
          if (!finished && !signal.aborted) update({ phase: { is: 'working', solved, isSecret } });
        }, QUICK_MS);
      }
      showSoon();
      const change = await load()
        .then((opened) => task(opened, signal, showSoon))
        .catch((error) => inTrouble(troubleFrom(error, () => attempt(task, isSecret))));
      finished = true;
      if (!signal.aborted) update(change);
    });
  }

  function inTrouble(trouble: Trouble): Partial<State> {
    return { phase: { is: 'trouble', trouble } };
  }

  /** Turns the refusal of an input that is too large for the approach into an offer. */
  function offerFastest(args: Args, error: Error): Partial<State> {
    if (error.name !== 'InputError') throw error;
    const act = (): void =>
      attempt(async (engine, signal) => ({
        phase: { is: 'solved', solved: await engine.solveFastest(args, signal) },
      }));
    return inTrouble({
      message: error.message,
      remedy: { label: 'Solve it with the fastest solver', act },
    });
  }

  function solve(args: Args, opening?: Opening): void {
    attempt((engine, signal, onAnswer) =>
      engine.trace(args, signal, onAnswer).then(
        // An open stepper stays open for the new input.
        (run) => ({
          phase: { is: 'solved', solved: run.solved },
          run,
          ...(opening && { opening }),
        }),
        (error) => offerFastest(args, error),
      ),
    );
  }

  function restore(fields: LinkFields): void {
    function damaged(): Partial<State> {
      reportDamagedLink();
      return { phase: state.phase.is === 'working' ? { is: 'edited' } : state.phase };
    }

    attempt(async (engine, signal) => {
      const args = engine.linkedArgs(fields);
      if (!args) return damaged();
      let change: Partial<State>;
      try {
        const run = await engine.trace(args, signal);
        const start = await engine.linkedPlace(run, fields, signal);
        if (!start) return damaged();
        change = {
          phase: { is: 'solved', solved: run.solved },
          run,
          opening: { start, link: fields },
        };
      } catch (error) {
        change = offerFastest(args, error as Error);
      }
      if (!signal.aborted) showArgs(args);
      return change;
    }, fields.predict === '1');
  }

  return {
    state,
    solve,
    open: (opening) => update({ opening }),
    restore,
    interrupt(phase) {
      job.reset();
      update({ phase });
    },
  };
}
