import type { Args } from '../input/input.ts';
import type { Mistake } from './mistake.ts';
import type { Problem } from './problem.ts';

/** What the judge is given. Only the problem is needed: both lists may be empty. */
export interface Exam {
  problem: Problem;
  mistakes: readonly Mistake[];
  /** Inputs that only someone who knows the game would think of. */
  hardInputs: readonly Args[];
  /** Inputs on which a memo is exponential if it takes this number, or minus it, for "unsolved". */
  againstSentinel?: (sentinel: number) => Args[];
  /** For a game with one answer within its limits, where any nonsense may pass: inputs that a repair must also get right. */
  beyondLimits?: readonly Args[];
  /** For a game whose usual solution is slow: how many time limits a call on a large input gets. */
  allowance?: number;
  /** For homework: no repair is looked for. */
  unaided?: boolean;
}
