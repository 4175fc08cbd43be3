// The solver widget's one state, and all that is shown of it.
import type { Trouble } from '../shared/Trouble.tsx';
import type { Opening, RecordedRun, Solved } from './types.ts';

/** How things stand with the text that is now in the input box. */
export type Phase =
  | { is: 'solved'; solved: Solved }
  | { is: 'edited' }
  | { is: 'working'; solved?: Solved; isSecret?: boolean }
  | { is: 'trouble'; trouble: Trouble };

export interface State {
  phase: Phase;
  /** The latest recording. It outlasts its input, so that the stepper keeps its settings. */
  run?: RecordedRun;
  opening?: Opening;
}

export interface Display {
  /** Only ever of the input in the box. */
  solved?: Solved;
  trouble?: Trouble;
  busy: boolean;
  /** A faded figure is of an earlier input, and holds its place until the next one is ready. */
  figure: 'current' | 'faded' | 'hidden';
}

export function displayOf({ phase }: State): Display {
  switch (phase.is) {
    case 'solved':
      return {
        solved: phase.solved,
        busy: false,
        figure: phase.solved.fastest ? 'hidden' : 'current',
      };
    case 'edited':
      return { busy: false, figure: 'faded' };
    case 'working':
      return { solved: phase.solved, busy: true, figure: phase.isSecret ? 'hidden' : 'faded' };
    case 'trouble':
      return { trouble: phase.trouble, busy: false, figure: 'hidden' };
  }
}
