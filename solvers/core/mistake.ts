import type { Answer } from './problem.ts';

export type Solve = (row: number[]) => Answer;

interface Described {
  id: string;
  title: string;
  /** Plain text for a learner: what goes wrong, and how to mend it. */
  explanation: string;
  /** A short row that exposes it. */
  input: readonly number[];
  /** A solver that makes the mistake. */
  solve: Solve;
  /** Set when mistakes/<id>.ts and .py hold it as a whole listing, to find the bug in. */
  hasListing?: true;
}

interface WrongAnswer extends Described {
  symptom: 'wrong';
  /** Other ways to write the same mistake, which give other wrong answers. */
  variants?: readonly Solve[];
  /** Where another bug gives the very same answers: what the source must hold for this one. */
  telltale?: RegExp;
}

/** Its `solve` throws a RangeError where a language that checks indexes would. */
interface Crash extends Described {
  symptom: 'crash';
  /** Matches the line that crashes, to tell it from other crashes on the same rows. */
  crashingLine: RegExp;
}

/** Its answers are right, but on rows like `input` the work grows exponentially. */
interface Slowness extends Described {
  symptom: 'slow';
  countCalls(row: readonly number[]): { mistaken: number; right: number };
}

/** Each game folder's mistakes.ts has a list of these as its default export. */
export type Mistake = WrongAnswer | Crash | Slowness;
