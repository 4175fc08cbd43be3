import type { Game, Play, Scores } from './game.ts';

export type Answer = number | string | boolean;

export interface Limits {
  minLength: number;
  maxLength: number;
  minValue: number;
  maxValue: number;
  /** Any further condition on a row: returns what is wrong with one that breaks it. */
  condition?(row: readonly number[]): string | undefined;
}

/** What is counted as an approach's work. */
export interface Work {
  /** Plural: "calls", "inner steps". */
  unit: string;
  /** Count runs of the TypeScript lines that hold one of these texts; without it, count calls. */
  lines?: readonly string[];
}

export interface Approach {
  /** The name of its listing files, without the extension. */
  id: string;
  title: string;
  time: string;
  space: string;
  /** The longest row it handles promptly and within a browser's stack. */
  maxLength: number;
  work: Work;
  solve(row: number[]): Answer;
}

/** The default export of each game folder's problem.ts. */
export interface Problem {
  /** Its folder in solvers/. */
  slug: string;
  /** Its name on the command line. */
  id: string;
  leetcode: number;
  title: string;
  /** The slug of the page that teaches it. */
  lesson: string;
  signature: {
    name: string;
    /** What LeetCode once called the function. Older solutions still do. */
    formerName?: string;
    parameter: string;
    returns: 'int' | 'string' | 'boolean';
  };
  /** What one number of the row is called: "pile". */
  item: string;
  /** The recurrence's name, and whether its value is the mover's total or the mover's lead. */
  value: { symbol: string; meaning: 'total' | 'lead' };
  /** LeetCode's limits, which the judge keeps to. */
  official: Limits;
  /** What the solvers here accept. */
  limits: Limits;
  examples: readonly (readonly number[])[];
  approaches: readonly Approach[];
  rules(row: readonly number[]): Game;
  answerFrom(scores: Scores): Answer;
  /** The fastest solver. It takes any row within `limits`, as does `bestPlay`. */
  solve(row: readonly number[]): Answer;
  bestPlay(row: readonly number[]): Play;
}
