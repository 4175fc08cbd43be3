import { useRef, useState } from 'preact/hooks';
import type { LinkFields } from '../shared/link.ts';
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
  solve(row: readonly number[]): Promise<void>;
  open(opening?: Opening): void;
  restore(fields: LinkFields): Promise<void>;
}

type Task = (session: Session) => Promise<void>;

export function useSolver(listing: Listing, example: Solved): Solver {
  const [state, setState] = useState<State>({ solved: example });
  const update = (change: Partial<State>): void => setState((now) => ({ ...now, ...change }));
  const session = useRef<Promise<Session>>();

  function load(): Promise<Session> {
    session.current ??= import('./session.ts')
      .then(({ openSession }) => openSession(listing))
      .catch(() => {
        session.current = undefined;
        throw new Error('The solver could not be loaded. Check your connection.');
      });
    return session.current;
  }

  async function attempt(row: readonly number[], task: Task): Promise<void> {
    update({ busy: true, trouble: undefined });
    try {
      await task(await load());
    } catch (error) {
      const { name, message } = error as Error;
      const trouble =
        name === 'InputError'
          ? { message, remedy: 'Solve it with the fastest solver', act: () => solveFastest(row) }
          : { message, remedy: 'Try again', act: () => attempt(row, task) };
      update({ busy: false, trouble });
    }
  }

  function solveFastest(row: readonly number[]): Promise<void> {
    return attempt(row, async (session) => setState({ solved: await session.solveFastest(row) }));
  }

  function trace(row: readonly number[], opening?: Opening): Promise<void> {
    return attempt(row, async (session) => {
      const isNew = row !== state.solved.row;
      const run = await session.trace(row, (solved) => isNew && update({ solved }));
      // An open stepper stays open for the new row.
      setState((now) => ({
        solved: run.solved,
        run,
        opening: opening ?? (now.opening && { unobtrusive: true }),
      }));
    });
  }

  return {
    ...state,
    solve: (row) => trace(row),
    open(opening) {
      if (!opening || state.run?.solved === state.solved) update({ opening });
      else void trace(state.solved.row, opening);
    },
    async restore(fields) {
      update({ busy: true, trouble: undefined });
      try {
        const { run, opening } = await (await load()).follow(fields);
        setState({ solved: run.solved, run, opening });
      } finally {
        update({ busy: false });
      }
    },
  };
}
