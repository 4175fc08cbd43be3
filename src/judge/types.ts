import type { Mistake } from '../../solvers/core/mistake.ts';
import type { Answer, Problem } from '../../solvers/core/problem.ts';

export type Row = readonly number[];

/** A value that no problem has for an answer (undefined, NaN, a list) travels as its text. */
export type Returned = Answer | { text: string };

export interface Failure {
  /** `compile` is anything that goes wrong before the first call. */
  kind: 'compile' | 'crash' | 'memory' | 'too-slow' | 'too-deep';
  /** In the language's own words, where it has any: "IndexError: list index out of range". */
  message?: string;
  /** In the reader's file, from 1. */
  line?: number;
}

export interface Run {
  /** One for each row, up to the first failure. */
  returned: Returned[];
  /** What happened on the next row, if the run did not reach the end. */
  failure?: Failure;
  /** The start of what the code printed, when that was asked for. */
  printed?: string;
}

export interface RunOptions {
  /** Without it printing is switched off, so that debug output costs a solution no time. */
  keepPrinted?: boolean;
}

/** A reader's code, ready to run: in a child process, or in the browser's sandbox. */
export interface Runner {
  /** The reader's file as written. */
  source: string;
  /** Where the stack ran out, to finish "too deep for …": "this browser". */
  place: string;
  /**
   * Loads the code afresh, with nothing left from an earlier run, and calls it on a copy of each
   * row in turn. Each call has its own time limit, which the runner chooses. Rejects only when the
   * runner itself cannot go on, as when the reader stops it; judging then rejects too.
   */
  run(rows: readonly Row[], options?: RunOptions): Promise<Run>;
}

/** What a game's folder gives the judge. */
export interface Exam {
  problem: Problem;
  mistakes: readonly Mistake[];
  /** Rows that only someone who knows the game would think of. */
  hardRows: readonly Row[];
}

export interface Progress {
  /** What is happening now, ready to show: "Random rows", "Shrinking the input". */
  stage: string;
  passed: number;
  total: number;
}

export type Verdict = 'accepted' | 'wrong' | 'error' | 'too-slow' | 'too-deep';

export type Diagnosis = Pick<Mistake, 'id' | 'title' | 'explanation'>;

export interface Report {
  verdict: Verdict;
  /** One short line: "Wrong answer", "Too slow at n = 40". */
  headline: string;
  /** Plain text that says more: what passed, or the error. It may have several lines. */
  message: string;
  passed: number;
  total: number;
  /** These three are null when accepted, and when the code never ran. */
  input: Row | null;
  expected: Answer | null;
  /** Also null when the call did not return. */
  got: Answer | null;
  diagnosis: Diagnosis | null;
  line?: number;
  /** What the code printed on `input`. */
  printed?: string;
  /** For state left over: the call that spoils the one on `input`, when one call is enough. */
  earlierInput?: Row;
}
