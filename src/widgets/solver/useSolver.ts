import { useRef, useState } from 'preact/hooks';
import { reportDamagedLink, type LinkFields } from '../shared/link.ts';
import type { Opening } from './Live.tsx';
import type { Listing, Run, Session, Solved } from './session.ts';

interface State {
  solved: Solved;
  /** The recording on show. It lags behind `solved` while a new one is made. */
  run?: Run;
  opening?: Opening;
  busy?: boolean;
  trouble?: { message: string; remedy: string; act(): void };
}

export interface Solver extends State {
  solve(row: readonly number[], opening?: Opening): Promise<void>;
  open(opening?: Opening): void;
  restore(fields: LinkFields): Promise<void>;
}

type Task = (session: Session) => Promise<void>;

const QUICK_MS = 120;

export function useSolver(listing: Listing, example: Solved): Solver {
  const [state, setState] = useState<State>({ solved: example });
  const update = (change: Partial<State>): void => setState((now) => ({ ...now, ...change }));
  const session = useRef<Promise<Session>>();
  /** The newest attempt, until it ends. */
  const underWay = useRef<Task>();

  /** Shows progress only if the attempt outlasts a moment, so that a quick one draws once. */
  function updateSoon(change: Partial<State>): void {
    const task = underWay.current;
    setTimeout(() => underWay.current === task && update(change), QUICK_MS);
  }

  function load(): Promise<Session> {
    session.current ??= import('./session.ts')
      .then(({ openSession }) => openSession(listing))
      .catch(() => {
        session.current = undefined;
        throw new Error('The solver could not be loaded. Check your connection.');
      });
    return session.current;
  }

  /** A refusal of the input is left to the caller. Any other failure may pass, so offers a retry. */
  async function attempt(task: Task, onRefusal?: (message: string) => void): Promise<void> {
    underWay.current = task;
    setState((now) => (now.trouble ? { ...now, trouble: undefined } : now));
    updateSoon({ busy: true });
    try {
      await task(await load());
    } catch (error) {
      if (underWay.current !== task) return;
      const { name, message } = error as Error;
      update({ busy: false });
      if (name === 'InputError' && onRefusal) onRefusal(message);
      else
        update({ trouble: { message, remedy: 'Try again', act: () => attempt(task, onRefusal) } });
    }
    if (underWay.current === task) underWay.current = undefined;
  }

  function offerFastest(row: readonly number[], message: string): void {
    const task: Task = async (session) => setState({ solved: await session.solveFastest(row) });
    const remedy = 'Solve it with the fastest solver';
    update({ trouble: { message, remedy, act: () => attempt(task) } });
  }

  function solve(row: readonly number[], opening?: Opening): Promise<void> {
    const isNew = row !== state.solved.row;
    const task: Task = async (session) => {
      const run = await session.trace(row, (solved) => isNew && updateSoon({ solved }));
      // An open stepper stays open for the new row.
      setState((now) => ({ solved: run.solved, run, opening: now.opening ?? opening }));
    };
    return attempt(task, (message) => offerFastest(row, message));
  }

  return {
    ...state,
    solve,
    open(opening) {
      update({ opening });
      if (opening && !underWay.current && state.run?.solved !== state.solved)
        void solve(state.solved.row);
    },
    restore: (fields) =>
      attempt(async (session) => {
        const { run, opening } = await session.follow(fields);
        setState({ solved: run.solved, run, opening });
      }, reportDamagedLink),
  };
}
