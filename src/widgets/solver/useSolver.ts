import { useRef, useState } from 'preact/hooks';
import { loaded } from '../../catalog/loaded.ts';
import { reportDamagedLink, type LinkFields } from '../shared/link.ts';
import { troubleFrom, type Trouble } from '../shared/Trouble.tsx';
import type { Opening } from './Live.tsx';
import type { Listing, Session, Solved } from './session.ts';
import type { Phase, State } from './state.ts';

type Row = readonly number[];

export interface Solver {
  state: State;
  solve(row: Row, opening?: Opening): Promise<void>;
  /** Opens the stepper on the recording in hand, or closes it. */
  open(opening?: Opening): void;
  restore(fields: LinkFields): Promise<void>;
  /** Drops any attempt that is under way, as the input is no longer the one it was given. */
  interrupt(phase: Phase): void;
}

type Task = (
  session: Session,
  signal: AbortSignal,
  onAnswer: (solved: Solved) => void,
) => Promise<Partial<State>>;

const QUICK_MS = 120;

/** `showRow` puts a link's row in the input box. */
export function useSolver(listing: Listing, example: Solved, showRow: (row: Row) => void): Solver {
  const [state, setState] = useState<State>({ phase: { is: 'solved', solved: example } });
  const update = (change: Partial<State>): void => setState((now) => ({ ...now, ...change }));
  const session = useRef<Session>();
  const underWay = useRef<AbortController>();

  async function load(): Promise<Session> {
    const { openSession } = await loaded(import('./session.ts'));
    return (session.current ??= await openSession(listing));
  }

  async function attempt(task: Task): Promise<void> {
    underWay.current?.abort();
    const controller = (underWay.current = new AbortController());
    const { signal } = controller;
    // Progress shows only if the attempt outlasts a moment, so that a quick one draws once.
    const showSoon = (solved?: Solved): void =>
      void setTimeout(
        () => signal.aborted || update({ phase: { is: 'working', solved } }),
        QUICK_MS,
      );
    showSoon();
    const change = await load()
      .then((opened) => task(opened, signal, showSoon))
      .catch((error) => inTrouble(troubleFrom(error, () => attempt(task))));
    if (!signal.aborted) update(change);
    controller.abort();
  }

  function inTrouble(trouble: Trouble): Partial<State> {
    return { phase: { is: 'trouble', trouble } };
  }

  /** Turns the refusal of a row that is too long for the approach into an offer. */
  function offerFastest(row: Row, error: Error): Partial<State> {
    if (error.name !== 'InputError') throw error;
    const act = (): Promise<void> =>
      attempt(async (session, signal) => ({
        phase: { is: 'solved', solved: await session.solveFastest(row, signal) },
      }));
    return inTrouble({
      message: error.message,
      remedy: { label: 'Solve it with the fastest solver', act },
    });
  }

  function solve(row: Row, opening?: Opening): Promise<void> {
    return attempt((session, signal, onAnswer) =>
      session.trace(row, signal, onAnswer).then(
        // An open stepper stays open for the new row.
        (run) => ({
          phase: { is: 'solved', solved: run.solved },
          run,
          ...(opening && { opening }),
        }),
        (error) => offerFastest(row, error),
      ),
    );
  }

  function restore(fields: LinkFields): Promise<void> {
    function damaged(): Partial<State> {
      reportDamagedLink();
      return { phase: state.phase.is === 'working' ? { is: 'edited' } : state.phase };
    }

    return attempt(async (session, signal) => {
      const row = session.linkedRow(fields);
      if (!row) return damaged();
      let change: Partial<State>;
      try {
        const run = await session.trace(row, signal);
        const start = await session.linkedPlace(run, fields, signal);
        if (!start) return damaged();
        change = { phase: { is: 'solved', solved: run.solved }, run, opening: { start } };
      } catch (error) {
        change = offerFastest(row, error as Error);
      }
      if (!signal.aborted) showRow(row);
      return change;
    });
  }

  return {
    state,
    solve,
    open: (opening) => update({ opening }),
    restore,
    interrupt(phase) {
      underWay.current?.abort();
      update({ phase });
    },
  };
}
